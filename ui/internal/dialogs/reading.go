package dialogs

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/plaintext"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// ShowReading lets the player change how the move list on the board is read.
func ShowReading(k *control.Kit, c *controller.Controller) {
	l, mine := *c.View().Listing(), c.View().Attempt.Puzzle() // The list may be meant to solve hers.
	reading, spec := l.Report.Reading, l.Options.Puzzle
	roles, inferred := slices.Clone(reading.Columns), strings.Join(reading.Pegs, " ")
	names, disks, smallest := k.Field(k.Say("check.inferred")), k.Field(k.Say("check.inferred")), k.Field("")
	names.SetText(inferred)
	disks.SetText(spec.Disks)
	smallest.SetText(strconv.Itoa(reading.Smallest))
	var d *control.Dialog
	again := func() {
		number, err := strconv.Atoi(strings.TrimSpace(smallest.Text))
		if err != nil || number < 0 || number > game.MaxDisks {
			d.Refuse(k.Say("check.badSmallest"))
			return
		}
		if names.Text != inferred {
			l.Options.Pegs = append([]string(nil), strings.FieldsFunc(names.Text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })...)
		}
		if typed := strings.TrimSpace(disks.Text); typed != spec.Disks {
			spec.Disks, spec.Start, spec.Goal = typed, "", ""
		}
		l.Options.Puzzle, l.Options.Columns, l.Options.Smallest = spec, slices.Clone(roles), &number
		c.Do(controller.Command{ID: controller.Open, Document: document.Document{Kind: document.MoveList, Name: l.Name, Text: l.Text, Options: l.Options}})
	}
	labelled := func(id string, field *control.Field) fyne.CanvasObject {
		field.OnEnter = again
		return control.Column(k.Caption(control.Fixed(k.Say(id)), k.Muted), field)
	}
	onBoard := mine.Spec()
	onBoard.Start, onBoard.Goal = mine.Start.String(), mine.Goal.String() // Else a tower between any pegs would do.
	columns := roleButtons(k, reading.Example, roles)
	own := k.Switch(k.Say("check.onBoard", "puzzle", k.Words().Puzzle(mine)), func() bool { return spec == onBoard }, func() {
		if spec == onBoard {
			spec = game.Spec{}
		} else {
			spec = onBoard
		}
		disks.SetText(spec.Disks)
		k.Dialog().Refresh()
	})
	var rows []fyne.CanvasObject
	if len(columns) > 0 { // Positions and a planner's actions have none.
		rows = append(rows, k.Paragraph(control.Fixed(k.Say("check.roles")), k.Muted), control.Grid(max(len(columns), 4), columns...))
	}
	d = k.Open(k.Say("check.title"), 700, control.Column(append(rows,
		control.Grid(3, labelled("check.names", names), labelled("check.disks", disks), labelled("check.smallestDisk", smallest)),
		rulesChoice(k, &spec), own,
	)...), k.Cancel(), k.Button(control.Face{Label: k.Say("check.again"), Primary: true}, again))
	d.OnEnter = again
	k.Canvas.FocusNext()
}

// roleButtons returns a button for each column that steps through the roles.
func roleButtons(k *control.Kit, example []string, roles []movelist.Role) []fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for i := range roles {
		var b *control.Button
		b = k.Button(control.Face{}, func() {
			all := movelist.Roles()
			roles[i] = all[(slices.Index(all, roles[i])+1)%len(all)]
			b.Refresh()
		})
		b.Narrowest = 100
		b.Tall = control.Tall(14 + 2*k.Strong().Leading())
		b.Content = func(s *look.DrawList, box look.Box) {
			line := look.Box{X: 6, Y: 7, W: box.W - 12, H: k.Strong().Leading()}
			s.Label(line, plaintext.Printable(example[i], 20), k.Plain().Centred())
			line.Y += line.H
			s.Label(line, k.Say("role."+string(roles[i])), k.Look.Bold(look.Body, k.Look.Accent).Centred())
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func rulesChoice(k *control.Kit, spec *game.Spec) fyne.CanvasObject {
	all := game.AllRules()
	var labels []string
	for _, rules := range all {
		labels = append(labels, k.Words().Rules(rules))
	}
	return k.Choice(5, labels, func() int {
		rules, _ := spec.RuleSet()
		return slices.Index(all, rules)
	}, func(i int) {
		*spec = all[i].Spec()
		k.Dialog().Refresh()
	})
}
