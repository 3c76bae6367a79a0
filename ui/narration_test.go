package ui

import (
	"context"
	"math/big"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/ui/internal/control"
)

// listener has the keys and the narration, and sees nothing.
type listener struct {
	t     *testing.T
	rig   *rig
	heard []string
}

func newListener(t *testing.T, spec game.Spec) *listener {
	l := &listener{t: t, rig: newRig(t, spec)}
	l.rig.narrator.Speak = func(text string) { l.heard = append(l.heard, text) }
	return l
}

// press types each key, and returns all that is said in answer.
func (l *listener) press(keys string) string {
	l.heard = nil
	for key := range strings.FieldsSeq(keys) {
		switch focused := l.rig.kit.Canvas.Focused(); {
		case key == "Tab":
			l.rig.kit.Canvas.FocusNext()
		case focused != nil:
			l.rig.keyboard.keyDown(nil)
			focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(key)})
		default:
			l.rig.press(key)
		}
		l.rig.settle()
		l.rig.wait(100 * time.Millisecond)
	}
	return strings.Join(l.heard, " | ")
}

func (l *listener) hears(keys, want string) {
	l.t.Helper()
	if got := l.press(keys); got != want {
		l.t.Fatalf("%s says\n%q, want\n%q", keys, got, want)
	}
}

func (l *listener) hearsAmong(keys string, parts ...string) {
	l.t.Helper()
	got := l.press(keys)
	for _, part := range parts {
		if !strings.Contains(got, part) {
			l.t.Fatalf("%s says %q, without %q", keys, got, part)
		}
	}
}

// position rebuilds a position from the words that read it out.
func (l *listener) position(speech string) game.Position {
	var stacks [][]game.Disk
	for _, peg := range regexp.MustCompile(`Peg [A-F]: ([^.]*)\.`).FindAllStringSubmatch(speech, -1) {
		var stack []game.Disk
		for _, run := range regexp.MustCompile(`(\d+)(?: down to (\d+))?`).FindAllStringSubmatch(peg[1], -1) {
			first, _ := strconv.Atoi(run[1])
			last, err := strconv.Atoi(run[2])
			for size := first; size == first || err == nil && size >= last; size-- {
				stack = append(stack, game.NewDisk(size, game.Plain))
			}
		}
		stacks = append(stacks, stack)
	}
	return game.NewPosition(stacks...)
}

func TestNarrationSaysEachPickMoveRefusalHintAndWin(t *testing.T) {
	l := newListener(t, game.Spec{Disks: "2"})
	l.hears("1 1", "")
	l.hearsAmong("F2", "Narration is on", "Classic, 2 disks. Peg A: 2, 1. Peg B: empty. Peg C: empty. The goal. Peg A: empty. Peg B: empty. Peg C: 2, 1. 0 moves.")
	l.hears("2 2", "Peg B is empty. Pick a peg with a disk. | Peg B is empty. Pick a peg with a disk.")
	l.hears("1 Escape", "Holding disk 1 from A. | Disk 1 is back on A.")
	l.hears("1 2", "Holding disk 1 from A. | Disk 1 from A to B.")
	l.hears("1 2", "Holding disk 2 from A. | Disk 2 is too big to sit on disk 1. Disk 2 is back on A.")
	l.hears("Z", "Disk 2 is too big to sit on disk 1. Disk 2 is back on A.")
	l.hears("undo redo", "Disk 1 from B to A. 0 moves. | Disk 1 from A to B. 1 move.")
	l.hears("Right Right", "Peg B: 1. | Peg C: empty.")
	l.hears("I", "Peg A: 2. Peg B: 1. Peg C: empty. 1 move.")
	l.hears("V", "3D table, on.")
	l.hears("H", "Disk 2 must go to C. Move it now, from A.")
	l.hearsAmong("1 3 2 3", "Disk 1 from B to C. Solved! 3 moves, 1 of 3 stars. Solved with help, which earns one star. Enter: Learn how.")
	l.hears("F2 R 1 2", "Narration is off.")
}

func TestFastPlaybackIsNotReadOut(t *testing.T) {
	l := newListener(t, game.Spec{Disks: "6"})
	l.hearsAmong("F2", "Peg A: 6 down to 1.")
	l.hearsAmong("S Up", "The shortest way", "moves/s")
	l.heard = nil
	for l.rig.view.Playback.Index().Int64() < 10 {
		l.rig.wait(100 * time.Millisecond)
	}
	if l.heard != nil {
		t.Fatalf("it says %q", l.heard)
	}
	l.hearsAmong("Space", "Peg A:", " of 63")
	l.hears("Home Right", "Peg A: 6 down to 1. Peg B: empty. Peg C: empty. Move 0 of 63. | Disk 1 from A to B. Move 1 of 63.")
}

func TestAChapterIsPlayedAndASettingChangedByEarAlone(t *testing.T) {
	l := newListener(t, game.Spec{})
	l.hearsAmong("F2 J", "Journey. level 1-1, Big one first, not solved yet. Left and Right")
	var last string
	for level := 1; level <= 6; level++ {
		l.hearsAmong("Return", "Big one first, "+strconv.Itoa(level), "Minimum")
		puzzle := game.Puzzle{Rules: game.AllRules()[0], Start: l.position(l.press("I")), Goal: l.position(l.press("Y"))}
		plan, err := solve.Shortest(context.Background(), puzzle, nil)
		if err != nil {
			t.Fatal(err)
		}
		for m := range plan.Moves(new(big.Int)) {
			last = l.press(m.From.String() + " " + m.To.String())
		}
		if !strings.Contains(last, "3 of 3 stars") || !strings.HasSuffix(last, "Enter: Next.") {
			t.Fatalf("level %d ends in %q", level, last)
		}
	}
	if !strings.Contains(last, "Chapter complete!") {
		t.Fatalf("the chapter ends in %q", last)
	}
	l.hearsAmong("Return", "level 2-1, Which way?, not solved yet")
	l.hears("Left", "level 1-1, Big one first, 3 of 3 stars.")

	l.hears("O", "Settings. Theme, System, selected.")
	for tabs := 0; l.press("Tab") != "Reduced motion, off."; tabs++ {
		if tabs > 40 {
			t.Fatal("Tab never reaches the switch")
		}
	}
	l.hears("Space", "Reduced motion, on.")
	l.hearsAmong("Escape", "Settings: closed.")
	if !l.rig.profile.Player.ReducedMotion {
		t.Error("the setting has not changed")
	}
}

func TestEveryControlOfEveryScreenHasAName(t *testing.T) {
	l := newListener(t, game.Spec{})
	r := l.rig
	l.press("F2 1 2")
	check := func(screen string) {
		var seen []fyne.Focusable
		for r.kit.Canvas.FocusNext(); !slices.Contains(seen, r.kit.Canvas.Focused()); r.kit.Canvas.FocusNext() {
			seen = append(seen, r.kit.Canvas.Focused())
			spoken, ok := r.kit.Canvas.Focused().(control.Spoken)
			if !ok || slices.Contains([]string{"", "button", "selected"}, spoken.Spoken()) {
				t.Errorf("%s: control %d has no name", screen, len(seen))
			}
		}
		r.kit.CloseDialogs()
		r.kit.Release()
	}
	for _, c := range r.commands.All {
		if c.ID != "quit" && c.ID != "lesson" && c.ID != "narrate" && r.commands.Allowed(c) {
			r.commands.Run(c, false)
			r.settle()
			check(string(c.ID))
		}
	}
	r.run("freePlay")
	for range 8 {
		r.run("nextTab")
		check(string(r.view.Panel.Tab))
	}
}

func TestADialogIsReadWithItsRefusalAndWhatIsTyped(t *testing.T) {
	l := newListener(t, game.Spec{})
	l.press("F2")
	l.rig.run("code")
	l.hearsAmong("Z", "Puzzle code. Everyone who enters this code gets this puzzle: 1030-GT6M. Were you given a code? Type or paste it here, text field.")
	l.heard = nil
	for _, typed := range "x7" {
		l.rig.kit.Canvas.Focused().TypedRune(typed)
		l.rig.wait(100 * time.Millisecond)
	}
	if !slices.Equal(l.heard, []string{"x.", "7."}) {
		t.Errorf("typing says %q", l.heard)
	}
	l.hearsAmong("Return", "“x7” is not a puzzle code.")
	l.hears("F2", "Narration is off.")
}

func TestWithNoVoiceANoticeSaysWhatToInstall(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the other systems bring a voice")
	}
	t.Setenv("PATH", t.TempDir())
	r := newRig(t, game.Spec{})
	r.press("F2")
	r.wait(time.Millisecond)
	for !r.notices.Root.Visible() {
		(<-r.time.Posted)()
	}
	r.expect(t, "", "Install the packages speech-dispatcher and espeak-ng")
	r.press("Escape")
	if r.notices.Root.Visible() {
		t.Error("Esc leaves the notice")
	}
}

func TestNarrationIsASettingOfTheFolder(t *testing.T) {
	data := t.TempDir()
	for _, want := range []bool{false, true, false} {
		r := openRig(t, game.Spec{}, data)
		r.narrator.Speak = func(string) {}
		if r.narrator.On() != want {
			t.Fatalf("narration starts as %v", !want)
		}
		r.press("O")
		r.buttons()[slices.IndexFunc(r.buttons(), func(b *control.Button) bool { return strings.HasPrefix(b.Spoken(), "Narration") })].Tapped(nil)
		r.close()
	}
}

func TestWhatOnlyThePictureShowsIsPutIntoWords(t *testing.T) {
	for rules, want := range map[string]string{
		"magnetic": "the face that is up", "twins": "the two colours", "bicolor": "Odd disks", "cyclic": "from A to B, from B to C, from C to A.",
	} {
		l := newListener(t, game.Spec{Rules: rules})
		l.press("F2")
		l.hearsAmong("Y", want)
	}
}

func TestNothingIsSaidWhileOnlyPicturesMove(t *testing.T) {
	l := newListener(t, game.Spec{})
	l.hearsAmong("F2 P", "Classic, selected.")
	l.heard = nil
	l.rig.wait(5 * time.Second)
	if l.heard != nil {
		t.Errorf("it says %q", l.heard)
	}
	l.hears("Escape Tab Escape", "Choose a puzzle: closed. | Journey, button. | Back in the game.")
	l.hearsAmong("J Down Down", "| level 1-1, Big one first, not solved yet. | level 1-1")
}
