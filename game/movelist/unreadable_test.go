package movelist

import (
	"errors"
	"testing"
)

func TestAProgramIsCalledOne(t *testing.T) {
	const source = "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)\n    print(a, c)\n    hanoi(n - 1, b, a, c)\n"
	_, err := Check(t.Context(), source, Options{})
	if e, ok := errors.AsType[*UnreadableError](err); !ok || e.Cause != Program {
		t.Errorf("a program gives %v", err)
	}
}
