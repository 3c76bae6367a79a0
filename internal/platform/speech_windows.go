package platform

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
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
	spTokenClass     = "{EF411752-3736-4CB4-9C8C-8EF4CCB58EFE}"
	spTokenInterface = "{14056589-E16C-11D2-BB90-00C04F8EE6C0}"

	releaseMethod, setIDMethod, setVoiceMethod, speakMethod = 2, 15, 18, 20
	speakAsync, speakPurge, speakPlain                      = 1, 2, 16
)

// Where voices are listed. SAPI lists only the first kind, but speaks with the second too, which is all that most languages have.
const (
	machine       = `HKEY_LOCAL_MACHINE\`
	classicVoices = `SOFTWARE\Microsoft\Speech\Voices`
	oneCoreVoices = `SOFTWARE\Microsoft\Speech_OneCore\Voices`
)

var errNoVoice = errors.New("no voice speaks the language")

// comObject is SAPI's ISpVoice or ISpObjectToken.
type comObject struct{ methods *[speakMethod + 1]uintptr }

func newCOMObject(class, wanted string) (o *comObject, err error) {
	_ = windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED) // A second call is harmless, and a failure shows below.
	classID, _ := windows.GUIDFromString(class)
	interfaceID, _ := windows.GUIDFromString(wanted)
	result, _, _ := windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(&classID)), 0, windows.CLSCTX_INPROC_SERVER, uintptr(unsafe.Pointer(&interfaceID)), uintptr(unsafe.Pointer(&o)))
	return o, sapiError(result)
}

//go:uintptrescapes
func (o *comObject) call(method int, args ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[method], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...)
	return sapiError(result)
}

func (o *comObject) release() {
	if o != nil {
		_ = o.call(releaseMethod) // It returns a count.
	}
}

func sapiError(result uintptr) error {
	if int32(result) < 0 {
		return fmt.Errorf("SAPI error %#x", uint32(result))
	}
	return nil
}

type synthesizer struct {
	voice    *comObject
	language string // that the voice was chosen for
}

// say speaks even if no voice has the language, and then reports that once.
func (s *synthesizer) say(_ context.Context, u utterance) (err error) {
	if s.voice == nil {
		if s.voice, err = newCOMObject(spVoiceClass, spVoiceInterface); err != nil {
			return err
		}
	}
	if u.language != s.language {
		s.language, err = u.language, s.choose(voiceFor(u.language))
	}
	return errors.Join(err, s.voice.call(speakMethod, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(u.text))), speakAsync|speakPurge|speakPlain, 0))
}

func (s *synthesizer) choose(id string) error {
	if id == "" {
		return errors.Join(errNoVoice, s.voice.call(setVoiceMethod, 0)) // It goes back to the user's own.
	}
	token, err := newCOMObject(spTokenClass, spTokenInterface)
	if err != nil {
		return err
	}
	defer token.release()
	if err := token.call(setIDMethod, 0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(id))), 0); err != nil {
		return err
	}
	return s.voice.call(setVoiceMethod, uintptr(unsafe.Pointer(token)))
}

// voiceFor returns the id of a voice that speaks a language, or "". The user's own comes first, also if its language is not on record.
func voiceFor(code string) string {
	own := registryText(registry.CURRENT_USER, classicVoices, "DefaultTokenId")
	spoken := func(path string) string { return registryText(registry.LOCAL_MACHINE, path+`\Attributes`, "Language") }
	if ids := spoken(strings.TrimPrefix(own, machine)); own != "" && (ids == "" || hasLanguage(ids, code)) {
		return own
	}
	for _, kind := range []string{classicVoices, oneCoreVoices} {
		for _, path := range registryKeys(registry.LOCAL_MACHINE, kind+`\Tokens`) {
			if hasLanguage(spoken(path), code) {
				return machine + path
			}
		}
	}
	return ""
}

// hasLanguage reports whether a list of Windows' numbers, such as "409;9", names a language in any region.
func hasLanguage(ids, code string) bool {
	const primary = 0x3ff // the bits that leave out the region
	region, _ := language.Make(code).Region()
	name := windows.StringToUTF16Ptr(code + "-" + region.String())
	wanted, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("LocaleNameToLCID").Call(uintptr(unsafe.Pointer(name)), 0)
	return slices.ContainsFunc(strings.Split(ids, ";"), func(hex string) bool {
		id, err := strconv.ParseUint(hex, 16, 32)
		return err == nil && uintptr(id)&primary == wanted&primary
	})
}

func (s *synthesizer) close() { s.voice.release() }
