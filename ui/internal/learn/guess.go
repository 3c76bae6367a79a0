package learn

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/formula"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	// anyDisks stands for n, in the row that asks for a rule.
	anyDisks = 0
	// entered ends the key of the text that was last judged, which the one in the field may have left behind.
	entered = ".entered"
)

// guess is a row of the Pattern tab. The player's file holds what is typed, and Enter has it judged.
type guess struct {
	*pattern
	root    fyne.CanvasObject
	field   *control.Field
	disks   func() int
	shown   string // the key of the question that verdict answers
	verdict formula.Verdict
}

func (p *pattern) newGuess(disks func() int) *guess {
	g := &guess{pattern: p, disks: disks, field: p.Field(p.Say("pattern.placeholder"))}
	p.guesses = append(p.guesses, g)
	question := func() string { return p.Count("count.disks", disks()) }
	label := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Label(b, question(), p.Plain()) }).Sized(80, 0)
	if disks() == anyDisks {
		question, g.field.PlaceHolder = control.Fixed(p.Say("pattern.nDisks")), p.Say("pattern.rulePlaceholder")
	}
	below := p.Pad(control.Tall(0), func(*look.DrawList, look.Box) {}) // Only a control can be scrolled to.
	g.field.OnChanged = g.keep
	g.field.OnEnter = func() {
		g.enter()
		p.OnFocus(below)
	}
	tick := p.Button(control.Face{Icon: look.IconTick}, g.field.OnEnter)
	g.root = control.Column(p.Row(label, g.field, tick), p.Paragraph(func() string { return g.verdict.Text }, g.font), below)
	return g
}

// key names the question by its rule set's number, which never changes, and its disks.
func (g *guess) key() string {
	return fmt.Sprintf("%d.%d", slices.Index(game.AllRules(), g.puzzle.Rules), g.disks())
}

func (g *guess) font() look.Font {
	if g.verdict.Right {
		return g.Look.Bold(look.Body, g.Look.Accent)
	}
	return g.Look.Plain(look.Body, g.Look.Gold)
}

func (g *guess) keep(text string) {
	if text != g.controller.Profile.Guess(g.key()) {
		g.controller.Profile.SetGuess(g.key(), text)
		g.controller.Refresh()
	}
}

func (g *guess) enter() {
	text := strings.TrimSpace(g.field.Text)
	g.controller.Profile.SetGuess(g.key()+entered, text)
	if g.disks() == anyDisks && g.puzzle.Rules == game.AllRules()[0] && formula.IsRule(text) {
		g.settings.Rule = text
	}
	g.judge()
	// A rule can end lesson mode, and the other tabs that then come back must not hide its verdict.
	g.controller.Do(controller.Command{ID: controller.ShowTab, Tab: controller.PatternTab})
	if !g.verdict.Right && g.verdict.Text != "" { // Or the digits of the next guess would move disks.
		g.Canvas.Focus(g.field)
		g.field.Fill(g.field.Text)
	}
}

// follow brings back the player's answer when the question or her file changes. A verdict stands for as long as its question does.
func (g *guess) follow() {
	if typed := g.controller.Profile.Guess(g.key()); g.shown != g.key() || typed != g.field.Text {
		g.shown = g.key()
		g.field.SetText(typed)
		g.judge()
	}
}

func (g *guess) judge() {
	j := formula.Judge{Catalogue: g.Catalogue, Rules: g.puzzle.Rules, Table: g.bests, Lesson: g.lesson()}
	switch text := g.controller.Profile.Guess(g.key() + entered); {
	case text == "":
		g.verdict = formula.Verdict{}
	case g.disks() == anyDisks:
		g.verdict = j.Rule(text)
	default:
		g.verdict = j.Moves(text, g.disks())
	}
}
