package ui

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"
)

func TestOnlyTheEndOfGLFWIsForgiven(t *testing.T) {
	for text, forgiven := range map[string]bool{"NotInitialized: The GLFW library is not initialized": true, "index out of range": false} {
		func() {
			defer func() {
				if panicked := recover(); (panicked == nil) != forgiven {
					t.Errorf("%s: recovered %v", text, panicked)
				}
			}()
			unlessEnded(func() { panic(errors.New(text)) })()
		}()
	}
}

// A hook can leave the program running without its window, with the player's game locked.
func TestFyneHasNoHookToWaitForAtTheEnd(t *testing.T) {
	defer fyne.SetCurrentApp(fyne.CurrentApp())
	lifecycle := newApp(Options{}).Lifecycle().(interface {
		OnStopped() func()
		DestroyEventQueue()
	})
	defer lifecycle.DestroyEventQueue()
	if lifecycle.OnStopped() != nil {
		t.Error("there is a hook")
	}
}
