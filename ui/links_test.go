package ui

import (
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/controller"
)

func TestLinksAsPeoplePassThemOn(t *testing.T) {
	r := newRig(t, game.Spec{})
	six, _ := game.Spec{Disks: "6"}.Puzzle()
	for fragment, mode := range map[string]controller.ModeID{
		"code=" + six.Code(): controller.Free, "CODE%3D" + strings.ToLower(six.Code()) + ".": controller.Free,
		"level=3-4": controller.Level, "level=3-4).": controller.Level, "daily": controller.Daily, "Daily,": controller.Daily,
	} {
		r.run("streak")
		r.kit.Clipboard.SetContent(" https://example.org/hanoi/#" + fragment + "\n")
		r.run("paste")
		r.settle()
		if r.view.Place != mode || r.kit.Dialog() != nil || mode == controller.Free && r.view.Puzzle != six {
			t.Errorf("#%s led to mode %v: %s", fragment, r.view.Place, r.text())
		}
	}
}

func TestABadLinkSaysWhyAndKeepsTheGame(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("1 3")
	sheet := lessonSheet().Code()
	_, mistyped := game.ParseCode("1030-GT6X")
	for fragment, why := range map[string]string{
		"level=13-99":                   "There is no level “13-99”",
		"top":                           "It ends in “#top”",
		"%zz":                           "It ends in “#%zz”",
		"code=1030-GT6X":                r.kit.Words().Explain(mistyped),
		"sheet=" + sheet[:len(sheet)-6]: class.Explain(r.kit.Words(), class.ErrDamaged),
		strings.Repeat("x", 1<<20):      "It ends in",
	} {
		r.follow(fragment)
		r.expect(t, "4 disks, 1 move", "This link cannot be opened", why)
	}
}

func TestALinkDoesNotLeadOutOfALesson(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.follow("sheet=" + lessonSheet().Code())
	r.typeText("Ada")
	r.settle()
	for _, fragment := range []string{"level=1-1", "daily"} {
		if r.follow(fragment); r.view.Place != controller.Task || !r.view.Lesson {
			t.Errorf("#%s led to mode %v", fragment, r.view.Place)
		}
	}
}

func TestASheetHasALinkOnceTheTeacherGivesAnAddress(t *testing.T) {
	dir, sheet := t.TempDir(), class.ReadySheets()[0]
	giveOut := func(r *rig) {
		r.run("makeSheet")
		r.tap(t, sheet.Name(r.kit.Words()))
	}
	r := openRig(t, game.Spec{}, dir)
	giveOut(r)
	if strings.Contains(r.text(), "#sheet=") {
		t.Errorf("a link with no address: %s", r.text())
	}
	r.tap(t, "Web address…")
	r.typeText("ftp://example.org")
	r.expect(t, "", "Type the address")
	r.typeText(" example.org/hanoi/#daily")
	link := "https://example.org/hanoi/#sheet=" + sheet.Code()
	r.expect(t, "", link)
	r.close()

	r = openRig(t, game.Spec{}, dir)
	defer r.close()
	giveOut(r)
	r.tap(t, "Copy link")
	if copied := r.kit.Clipboard.Content(); copied != link {
		t.Errorf("copied %q", copied)
	}
}

func TestTheCodeDialogTakesWhatAPasteDoes(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.run("code")
	r.typeText("1030-GT6X")
	if r.kit.Dialog() == nil {
		t.Fatal("a mistyped code closed the dialog")
	}
	r.typeText("https://example.org/#daily=2026-02-01")
	r.expect(t, "daily 2026-02-01, 0 moves")
	r.pasteText("S->A\nS->D\nA->D")
	r.expect(t, "2 disks, move 0 of 3", "No way is shorter")
}
