package dialogs

import (
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/platform"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Help is the manual within the game.
type Help struct {
	Commands *chrome.Commands
}

// Topics leaves out, in a lesson, those that state the answer or the way to it.
func (h Help) Topics() []string {
	if h.Commands.Controller.View().Lesson {
		return []string{"play", "keys", "variants"}
	}
	return []string{"play", "keys", "science", "variants", "history", "questions"}
}

// Show opens the dialog.
func (h Help) Show(k *control.Kit) {
	topics, current := h.Topics(), 0
	var labels []string
	body := control.Column()
	for i, topic := range topics {
		labels = append(labels, k.Say("topic."+topic))
		body.Add(control.When(func() bool { return current == i }, h.page(k, topic)...))
	}
	choice := k.Choice(3, labels, func() int { return current }, func(i int) {
		current = i
		k.Dialog().Refresh()
	})
	d := k.Open(k.Say("menu.help"), 740, control.Column(choice, body))
	d.Columns = 3
	d.FillHeight(600)
	k.Canvas.Focus(choice.Objects[0].(fyne.Focusable))
}

// page makes a heading of each line that starts with "# ".
func (h Help) page(k *control.Kit, topic string) []fyne.CanvasObject {
	var page []fyne.CanvasObject
	var lines []string
	switch topic {
	case "keys":
		return []fyne.CanvasObject{h.keyTable(k)}
	case "variants":
		for _, rules := range game.AllRules() {
			lines = append(lines, "# "+k.Words().Rules(rules), k.Say("rule."+rules.MessageID())+" "+k.Say("goal."+rules.MessageID()))
		}
	default:
		lines = strings.Split(strings.TrimSpace(k.Say("help."+topic)), "\n")
	}
	for _, line := range lines {
		text, heading := strings.CutPrefix(line, "# ")
		font := k.Plain
		if heading {
			font = func() look.Font { return k.Look.Bold(look.Body, k.Look.Accent) }
		}
		page = append(page, k.Paragraph(control.Fixed(text), font))
	}
	return page
}

// keyTable comes from the commands themselves, so it cannot fall behind them.
func (h Help) keyTable(k *control.Kit) fyne.CanvasObject {
	var cells []fyne.CanvasObject
	row := func(key, label string) {
		cells = append(cells, control.NewBlock(control.Tall(look.Target(k.Plain().Leading()+8)-8), func(s *look.DrawList, b look.Box) {
			keycap := look.Box{Y: -1, W: max(b.W*0.27, look.Target(0)*2.5), H: b.H + 2}
			s.Rect(keycap, 6, k.Look.Control)
			s.Label(keycap.Inset(3, 0), key, k.Strong().Centred())
			s.Label(look.Box{X: keycap.W + 10, W: b.W - keycap.W - 10, H: b.H}, label, k.Plain())
		}))
	}
	row("1–6, A–F", k.Say("help.pegKeys"))
	row("Tab", k.Say("help.tabKey"))
	if !platform.NativeMenus {
		row("Alt", k.Say("help.altKey"))
	}
	for _, c := range h.Commands.All {
		if key := h.Commands.KeyLabel(c); key != "" && !c.Unlisted && !h.Commands.Hidden(c) {
			row(key, strings.TrimSuffix(h.Commands.Label(c), "…"))
		}
	}
	return control.Grid(2, cells...)
}
