package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// showReading lets the player change how the list on show is read.
func (w *window) showReading() {
	l := *w.checked()
	reading, spec, refused := l.report.Reading, l.options.Puzzle, ""
	roles, inferred := slices.Clone(reading.Columns), strings.Join(reading.Pegs, " ")
	names, disks, smallest := w.Field(w.Say("check.inferred")), w.Field(w.Say("check.inferred")), w.Field("")
	names.SetText(inferred)
	disks.SetText(spec.Disks)
	smallest.SetText(strconv.Itoa(reading.Smallest))
	refuse := func(why string) {
		if refused = why; w.Dialog() != nil {
			w.Dialog().Refresh()
		}
	}
	again := func() {
		number, err := strconv.Atoi(strings.TrimSpace(smallest.Text))
		if err != nil || number < 0 || number > game.MaxDisks {
			refuse(w.Say("check.badSmallest"))
			return
		}
		if names.Text != inferred {
			l.options.Pegs = nil
			l.options.Pegs = append(l.options.Pegs, strings.FieldsFunc(names.Text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })...)
		}
		spec.Disks = strings.TrimSpace(disks.Text)
		l.options.Puzzle, l.options.Columns, l.options.Smallest = spec, slices.Clone(roles), &number
		w.check(l, func(err error) { refuse(w.listTrouble(err)) })
	}
	labelled := func(id string, field *control.Field) fyne.CanvasObject {
		field.OnEnter = again
		return control.Column(w.Caption(control.Fixed(w.Say(id)), w.Muted), field)
	}
	columns := w.roleButtons(reading.Example, roles)
	own := w.Switch(w.Say("check.onBoard", "puzzle", w.Words().Puzzle(w.puzzle())), func() bool { return spec == specOf(w.puzzle()) }, func() {
		if spec == specOf(w.puzzle()) {
			spec = game.Spec{}
		} else {
			spec = specOf(w.puzzle())
		}
		disks.SetText(spec.Disks)
		w.Dialog().Refresh()
	})
	w.Open(w.Say("check.title"), 700, control.Column(
		w.Paragraph(control.Fixed(w.Say("check.roles")), w.Muted), control.Grid(max(len(columns), 4), columns...),
		control.Grid(3, labelled("check.names", names), labelled("check.disks", disks), labelled("check.smallestDisk", smallest)),
		w.rulesChoice(&spec), own, w.Paragraph(func() string { return refused }, w.Warning),
	), w.Cancel(), w.Button(control.Face{Label: w.Say("check.again"), Primary: true}, again)).OnEnter = again
	w.Canvas.FocusNext()
}

// roleButtons returns a button for each column that steps through the roles.
func (w *window) roleButtons(example []string, roles []movelist.Role) []fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for i := range roles {
		var b *control.Button
		b = w.Button(control.Face{}, func() {
			all := movelist.Roles()
			roles[i] = all[(slices.Index(all, roles[i])+1)%len(all)]
			b.Refresh()
		})
		b.Tall = control.Tall(14 + 2*w.Strong().Leading())
		b.Content = func(s *look.Sheet, box look.Box) {
			line := look.Box{X: 6, Y: 7, W: box.W - 12, H: w.Strong().Leading()}
			s.Label(line, plaintext.Harmless(example[i], 20), w.Plain().Centred())
			line.Y += line.H
			s.Label(line, w.Say("role."+string(roles[i])), w.Look.Bold(look.Body, w.Look.Accent).Centred())
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (w *window) rulesChoice(spec *game.Spec) fyne.CanvasObject {
	all := game.AllRules()
	var labels []string
	for _, rules := range all {
		labels = append(labels, w.Words().Rules(rules))
	}
	return w.Choice(5, labels, func() int {
		rules, _ := spec.RuleSet()
		return slices.Index(all, rules)
	}, func(i int) {
		*spec = rulesSpec(all[i])
		w.Dialog().Refresh()
	})
}
