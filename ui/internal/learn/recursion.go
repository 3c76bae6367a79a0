package learn

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/recursion"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// stackRows is the most calls that are listed at once.
const stackRows = 6

type recursionView struct {
	*screen
	debugger
	puzzle game.Puzzle
	code   []codeLine
	tree   callTree
	way    lookup
	list   departure // the zero one unless a checked list is followed
	shown  *big.Int  // the moves of that list on the board
}

// StepKind is a way to go on from a call. The order is that of the tab's buttons.
type StepKind int

// The steps of a debugger.
const (
	StepInto StepKind = iota
	StepOver
	StepOut
)

func codeLanguages() []string { return []string{"", "python", "java", "go"} }

// recursionTab shows the algorithm, its call stack and its call tree.
func recursionTab(h *screen) Tab {
	r := &recursionView{screen: h}
	running := func() bool { return h.applies() && len(r.calls) > 0 }
	stack := h.Pad(func(float32) float32 { return float32(r.rows()+1)*r.rowHeight() + 10 }, r.drawStack)
	stack.OnPress = func(at fyne.Position) {
		r.choose(r.firstRow() + min(int((at.Y-4)/r.rowHeight()), r.rows()-1))
	}
	stack.OnKey = func(key fyne.KeyName) bool {
		by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
		r.choose(r.depth + by)
		return by != 0
	}
	languages := h.Choice(4, []string{h.Say("recursion.pseudo"), "Python", "Java", "Go"},
		func() int { return max(slices.Index(codeLanguages(), h.settings.Code), 0) },
		func(i int) {
			h.settings.Code = codeLanguages()[i]
			h.controller.Refresh()
		})
	listed := func() bool { return r.list.report != nil }
	lesson := h.Button(control.Face{Label: h.Say("recursion.lesson"), Icon: look.IconBook}, func() { h.controller.Run(controller.ShowGuide) })
	goThere := h.button("recursion.showCall", look.IconEye, func() { h.seek(r.list.index) })
	lesson.Tall, goThere.Tall = control.Tall(h.Height()-8), control.Tall(h.Height()-8)
	return Tab{
		Root: h.onlyFor(h.applies, "recursion.elsewhere",
			control.When(func() bool { return !listed() }, lesson),
			control.When(listed, h.Paragraph(r.finding, h.Plain), control.When(func() bool { return r.list.found() && r.shown.Cmp(r.list.index) != 0 }, goThere)),
			control.NewBlock(func(width float32) float32 { return float32(len(r.code))*r.listingFont(width).Leading() + 12 }, r.drawCode),
			control.When(running, h.Choice(3, []string{h.Say("recursion.into"), h.Say("recursion.over"), h.Say("recursion.out")}, func() int { return -1 }, func(i int) { r.step(StepKind(i)) }), stack),
			h.Figures(r.summary, h.small),
			control.When(func() bool { return r.tree.nodes != nil }, control.NewBlock(r.tree.height, func(s *look.DrawList, b look.Box) { r.tree.draw(s, b, h.Look, &r.debugger) })),
			control.When(func() bool { return r.puzzle.Rules.Pegs() == 3 }, languages,
				control.When(func() bool { return listing(h.settings.Code) != "" }, h.CopyButton(func() string { return source(r.code) })),
			),
		),
		Update: r.update, Step: r.step, CanStep: running, Leave: r.way.stop,
		Marks: func() game.Sizes {
			if !running() || listed() && r.shown.Cmp(r.index) != 0 {
				return 0
			}
			return r.calls[r.depth].Disks
		},
	}
}

func (r *recursionView) update(m Moment) {
	r.puzzle = m.Puzzle
	if !r.applies() {
		return
	}
	if m.Report != nil {
		r.followList(m)
	} else {
		r.list = departure{}
		r.follow(m)
	}
	if r.plan == nil {
		r.way.await(r.Loop, m.Solver, m.Position)
	}
	r.tree.follow(r.plan)
	text := listing(r.settings.Code)
	if m.Puzzle.Rules.Pegs() > 3 {
		text = r.Say("recursion.splitCode")
	} else if text == "" {
		text = r.Say("recursion.code")
	}
	r.code = program(text, m.Puzzle)
}

func (r *recursionView) choose(depth int) {
	if depth != r.depth && depth >= 0 && depth < len(r.calls) {
		r.depth = depth
		r.controller.Refresh()
	}
}

func (r *recursionView) step(kind StepKind) {
	if kind == StepInto && r.depth+1 < len(r.calls) {
		r.choose(r.depth + 1)
		return
	}
	to := r.over()
	if kind == StepOut {
		to = r.out()
	}
	switch {
	case r.list.report == nil:
		r.controller.Do(controller.Command{ID: controller.Advance, Plan: r.plan, From: r.index, To: to})
	case to.Cmp(r.list.index) > 0: // As at a breakpoint.
		r.seek(r.list.index)
	default:
		r.seek(to)
	}
}

func (r *recursionView) summary() string {
	switch {
	case r.plan == nil:
		return r.Say("review.waiting")
	case r.index.Cmp(r.plan.Len()) == 0:
		return r.Say("recursion.done")
	case len(r.calls) == 0:
		return r.Say("recursion.searched")
	case r.puzzle.Rules.Pegs() == 3:
		return ""
	}
	call := r.calls[r.depth]
	if call.Disks.Len() == 1 {
		return r.Say("recursion.single")
	}
	first := r.plan.Stack(call.Begin)
	parked := first[slices.IndexFunc(first, func(c solve.Call) bool { return c.Disks == call.Disks })+1]
	return r.Say("recursion.split", "disks", r.Number(call.Disks.Len()), "k", r.Number(parked.Disks.Len()), "peg", parked.To.String())
}

func superscript(n int) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(n))
}

func (r *recursionView) codeFont() look.Font { return r.Look.Mono(look.Small+1, r.Look.Text) }

// listingFont makes the longest line fill a width.
func (r *recursionView) listingFont(width float32) look.Font {
	font := r.Look.Mono(16.5, r.Look.Text)
	for _, line := range r.code {
		font = font.Fit(line.text, width-24)
	}
	return font
}

func (r *recursionView) drawCode(s *look.DrawList, b look.Box) {
	l, font := r.Look, r.listingFont(b.W)
	s.Framed(b, 10, l.Card, l.Line, 1)
	row := look.Box{X: 4, Y: 6, W: b.W - 8, H: font.Leading()}
	for _, line := range r.code {
		if len(r.calls) > 0 && line.step == r.calls[r.depth].Step {
			s.Rect(row, 4, look.Mix(l.Card, l.Accent, 0.2))
			s.Rect(look.Box{X: row.X, Y: row.Y, W: 4, H: row.H}, 2, l.Accent)
		}
		s.Text(row.Inset(8, 0), line.text, font)
		row.Y += row.H
	}
}

func (r *recursionView) rowHeight() float32 { return r.codeFont().Leading() + 3 }
func (r *recursionView) rows() int          { return min(r.puzzle.Disks(), stackRows) }

func (r *recursionView) firstRow() int {
	return max(min(r.depth-stackRows/2, len(r.calls)-stackRows), 0)
}

// drawStack lists the calls, outermost first, each with three pips for its steps.
func (r *recursionView) drawStack(s *look.DrawList, b look.Box) {
	l := r.Look
	s.Framed(b, 10, l.Card, l.Line, 1)
	row := look.Box{X: 4, Y: 4, W: b.W - 8, H: r.rowHeight()}
	for depth := r.firstRow(); depth < min(r.firstRow()+r.rows(), len(r.calls)); depth++ {
		call, font := r.calls[depth], r.codeFont()
		if depth == r.depth {
			s.Framed(row, 6, look.Mix(l.Card, l.Accent, 0.2), l.Accent, 1.5)
		} else if depth > r.depth {
			font.Colour = l.Muted
		}
		s.Text(look.Box{X: row.X, Y: row.Y, W: 24, H: row.H}, strconv.Itoa(depth+1), r.small().Trailing())
		indent := 32 + 5*float32(depth-r.firstRow())
		s.Label(look.Box{X: row.X + indent, Y: row.Y, W: row.W - indent - 48, H: row.H}, callText(call), font)
		for step := range 3 {
			r.drawPip(s, fyne.NewPos(row.Right()-38+13*float32(step), row.Centre().Y), recursion.Progress(cmp.Compare(step, call.Step)))
		}
		row.Y += row.H
	}
	r.drawKey(s, look.Box{X: 10, Y: b.H - row.H - 3, W: b.W - 20, H: row.H})
}

// drawKey says what the pips mean.
func (r *recursionView) drawKey(s *look.DrawList, b look.Box) {
	const pipRoom = 22
	s.Rect(look.Box{X: b.X, Y: b.Y, W: b.W, H: 1}, 0, r.Look.Line)
	words := []string{r.Say("recursion.threeSteps"), r.Say("recursion.stepDone"), r.Say("recursion.stepNow"), r.Say("recursion.stepToCome")}
	font := r.small().Fit(strings.Join(words, ""), b.W-3*pipRoom)
	for i, word := range words {
		if i > 0 {
			r.drawPip(s, fyne.NewPos(b.X+pipRoom-9, b.Centre().Y), recursion.StepDone+recursion.Progress(i-1))
			b.X += pipRoom
		}
		s.Text(b, word, font)
		b.X += font.Width(word)
	}
}

func (h *screen) drawPip(s *look.DrawList, at fyne.Position, p recursion.Progress) {
	switch pip := look.Around(at, 9, 9); p {
	case recursion.StepNow:
		s.Rect(pip, 5, h.Look.Accent)
	case recursion.StepDone:
		s.Icon(pip.Inset(-2, -2), look.IconTick, h.Look.Muted)
	default:
		s.Framed(pip, 5, look.Colour{}, h.Look.Muted, 1)
	}
}

func callText(c solve.Call) string {
	var spare strings.Builder
	for _, peg := range c.Spare {
		spare.WriteString(peg.String())
	}
	return fmt.Sprintf("hanoi(%d, %v, %v, %s)", c.Disks.Len(), c.From, c.To, spare.String())
}
