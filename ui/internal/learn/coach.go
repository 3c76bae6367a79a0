package learn

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	// shownSteps is how many of a chain's last steps the tab lists.
	shownSteps = 8
	chipWidth  = 34
	stepIndent = 3
	// besideIntro is how many steps leave room for the introduction above them.
	besideIntro = 5
)

// coachTab gives a hint's chain as far as it was asked for, and leads through the course.
func coachTab(h *screen) Tab {
	var v controller.View
	text := func(said *string, font func() look.Font) fyne.CanvasObject {
		return control.When(func() bool { return *said != "" }, h.Paragraph(func() string { return *said }, font))
	}
	command := func(id controller.CommandID, icon look.Icon, label func() string) fyne.CanvasObject {
		b := h.Button(control.Face{Icon: icon}, func() { h.controller.Run(id) })
		b.Follow = func(face *control.Face) { face.Label = label() }
		return control.When(func() bool { return h.controller.Allowed(id) }, b)
	}
	answers := h.Choice(3, []string{"A", "B", "C"}, func() int { return -1 }, func(peg int) {
		h.controller.Do(controller.Command{ID: controller.Click, Peg: game.Peg(peg)})
	})
	promptFont := func() look.Font { return h.Look.Bold(look.Body+1, h.Look.Accent) }
	var about, foot string
	var rows []coachRow
	list := control.Column()
	for i := range shownSteps + 2 {
		list.Add(control.When(func() bool { return i < len(rows) }, control.NewBlock(
			func(width float32) float32 { return h.coachRowHeight(rows[min(i, len(rows)-1)], width) },
			func(s *look.DrawList, b look.Box) { h.drawCoachRow(s, b, rows[min(i, len(rows)-1)]) },
		)))
	}
	return Tab{
		Root: control.Column(
			text(&about, h.Plain),
			// What to do stands above a chain, which may run out of sight. Nothing moves the buttons of a question.
			control.When(func() bool { return !v.Coach.Asking }, text(&v.Coach.Correction, h.Warning), text(&v.Coach.Prompt, promptFont)),
			list, control.When(func() bool { return v.Coach.Asking }, answers, text(&v.Coach.Correction, h.Warning)),
			control.When(func() bool { return v.Place != controller.Course && !v.Hint.Complete() }, command(controller.Hint, look.IconHint, control.Fixed(h.Say("coach.why")))),
			command(controller.BackToSlip, look.IconUndo, control.Fixed(h.Say("coach.backToSlip"))),
			command(controller.Checkpoint, look.IconUndo, func() string { return h.Say("course.back", "move", h.Number(v.Coach.Back)) }),
			command(controller.Practise, look.IconStep, func() string { return h.Say("course.practise", "move", h.Number(v.Coach.Ahead)) }),
			control.When(func() bool { return v.Place == controller.Course }, command(controller.Return, look.IconUndo, control.Fixed(h.Say("command.return")))),
			text(&foot, h.small),
		),
		Update: func(Moment) {
			v = h.controller.View()
			rows, about, foot = h.coachRows(v), v.Coach.Intro, v.Coach.Foot
			if len(rows) > besideIntro {
				about = ""
			}
			if v.Place != controller.Course && v.Hint.Shown == 0 {
				about, foot = h.Say("coach.about"), h.Say("coach.isHelp")
			}
		},
	}
}

// coachRow is a line of the chain, beside a picture of its disk.
type coachRow struct {
	size, depth int
	text        string
	home, lit   bool
}

func (h *screen) coachRows(v controller.View) (rows []coachRow) {
	if home := v.Coach.Home; home != 0 {
		rows = append(rows, coachRow{size: home.Smallest(), text: h.Say("coach.home", "disk", strconv.Itoa(home.Smallest())), home: true})
	}
	first := max(v.Hint.Shown-shownSteps, 0)
	for i := first; i < v.Hint.Shown; i++ {
		step, isMove := v.Hint.Chain[i], i == len(v.Hint.Chain)-1 && v.Coach.Prompt == "" // A prompt names the move itself.
		rows = append(rows, coachRow{size: step.Disk.Size(), depth: i - first, text: h.Words().Reason(step, isMove), lit: i == v.Hint.Shown-1 && !v.Coach.Asking})
	}
	if v.Coach.Asking {
		rows = append(rows, coachRow{size: v.Coach.Asked.Size(), depth: v.Hint.Shown - first, text: v.Coach.Prompt, lit: true})
	}
	return rows
}

func (h *screen) coachFont(row coachRow) look.Font {
	switch {
	case row.home:
		return h.Muted()
	case row.lit:
		return h.Strong()
	default:
		return h.Plain()
	}
}

func (row coachRow) textBox(b look.Box) look.Box {
	left := float32(row.depth)*stepIndent + chipWidth + 16
	return look.Box{X: left, Y: 5, W: b.W - left - 6}
}

func (h *screen) coachRowHeight(row coachRow, width float32) float32 {
	return h.coachFont(row).Height(row.text, row.textBox(look.Box{W: width}).W) + 10
}

func (h *screen) drawCoachRow(s *look.DrawList, b look.Box, row coachRow) {
	indent, colour := float32(row.depth)*stepIndent, look.Spectrum(row.size)
	if row.lit {
		s.Framed(look.Box{X: indent, W: b.W - indent, H: b.H}, 8, look.Mix(h.Look.Panel, h.Look.Accent, 0.12), h.Look.Accent, 1.5)
	}
	if row.home {
		colour = look.Mix(colour, look.Light().Board, 0.55)
	}
	chip := look.Box{X: indent + 6, Y: b.H/2 - 12, W: chipWidth, H: 24}
	board.DrawDisk(s, chip, colour)
	s.Text(chip, strconv.Itoa(row.size), look.Font{Size: 14, Bold: true, Colour: look.Ink()}.Centred())
	s.Paragraph(row.textBox(b), row.text, h.coachFont(row))
}
