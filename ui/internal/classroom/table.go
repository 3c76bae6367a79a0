package classroom

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/class"
	"hanoi/internal/locale"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// mostOnOneLine is how many tasks leave room for the time beside the moves.
const mostOnOneLine = 6

// resultsTable has pupils down and tasks across. It leaves some height for other things above or below.
func resultsTable(k *control.Kit, results *class.Results, above float32, replay func(pupil class.Pupil, task int)) control.TableContent[class.Pupil] {
	oneLine, font := len(results.Tasks) <= mostOnOneLine, twoLines(k)
	if oneLine {
		font = k.Plain
	}
	columns := []control.TableColumn[class.Pupil]{{
		Title: k.Say("report.pupil"), Key: fyne.KeyN, Share: 0.22,
		Draw: func(s *look.DrawList, b look.Box, p class.Pupil) { s.Text(b, k.Plain().Cut(p.Label, b.W), k.Plain()) },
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
	across := min(len(results.Tasks), class.MostTasks)
	if results.HasRules() {
		columns, across = append(columns, ruleColumn(k)), across+1
	}
	return control.TableContent[class.Pupil]{
		Rows: results.Pupils, Columns: columns, Across: across,
		Height: listHeight(k, above+58), Font: font, Advice: k.Say("class.advice"),
		Describe: func(p class.Pupil, column int) string { return describeCell(k, p, max(column-1, 0)) },
		OnPick: func(p class.Pupil, column int) {
			if column > 0 && column <= len(p.Cells) {
				replay(p, column-1)
			}
		},
	}
}

// ruleColumn ticks the rules that are right, and sorts them first.
func ruleColumn(k *control.Kit) control.TableColumn[class.Pupil] {
	rank := map[bool]int{false: 1}
	return control.TableColumn[class.Pupil]{
		Title: k.Say("report.rule"), Share: 0.14,
		Compare: func(a, b class.Pupil) int { return rank[a.Holds] - rank[b.Holds] },
		Draw: func(s *look.DrawList, b look.Box, p class.Pupil) {
			font := k.Muted()
			if p.Holds {
				font = k.Strong()
				s.Icon(look.Box{X: b.X + 4, Y: b.Y, W: 14, H: b.H}, look.IconTick, k.Look.Accent)
			}
			b.X, b.W = b.X+20, b.W-22
			s.Text(b, font.Cut(cmp.Or(p.Rule, "–"), b.W), font)
		},
	}
}

func describeCell(k *control.Kit, pupil class.Pupil, task int) string {
	if task == len(pupil.Cells) {
		return control.Phrase(pupil.Label, k.Say("report.rule"), cmp.Or(pupil.Rule, k.Say("speech.unsolved")), map[bool]string{true: k.Say("report.holds")}[pupil.Holds])
	}
	parts := []string{pupil.Label, k.Say("title.task", "n", k.Number(task+1), "all", k.Number(len(pupil.Cells)))}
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
