package platform

import (
	"context"
	"fmt"
	"html"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/text/language"
)

// How speech is had here.
const (
	AlwaysSpeaks = false
	VoiceAdvice  = "speech.installVoice" // the message that says what to install
)

// From sapi.h.
const (
	spVoiceClass     = "{96749377-3391-11D2-9EE3-00C04F797396}"
	spVoiceInterface = "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"

	releaseMethod, speakMethod       = 2, 20
	speakAsync, speakPurge, speakXML = 1, 2, 8
)

// synthesizer is SAPI's ISpVoice.
type synthesizer struct {
	voice *struct{ methods *[speakMethod + 1]uintptr }
}

func (s *synthesizer) say(_ context.Context, u utterance) error {
	if s.voice == nil {
		if err := s.open(); err != nil {
			return err
		}
	}
	// An optional language takes a voice that has it, and otherwise keeps the user's.
	text := windows.StringToUTF16Ptr(fmt.Sprintf(`<voice optional="Language=%X">%s</voice>`, localeID(u.language), html.EscapeString(u.text)))
	result, _, _ := syscall.SyscallN(s.voice.methods[speakMethod], uintptr(unsafe.Pointer(s.voice)), uintptr(unsafe.Pointer(text)), speakAsync|speakPurge|speakXML, 0)
	return sapiError(result)
}

func (s *synthesizer) open() error {
	_ = windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED) // A second call is harmless, and a failure shows below.
	class, _ := windows.GUIDFromString(spVoiceClass)
	wanted, _ := windows.GUIDFromString(spVoiceInterface)
	result, _, _ := windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(&class)), 0, windows.CLSCTX_INPROC_SERVER, uintptr(unsafe.Pointer(&wanted)), uintptr(unsafe.Pointer(&s.voice)))
	return sapiError(result)
}

// localeID returns Windows' number for a language in its likeliest region.
func localeID(code string) uintptr {
	region, _ := language.Make(code).Region()
	name := windows.StringToUTF16Ptr(code + "-" + region.String())
	id, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("LocaleNameToLCID").Call(uintptr(unsafe.Pointer(name)), 0)
	return id & 0xffff
}

func sapiError(result uintptr) error {
	if int32(result) < 0 {
		return fmt.Errorf("SAPI error %#x", uint32(result))
	}
	return nil
}

func (s *synthesizer) close() {
	if s.voice != nil {
		_, _, _ = syscall.SyscallN(s.voice.methods[releaseMethod], uintptr(unsafe.Pointer(s.voice)))
	}
}
