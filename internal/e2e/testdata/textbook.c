/* The baseline of hanoi-cli solve: the usual recursion, for 24 disks. */
#include <stdio.h>

static void hanoi(int n, char from, char to, char spare) {
	if (n == 0) return;
	hanoi(n - 1, from, spare, to);
	printf("Move disk %d from %c to %c\n", n, from, to);
	hanoi(n - 1, spare, to, from);
}

int main(void) {
	hanoi(24, 'A', 'C', 'B');
	return 0;
}
