package ui

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// helpTopics leaves out, in a lesson, those that state the answer or the way to it.
func (w *window) helpTopics() []string {
	if w.lesson() {
		return []string{"play", "keys", "variants"}
	}
	return []string{"play", "keys", "strategy", "mistakes", "science", "variants", "history", "questions"}
}

func (w *window) showHelp() {
	topics, current := w.helpTopics(), 0
	var labels []string
	body := control.Column()
	for i, topic := range topics {
		labels = append(labels, w.Say("topic."+topic))
		body.Add(control.When(func() bool { return current == i }, w.helpPage(topic)...))
	}
	choice := w.Choice(4, labels, func() int { return current }, func(i int) {
		current = i
		w.Dialog().Refresh()
	})
	d := w.Open(w.Say("menu.help"), 740, control.Column(choice, body))
	d.Columns = 4
	d.FillHeight(600)
	w.Canvas.Focus(choice.Objects[0].(fyne.Focusable))
}

// helpPage makes a heading of each line that starts with "# ".
func (w *window) helpPage(topic string) []fyne.CanvasObject {
	var page []fyne.CanvasObject
	var lines []string
	switch topic {
	case "keys":
		return []fyne.CanvasObject{w.keyTable()}
	case "variants":
		for _, rules := range game.AllRules() {
			lines = append(lines, "# "+w.Words().Rules(rules), w.Say("rule."+wording.RulesID(rules))+" "+w.Say("goal."+wording.RulesID(rules)))
		}
	default:
		lines = strings.Split(strings.TrimSpace(w.Say("help."+topic)), "\n")
	}
	for _, line := range lines {
		text, heading := strings.CutPrefix(line, "# ")
		font := w.Plain
		if heading {
			font = func() look.Font { return w.Look.Bold(look.Body, w.Look.Accent) }
		}
		page = append(page, w.Paragraph(control.Fixed(text), font))
	}
	return page
}

// keyTable comes from the commands themselves, so it cannot fall behind them.
func (w *window) keyTable() fyne.CanvasObject {
	var cells []fyne.CanvasObject
	row := func(key, label string) {
		cells = append(cells, control.NewBlock(func(float32) float32 { return w.Plain().Leading() }, func(s *look.Sheet, b look.Box) {
			keycap := look.Box{Y: -1, W: b.W * 0.27, H: b.H + 2}
			s.Rect(keycap, 6, w.Look.Control)
			s.Label(keycap.Inset(3, 0), key, w.Strong().Centred())
			s.Label(look.Box{X: keycap.W + 10, W: b.W - keycap.W - 10, H: b.H}, label, w.Plain())
		}))
	}
	row("1–6, A–F", w.Say("help.pegKeys"))
	row("Tab", w.Say("help.tabKey"))
	if runtime.GOOS != "darwin" {
		row("Alt", w.Say("help.altKey"))
	}
	for _, c := range w.commands {
		if key := w.keyLabel(c); key != "" && !slices.Contains([]string{"peg", "dismiss"}, c.id) && !w.withheld(c) {
			row(key, strings.TrimSuffix(w.Say("command."+c.id), "…"))
		}
	}
	return control.Grid(2, cells...)
}
