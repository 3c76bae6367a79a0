package filedialog

/*
#cgo LDFLAGS: -framework Cocoa
#include <stdint.h>
void listenForOpenedFiles(uintptr_t listener);
*/
import "C"

import (
	"runtime/cgo"
	"strings"
)

// OnOpened tells of the files that the Finder hands over, on the main thread. Call it before there is
// a window: the file that started the game comes while the first one is being made.
func OnOpened(open func(paths []string)) { C.listenForOpenedFiles(C.uintptr_t(cgo.NewHandle(open))) }

//export filesOpened
func filesOpened(listener C.uintptr_t, lines *C.char) {
	cgo.Handle(listener).Value().(func([]string))(strings.Split(C.GoString(lines), "\n"))
}
