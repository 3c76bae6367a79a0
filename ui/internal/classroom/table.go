package classroom

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/class"
	"hanoi/internal/locale"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// mostOnOneLine is how many tasks leave room for the time beside the moves.
const mostOnOneLine = 6

// resultsTable has pupils down and tasks across.
func resultsTable(k *control.Kit, results *class.Results, replay func(pupil class.Pupil, task int)) control.TableContent[class.Pupil] {
	oneLine, font := len(results.Tasks) <= mostOnOneLine, twoLines(k)
	if oneLine {
		font = k.Plain
	}
	columns := []control.TableColumn[class.Pupil]{{
		Title: k.Say("report.pupil"), Key: fyne.KeyN, Share: 0.22,
		Draw: func(s *look.DrawList, b look.Box, p class.Pupil) { s.Text(b, k.Plain().Cut(p.Name, b.W), k.Plain()) },
	}}
	for i := range results.Tasks {
		columns = append(columns, control.TableColumn[class.Pupil]{
			Title: strconv.Itoa(i + 1), Centred: true,
			Compare: func(a, b class.Pupil) int { return a.Cells[i].Compare(b.Cells[i]) },
			Draw: func(s *look.DrawList, b look.Box, p class.Pupil) {
				drawAttempt(k, s, b, p.Cells[i], oneLine)
			},
		})
	}
	return control.TableContent[class.Pupil]{
		Rows: results.Pupils, Columns: columns, Across: min(len(results.Tasks), class.MostTasks),
		Height: listHeight(k, 58), Font: font, Advice: k.Say("class.advice"),
		Describe: func(p class.Pupil, column int) string { return describeCell(k, p, max(column-1, 0)) },
		OnPick: func(p class.Pupil, column int) {
			if column > 0 {
				replay(p, column-1)
			}
		},
	}
}

func describeCell(k *control.Kit, pupil class.Pupil, task int) string {
	parts := []string{pupil.Name, k.Say("title.task", "n", k.Number(task+1), "all", k.Number(len(pupil.Cells)))}
	if a := pupil.Cells[task]; !a.Solved {
		parts = append(parts, k.Say("speech.unsolved"))
	} else if parts = append(parts, k.BigCount("count.moves", a.Made), locale.Clock(a.Elapsed)); a.Assisted {
		parts = append(parts, k.Say("games.assisted"))
	}
	return control.Phrase(parts...)
}

func drawAttempt(k *control.Kit, s *look.DrawList, cell look.Box, a class.Cell, oneLine bool) {
	if !a.Tried() {
		s.Text(cell, "–", k.Muted().Centred())
		return
	}
	moves, font, icon := k.BigNumber(a.Made), k.Strong(), look.Icon("")
	switch {
	case !a.Solved:
		moves, font = moves+"…", k.Muted()
	case a.Assisted:
		icon = look.IconHint
	case a.Stars() == 3:
		icon = look.IconStar
	}
	count := look.Box{X: cell.X + 2, Y: cell.Y + 2, W: cell.W - 4, H: cell.H * 0.5}
	clock := look.Box{X: count.X, Y: count.Bottom() - 2, W: count.W, H: cell.H * 0.4}
	if oneLine {
		width := min(count.W/2, 52)
		count = look.Box{X: cell.Centre().X - width, Y: cell.Y, W: width, H: cell.H}
		clock = look.Box{X: cell.Centre().X, Y: cell.Y, W: width, H: cell.H}
	}
	count.W -= 12
	if icon != "" {
		s.Icon(look.Box{X: min(count.Centre().X+font.Width(moves)/2+1, count.Right()), Y: count.Y, W: 12, H: count.H}, icon, k.Look.Gold)
	}
	s.Label(count, moves, font.Centred())
	s.Label(clock, locale.Clock(a.Elapsed), k.Look.Plain(11.5, k.Look.Muted).Centred())
}
