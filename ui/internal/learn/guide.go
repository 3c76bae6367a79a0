package learn

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/loop"
	"hanoi/internal/recursion"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	guideFlight    = 480 * time.Millisecond
	guideFrame     = 16 * time.Millisecond
	guideWidth     = 940
	guideHeight    = 600
	sentenceHeight = 58
	// guideChrome is the height that the dialog needs around its body.
	guideChrome = 140 + sentenceHeight
)

// GuideDialog shows the lesson on recursion for as long as the controller is in it. Its zero value is ready.
type GuideDialog struct {
	*screen
	guide      *recursion.Guide
	celebrated bool
	flies      bool // the next change is a move that plays by itself

	dialog  *control.Dialog
	board   *board.Board
	forward *control.Button
	frames  loop.Alarm
}

// Show opens, updates or closes the dialog to suit the controller's view.
func (g *GuideDialog) Show(k *control.Kit, c *controller.Controller) {
	if guide := c.View().Guide; guide == nil {
		g.close()
	} else if guide != g.guide {
		g.close()
		*g = GuideDialog{screen: newScreen(k, c), guide: guide}
		g.open()
	}
	if g.dialog != nil {
		g.update()
	}
}

func (g *GuideDialog) close() {
	if d := g.dialog; d != nil {
		g.frames.Stop()
		g.dialog, d.OnClose = nil, nil
		d.Close()
	}
}

func (g *GuideDialog) open() {
	g.board = board.New(board.Options{
		Look: g.Look, Words: func() *locale.Catalogue { return g.Catalogue }, Now: g.Loop.Now, Clicks: &g.Clicks, Wake: g.wake,
		Do: func(controller.Command) {}, // The board only shows what the program does.
	})
	goOn := func() {
		g.flies = false
		if g.guide.Onward().Act != nil && !g.guide.Playing() {
			g.Canvas.Unfocus()
		}
		g.controller.Run(controller.GuideOn)
	}
	g.forward = g.Button(control.Face{}, goOn)
	side := control.Column(
		control.When(func() bool { return g.guide.Chapter == recursion.Build }, g.programCard()),
		control.NewBlock(g.outlineHeight, g.drawOutline),
		control.When(func() bool { return g.guide.Chapter == recursion.Predict && g.guide.Predicting.Asking() }, g.offerButton(0), g.offerButton(1), g.offerButton(2)),
	)
	body := control.Spans(9, []int{5, 4}, g.boardCard(), side)
	g.dialog = g.Open(g.Say("guide.title"), guideWidth, body, append(g.chapterButtons(), control.Spacer(), g.CloseButton(), g.forward)...)
	g.dialog.Pin(control.NewBlock(g.sentenceHeight, g.drawSentence))
	g.dialog.FillHeight(guideHeight)
	g.dialog.OnKey, g.dialog.OnEnter = g.key, goOn
	g.dialog.OnClose = func() { g.controller.Run(controller.CloseGuide) }
}

func (g *GuideDialog) chapterButtons() (buttons []fyne.CanvasObject) {
	for i, id := range []string{"guide.predict", "guide.program"} {
		b := g.Button(control.Face{Label: g.Say(id), Flat: true}, func() {
			g.Canvas.Unfocus()
			g.flies = false
			g.controller.Do(controller.Command{ID: controller.GuideChapter, N: i})
		})
		b.Follow = func(face *control.Face) { face.Chosen = int(g.guide.Chapter) == i }
		buttons = append(buttons, b)
	}
	return buttons
}

func (g *GuideDialog) choose(index int) {
	g.controller.Do(controller.Command{ID: controller.GuideChoose, N: index})
	if g.guide.Chapter == recursion.Predict && g.guide.Predicting.Answered {
		g.Canvas.Unfocus() // So that Enter leads on.
	}
}

func (g *GuideDialog) key(name fyne.KeyName) bool {
	digit, _ := strconv.Atoi(string(name))
	if digit > 0 {
		g.choose(digit - 1)
	}
	return digit > 0
}

func (g *GuideDialog) update() {
	scene, flight := g.guide.Scene, time.Duration(0)
	if !g.settings.NoLandscape {
		scene.Landscape = 1
	}
	if g.flies {
		flight = guideFlight
	}
	if scene != g.board.Scene() {
		g.board.Present(scene, flight)
	}
	works := g.guide.Chapter == recursion.Build && g.guide.Building.Works
	if works && !g.celebrated {
		g.board.Celebrate(false)
	}
	g.celebrated, g.flies = works, g.guide.Playing()
	next := g.guide.Onward()
	icon := map[string]look.Icon{
		"guide.skip": look.IconStep, "guide.next": look.IconRight,
		"guide.run": look.IconPlay, "guide.done": look.IconTick,
	}[next.Label]
	g.forward.Set(control.Face{Label: g.Say(next.Label), Icon: icon, Primary: true, Disabled: next.Act == nil})
	g.dialog.Refresh()
}

func (g *GuideDialog) wake() {
	g.frames.Repeat(g.Loop, guideFrame, func() {
		if !g.board.Tick() {
			g.frames.Stop()
		}
	})
}
