package classroom

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/locale"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	byName  = -1   // the column before the tasks
	nameGap = 0.22 // the share of a row that the name takes
	// mostOnOneLine is how many tasks leave room for the time beside the moves.
	mostOnOneLine = 6
)

// table has pupils down and tasks across. Its order and its place outlast the dialog.
type table struct {
	sortedBy   int // 0 is the name, and from 1 the tasks
	descending bool
	row, task  int
	first      int // the first task on show, where there are more than fit
	behind     *game.Attempt

	kit     *control.Kit
	results *class.Results
	pupils  []class.Pupil
}

func (t *table) sort() {
	t.pupils = slices.Clone(t.results.Pupils)
	if t.sortedBy > 0 {
		slices.SortStableFunc(t.pupils, func(a, b class.Pupil) int { return a.Cells[t.sortedBy-1].Compare(b.Cells[t.sortedBy-1]) })
	}
	if t.descending {
		slices.Reverse(t.pupils)
	}
}

func (t *table) sortBy(column int) {
	t.sortedBy, t.descending = column, column == t.sortedBy && !t.descending
	t.sort()
	t.kit.Dialog().Refresh()
}

func (t *table) across() int { return min(len(t.results.Tasks), class.MostTasks) }

// cell returns where a task on show, or byName the name, stands in a row.
func (t *table) cell(row look.Box, task int) look.Box {
	name := row.W * nameGap
	if task == byName {
		return look.Box{X: row.X, Y: row.Y, W: name, H: row.H}
	}
	width := (row.W - name) / float32(t.across())
	return look.Box{X: row.X + name + float32(task-t.first)*width, Y: row.Y, W: width, H: row.H}
}

// rowIn returns the part of a width that the list gives to a row.
func (t *table) rowIn(b look.Box) look.Box { return look.Box{X: 12, Y: b.Y, W: b.W - 36, H: b.H} }

func (t *table) taskAt(b look.Box, x float32) int {
	for task := t.first; task < t.first+t.across(); task++ {
		if cell := t.cell(t.rowIn(b), task); x >= cell.X && x < cell.Right() {
			return task
		}
	}
	return byName
}

func (t *table) choose(task int) {
	t.task = min(max(task, 0), len(t.results.Tasks)-1)
	t.first = min(max(t.first, t.task-t.across()+1), t.task)
	t.kit.Dialog().Refresh()
}

// build returns the heading, the rows and a line of advice, and the rows again.
func (t *table) build(k *control.Kit, results *class.Results, replay func(class.Pupil, int)) ([]fyne.CanvasObject, fyne.Focusable) {
	if t.results == nil || len(results.Tasks) != len(t.results.Tasks) {
		*t = table{}
	}
	t.kit, t.results = k, results
	t.sort()
	heading := k.Pad(control.Tall(24), t.drawHeading)
	heading.OnPress = func(at fyne.Position) { t.sortBy(t.taskAt(look.Bounds(heading.Size()), at.X) + 1) }
	font := twoLines(k)
	if t.across() <= mostOnOneLine {
		font = k.Plain
	}
	var rows *control.List
	rows = k.List(listHeight(k, 58), font, func() int { return len(t.pupils) }, func(s *look.DrawList, b look.Box, row int) {
		t.drawRow(s, t.rowIn(look.Box{Y: b.Y, W: rows.Size().Width, H: b.H}), t.pupils[row], row == rows.Selected)
	})
	rows.Selected = min(t.row, len(t.pupils)-1)
	rows.OnPick = func(row int) {
		t.row = row
		if t.task >= 0 && t.task < len(results.Tasks) {
			replay(t.pupils[row], t.task)
		}
	}
	rows.Describe = func() string { return t.describe(t.pupils[rows.Selected]) }
	press, key := rows.OnPress, rows.OnKey
	rows.OnPress = func(at fyne.Position) {
		t.task = t.taskAt(look.Bounds(rows.Size()), at.X)
		press(at)
	}
	rows.OnKey = func(name fyne.KeyName) bool {
		switch name {
		case fyne.KeyLeft:
			t.choose(t.task - 1)
		case fyne.KeyRight:
			t.choose(t.task + 1)
		case fyne.KeyS:
			t.sortBy(t.task + 1)
		case fyne.KeyN:
			t.sortBy(0)
		default:
			return key(name)
		}
		return true
	}
	advice := look.NewPicture(func(s *look.DrawList, b look.Box) {
		s.Label(b, k.Say("class.advice"), k.Look.Plain(look.Small, k.Look.Muted))
	}).Sized(0, 18)
	return []fyne.CanvasObject{heading, rows, advice}, rows
}

// describe reads out a pupil's cell in the chosen task.
func (t *table) describe(pupil class.Pupil) string {
	k, task := t.kit, max(t.task, 0)
	parts := []string{pupil.Name, k.Say("title.task", "n", k.Number(task+1), "all", k.Number(len(pupil.Cells)))}
	if a := pupil.Cells[task].Game.Attempt; a == nil || !a.Solved() {
		parts = append(parts, k.Say("speech.unsolved"))
	} else if parts = append(parts, k.BigCount("count.moves", a.Made()), locale.Clock(a.Elapsed())); a.Assisted() {
		parts = append(parts, k.Say("games.assisted"))
	}
	return control.Phrase(parts...)
}

func (t *table) drawHeading(s *look.DrawList, b look.Box) {
	k := t.kit
	label := func(task int, text string, font look.Font) {
		cell := t.cell(t.rowIn(b), task)
		s.Label(cell, text, font)
		if task+1 != t.sortedBy {
			return
		}
		arrow := look.Box{X: cell.X + font.Width(text) + 2, W: 14, H: b.H}
		if task != byName {
			arrow.X = cell.Centre().X + font.Width(text)/2
		}
		s.Icon(arrow, map[bool]look.Icon{false: look.IconUp, true: look.IconDown}[t.descending], k.Look.Accent)
	}
	label(byName, k.Say("report.pupil"), k.Strong())
	for task := t.first; task < t.first+t.across(); task++ {
		label(task, strconv.Itoa(task+1), k.Strong().Centred())
	}
}

func (t *table) drawRow(s *look.DrawList, row look.Box, pupil class.Pupil, selected bool) {
	k, l := t.kit, t.kit.Look
	name := t.cell(row, byName)
	s.Text(name, k.Plain().Cut(pupil.Name, name.W-4), k.Plain())
	for task := t.first; task < t.first+t.across(); task++ {
		cell, a := t.cell(row, task), pupil.Cells[task].Game.Attempt
		if selected && task == t.task {
			s.Framed(cell.Inset(1, 0), 6, l.Board, l.Accent, 2)
		}
		if a == nil {
			s.Text(cell, "–", k.Muted().Centred())
			continue
		}
		moves, font, icon := k.BigNumber(a.Made()), k.Strong(), look.Icon("")
		switch minimum := t.results.Tasks[task].Minimum; {
		case !a.Solved():
			moves, font = moves+"…", k.Muted()
		case a.Assisted():
			icon = look.IconHint
		case minimum != nil && a.Made().Cmp(minimum) <= 0:
			icon = look.IconStar
		}
		count := look.Box{X: cell.X + 2, Y: cell.Y + 2, W: cell.W - 4, H: cell.H * 0.5}
		clock := look.Box{X: count.X, Y: count.Bottom() - 2, W: count.W, H: cell.H * 0.4}
		if t.across() <= mostOnOneLine {
			width := min(count.W/2, 52)
			count = look.Box{X: cell.Centre().X - width, Y: cell.Y, W: width, H: cell.H}
			clock = look.Box{X: cell.Centre().X, Y: cell.Y, W: width, H: cell.H}
		}
		count.W -= 12
		if icon != "" {
			s.Icon(look.Box{X: min(count.Centre().X+font.Width(moves)/2+1, count.Right()), Y: count.Y, W: 12, H: count.H}, icon, l.Gold)
		}
		s.Label(count, moves, font.Centred())
		s.Label(clock, locale.Clock(a.Elapsed()), l.Plain(11.5, l.Muted).Centred())
	}
}
