package ui

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/controller"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

var pictures = flag.String("pictures", "", "a folder for a picture of each compact screen")

// phone is a rig at a small size, which measures what it shows.
type phone struct {
	*rig
	t     *testing.T
	shots int
}

func onPhones(t *testing.T, walk func(*phone)) {
	for _, language := range []string{"en", "de"} {
		for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 640, Height: 320}} {
			t.Run(fmt.Sprint(language, size.Width), func(t *testing.T) {
				r := newRig(t, game.Spec{})
				r.native.Resize(size)
				r.profile.Player.Language = language
				r.app.Settings().SetTheme(r.kit.Look) // The test driver does not take it as the real one does.
				r.restyle()
				walk(&phone{rig: r, t: t})
			})
		}
	}
}

// placed is an object with its box in the window.
type placed struct {
	fyne.CanvasObject
	box look.Box
}

func overlap(a, b look.Box) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > 1 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 1
}

func (p *phone) measure(screen string) {
	p.settle()
	root, title := fyne.CanvasObject(p.content), ""
	if d := p.kit.Dialog(); d != nil {
		root, title = d.Root(), d.Title()
	}
	var targets []placed
	fault := func(format string, details ...any) { p.t.Errorf(screen+": "+format, details...) }
	var walk func(o fyne.CanvasObject, at fyne.Position, owner placed, scrolls bool)
	walk = func(o fyne.CanvasObject, at fyne.Position, owner placed, scrolls bool) {
		if !o.Visible() {
			return
		}
		this := placed{o, look.Box{X: at.X, Y: at.Y, W: o.Size().Width, H: o.Size().Height}}
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *canvas.Text:
			if why := textFault(o, this.box, owner, title); why != "" {
				fault("%q %s", o.Text, why)
			}
		case *container.Scroll:
			children, scrolls = []fyne.CanvasObject{o.Content}, true
		case *fyne.Container:
			children = o.Objects
		case *control.Field:
		case fyne.Widget:
			children, owner = test.WidgetRenderer(o).Objects(), this
		}
		if spoken, ok := o.(control.Spoken); ok && takesTaps(o) {
			if min(this.box.W, this.box.H) < look.LeastTarget-0.1 {
				fault("%q measures %v", spoken.Spoken(), o.Size())
			}
			if window := p.kit.Canvas.Size(); at.X < 0 || this.box.Right() > window.Width || !scrolls && (at.Y < 0 || this.box.Bottom() > window.Height) {
				fault("%q is out of the window, at %v", spoken.Spoken(), this.box)
			}
			if b, ok := o.(*control.Button); ok && b.Content == nil && !scrolls && !b.Face().Flat {
				if slices.ContainsFunc(targets, func(other placed) bool { return overlap(other.box, this.box) }) {
					fault("%q lies on another button", spoken.Spoken())
				}
				targets = append(targets, this)
			}
			if b, ok := o.(*control.Button); ok && b.Content == nil && b.Face().Label != "" && b.Words() == "" {
				fault("%q has lost its label", spoken.Spoken())
			}
		}
		for _, child := range children {
			walk(child, at.Add(child.Position()), owner, scrolls)
		}
	}
	walk(root, fyne.Position{}, placed{}, false)
	p.keepPicture(screen)
}

func takesTaps(o fyne.CanvasObject) bool {
	pad, isPad := o.(*control.Pad)
	return !isPad || pad.OnPress != nil
}

// textFault lets a list cut its rows short, as they hold what people have typed.
func textFault(t *canvas.Text, box look.Box, owner placed, title string) string {
	button, _ := owner.CanvasObject.(*control.Button)
	_, inList := owner.CanvasObject.(*control.List)
	room := owner.box.Inset(-2, -5)
	switch {
	case t.TextSize < look.LeastType:
		return fmt.Sprint("is set in ", t.TextSize)
	case box.X < room.X || box.Right() > room.Right() || box.Y < room.Y || box.Bottom() > room.Bottom():
		return fmt.Sprintf("at %v is outside its %T at %v", box, owner.CanvasObject, owner.box)
	case strings.HasSuffix(t.Text, "…") && !inList && t.Text != title && (button == nil || !strings.HasSuffix(button.Face().Label, t.Text)):
		return "is cut short"
	}
	return ""
}

func (p *phone) keepPicture(screen string) {
	if p.shots++; *pictures == "" {
		return
	}
	var file bytes.Buffer
	name := fmt.Sprintf("%s-%02d-%s.png", strings.ReplaceAll(p.t.Name(), "/", "-"), p.shots, screen)
	if err := cmp.Or(png.Encode(&file, p.kit.Canvas.Capture()), os.WriteFile(filepath.Join(*pictures, name), file.Bytes(), 0o600)); err != nil {
		p.t.Fatal(err)
	}
}

// tapped presses the button that has a message as its label, and measures what follows.
func (p *phone) tapped(id string) {
	p.tap(p.t, p.kit.Say(id))
	p.measure(id)
}

func (p *phone) ran(id controller.CommandID) {
	p.kit.CloseDialogs()
	if !p.commands.Allowed(p.commands.Named(id)) {
		p.t.Fatalf("%s cannot run", id)
	}
	p.run(id)
	p.measure(string(id))
}

func (p *phone) opened(spec game.Spec) {
	puzzle, err := spec.Puzzle()
	if err != nil {
		p.t.Fatal(err)
	}
	p.controller.Do(controller.OpenPuzzle(puzzle))
	p.measure("puzzle")
}

// won measures the result, and that it leaves the board as it was.
func (p *phone) won() {
	p.kit.CloseDialogs()
	p.solve(0)
	p.wait(500 * time.Millisecond)
	p.measure("result")
	layout := func() (all []fyne.Position) {
		visit(p.board, p.board.Position(), func(o fyne.CanvasObject, at fyne.Position) {
			if _, isText := o.(*canvas.Text); isText {
				all = append(all, at)
			}
		})
		return all
	}
	if with := layout(); p.winCard.Root.Visible() {
		if p.press("Escape"); !slices.Equal(with, layout()) {
			p.t.Errorf("the result of %s moves the disks", p.native.Title())
		}
	}
}

func TestFreePlayFitsAPhone(t *testing.T) {
	onPhones(t, func(p *phone) {
		p.measure("first")
		p.waste(p.t)
		for _, id := range []controller.CommandID{controller.ShowMinimum, controller.Hint, controller.ShowTable, controller.ShowTable, controller.Solution, controller.Close} {
			p.ran(id)
		}
		for _, tab := range []controller.TabID{controller.CoachTab, controller.ReviewTab, controller.ExploreTab, controller.RecursionTab, controller.MapTab, controller.LegendTab, controller.PatternTab} {
			p.openTab(tab)
			p.measure(string(tab))
		}
		p.tapped("pattern.reveal")
		p.ran(controller.SwitchPanel)
		p.won()
		p.ran(controller.ReplayOwn)
		p.ran(controller.Close)
		for _, spec := range []game.Spec{{Rules: "magnetic"}, {Rules: "twins"}, {Rules: "ring"}, {Pegs: "6", Disks: "8"}, {Disks: "64"}} {
			p.opened(spec)
		}
		p.ran(controller.Solution)
		p.ran(controller.Last)
		p.pasteText("My moves\nA->C\nA->B\nA->B\nB->C")
		p.measure("checked")
		p.ran(controller.ChangeReading)
		p.kit.CloseDialogs()
		p.notices.Advise("notice.storageFull")
		p.ran(controller.Close)
	})
}

func TestDialogsFitAPhone(t *testing.T) {
	onPhones(t, func(p *phone) {
		p.solve(0)
		for _, id := range []controller.CommandID{
			chrome.ListCommands, controller.ChooseRules, controller.ChooseScramble, controller.Editor, controller.Code, controller.ExportMoves,
			controller.ShowTop, controller.MyGames, controller.Save, controller.ChooseFile, chrome.About, chrome.Players,
		} {
			p.ran(id)
		}
		p.tapped("players.rename")
		p.ran(chrome.Settings)
		p.tap(p.t, locale.Named(p.kit.Language()).Name)
		p.measure("languages")
		p.ran(chrome.Help)
		p.tapped("topic.keys")
		p.ran(controller.ShowGuide)
		p.tapped("guide.program")
	})
}

func TestTheJourneyAndTheCourseFitAPhone(t *testing.T) {
	onPhones(t, func(p *phone) {
		p.ran(controller.ShowJourney)
		p.tap(p.t, "1. "+p.kit.Say("chapter.1"))
		p.measure("chapters")
		p.ran(controller.Calendar)
		p.kit.CloseDialogs()
		for _, id := range []string{"4-6", "12-6", "14-6", "18-2", "18-6"} {
			p.openLevel(id)
			p.measure(id)
			p.waste(p.t)
			p.won()
		}
		p.ran(controller.ShowJourney)
		for _, id := range []controller.CommandID{controller.PlayDaily, controller.PlaySpeed} {
			p.ran(id)
			p.won()
		}
		p.ran(controller.Restart)
		p.press("A B")
		p.measure("ghost")
		p.ran(controller.PlayStreak)
		p.waste(p.t)
		p.measure("lost")
		p.ran(controller.FreePlay)
		p.ran(controller.ShowCourse)
		p.ran(controller.ChooseStep)
		for _, step := range []int{4, len(journey.Course()) - 1} {
			p.kit.CloseDialogs()
			p.controller.Do(controller.Command{ID: controller.PlayStep, N: step})
			p.ran(controller.Hint)
		}
	})
}

func TestAClassFitsAPhone(t *testing.T) {
	onPhones(t, func(p *phone) {
		p.ran(chrome.Class)
		p.ran(chrome.MakeSheet)
		p.tapped("class.addLevel")
		p.tap(p.t, "3-4")
		p.tapped("class.addTower")
		p.tapped("class.add")
		p.profile.Window.Address = "https://school.example/hanoi/"
		p.tap(p.t, class.ReadySheets()[0].Name(p.kit.Words()))
		p.measure("sheet")
		p.ran(chrome.OpenSheet)
		p.typeText(class.ReadySheets()[0].Code())
		p.measure("name")
		p.typeText("Ann")
		p.measure("tasks")
		p.won()
		p.ran(controller.Tasks)
		p.tapped("class.copyText")
		handIn := p.kit.Clipboard.Content()
		p.run(controller.Tasks)
		p.tapped("class.closeSheet")
		p.tapped("class.closeSheet")
		p.pasteText(handIn)
		p.measure("results")
		p.tapped("class.charts")
		p.tapped("class.add")
		p.kit.CloseDialogs()
		p.dropPaths(homework(p.t))
		p.measure("marks")
	})
}

func TestTheMenuBarGivesWayToAListInASmallWindow(t *testing.T) {
	r := newRig(t, game.Spec{})
	inMenus := r.menuItems()
	r.native.Resize(fyne.NewSize(640, 320))
	r.wait(time.Second)
	r.press("A B F10")
	if r.native.MainMenu() != nil {
		t.Error("the bar stays")
	}
	r.tap(t, "Undo")
	r.expect(t, "4 disks, 0 moves")
	r.press("F10")
	r.tap(t, "Settings")
	r.expect(t, "", "Large type")
	r.native.Resize(fyne.NewSize(800, 560))
	r.wait(time.Second)
	if !slices.Equal(r.menuItems(), inMenus) {
		t.Errorf("the menus come back with %q", r.menuItems())
	}
}
