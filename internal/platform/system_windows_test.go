package platform

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// TestMain stands in for the game when the shell opens a file with this program: it marks that file.
func TestMain(m *testing.M) {
	if path := os.Args[len(os.Args)-1]; strings.HasSuffix(path, trialExtension) {
		_ = os.WriteFile(path, []byte("opened"), 0o666) // The test waits for it.
		return
	}
	m.Run()
}

const trialExtension = ".hanoitrial"

func TestTheShellOpensARegisteredFileUnderAnyName(t *testing.T) {
	fileType, path := FileType(trialExtension).(fileType), filepath.Join(t.TempDir(), "José Иванов 100%"+trialExtension)
	if fileType.Registered() {
		t.Fatal("it is registered beforehand")
	}
	defer func() {
		if err := fileType.Register(false); err != nil || fileType.Registered() {
			t.Errorf("it stays registered (%v)", err)
		}
	}()
	if err := fileType.Register(true); err != nil || !fileType.Registered() {
		t.Fatalf("it is not registered (%v)", err)
	}
	if registryText(registry.CLASSES_ROOT, trialExtension, "") == "" { // Wine 8 leaves the user's classes out of those that the shell reads.
		for _, entry := range fileType {
			_ = setRegistryText(registry.CLASSES_ROOT, entry.key, "", entry.value) // A failure shows below.
		}
		defer func() { _ = registry.DeleteKey(registry.CLASSES_ROOT, trialExtension) }()
	}
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := OpenPage(path, nil); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if text, _ := os.ReadFile(path); string(text) == "opened" {
			return
		}
	}
	t.Error("the file was not opened")
}

func TestATopmostWindowLetsOthersAbove(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const topmost, popup, extendedStyle = 8, 0x80000000, ^uintptr(19) // WS_EX_TOPMOST, WS_POPUP, GWL_EXSTYLE
	user32 := windows.NewLazySystemDLL("user32.dll")
	window, _, err := user32.NewProc("CreateWindowExW").Call(topmost, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))), 0, popup, 0, 0, 99, 99, 0, 0, 0, 0)
	isTopmost := func() bool {
		style, _, _ := user32.NewProc("GetWindowLongW").Call(window, extendedStyle)
		return style&topmost != 0
	}
	if !isTopmost() {
		t.Fatalf("no topmost window: %v", err)
	}
	defer func() { _, _, _ = user32.NewProc("DestroyWindow").Call(window) }()
	if LetOthersAbove(window); isTopmost() {
		t.Error("it is still topmost")
	}
}

func TestAOneCoreVoiceIsFoundInAnyRegionOfItsLanguage(t *testing.T) {
	const token, faroese = oneCoreVoices + `\Tokens\HanoiTrial`, "fo" // Windows has no voice for it.
	if id := voiceFor(faroese); id != "" {
		t.Skipf("%s speaks every language", id)
	}
	if err := setRegistryText(registry.LOCAL_MACHINE, token+`\Attributes`, "Language", "409;838"); err != nil {
		t.Skipf("only an administrator can add a voice: %v", err)
	}
	defer func() {
		_ = registry.DeleteKey(registry.LOCAL_MACHINE, token+`\Attributes`)
		_ = registry.DeleteKey(registry.LOCAL_MACHINE, token)
	}()
	if id := voiceFor(faroese); id != machine+token {
		t.Errorf("the voice is %q", id)
	}
}
