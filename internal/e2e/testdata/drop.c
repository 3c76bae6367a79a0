// drop WINDOW URI drops a file on an X11 window as a file manager does, by XDND.
// It ends when the window has taken the file.
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Display *display;
static Window source, target;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(const char *message, long a, long b, long c, long d) {
	XEvent e = {.xclient = {.type = ClientMessage, .window = target, .message_type = atom(message), .format = 32,
	                        .data.l = {source, a, b, c, d}}};
	XSendEvent(display, target, False, NoEventMask, &e);
}

static void hand_over(XSelectionRequestEvent *asked, const char *uri) {
	XChangeProperty(display, asked->requestor, asked->property, asked->target, 8, PropModeReplace,
	                (const unsigned char *)uri, strlen(uri));
	XEvent e = {.xselection = {.type = SelectionNotify, .requestor = asked->requestor, .selection = asked->selection,
	                           .target = asked->target, .property = asked->property, .time = asked->time}};
	XSendEvent(display, asked->requestor, False, NoEventMask, &e);
}

int main(int count, char **args) {
	if (count != 3 || !(display = XOpenDisplay(NULL))) return 2;
	const long version = 5, x = 600, y = 400;
	target = strtoul(args[1], NULL, 0);
	source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
	XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
	tell("XdndEnter", version << 24, atom("text/uri-list"), None, None);
	tell("XdndPosition", 0, x << 16 | y, CurrentTime, atom("XdndActionCopy"));
	for (;;) {
		XEvent e;
		XNextEvent(display, &e);
		if (e.type == SelectionRequest) hand_over(&e.xselectionrequest, args[2]);
		if (e.type != ClientMessage) continue;
		if (e.xclient.message_type == atom("XdndFinished")) return 0;
		if (!(e.xclient.data.l[1] & 1)) return 1; // XdndStatus refused the file.
		tell("XdndDrop", 0, CurrentTime, 0, 0);
	}
}
