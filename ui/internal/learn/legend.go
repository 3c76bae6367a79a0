package learn

import (
	"fmt"
	"math/big"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/loop"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	legendBegan   = "1883-01-01" // the year of Lucas's puzzle
	universeYears = 13_800_000_000
)

// temple is the legend's tower: 64 disks, and one move a second.
type temple struct {
	plan   *solve.Plan
	jumped big.Int // seconds
}

func newTemple() *temple {
	puzzle, _ := game.AllRules()[0].Standard(game.MaxDisks)
	return &temple{plan: solve.New(puzzle).Plan(puzzle.Start)}
}

// made counts the moves from one time to another. A Duration would overflow at 292 years.
func (t *temple) made(since, now time.Time) *big.Int {
	made := new(big.Int).Add(big.NewInt(max(now.Unix()-since.Unix(), 0)), &t.jumped)
	if made.Cmp(t.plan.Len()) > 0 {
		return t.plan.Len()
	}
	return made
}

type legend struct {
	*screen
	*temple
	moves *big.Int
	beat  loop.Alarm
}

// legendTab shows the 64 golden disks as they would stand now.
func legendTab(h *screen) Tab {
	g := &legend{screen: h, temple: newTemple()}
	date, refused := h.Field(legendBegan), ""
	date.SetText(g.since().Format(time.DateOnly))
	date.OnEnter = func() {
		text := strings.TrimSpace(date.Text)
		if day, err := time.ParseInLocation(time.DateOnly, text, time.Local); err != nil || day.After(h.Loop.Now()) {
			refused = h.Say("legend.badDate")
		} else {
			refused, h.settings.LegendSince = "", text
			g.jumped.SetInt64(0)
		}
		h.controller.Refresh()
	}
	jump := func(id string, seconds *big.Int) fyne.CanvasObject {
		return h.button("legend."+id, "", func() {
			g.jumped.Add(&g.jumped, seconds)
			h.controller.Refresh()
		})
	}
	years := func(n int64) *big.Int { return big.NewInt(n * secondsPerYear) }
	live := control.Column(
		control.NewBlock(func(width float32) float32 { return min(width*0.56, 300) }, g.drawTemple),
		control.NewBlock(func(float32) float32 { return h.Strong().Leading() + 2*h.small().Leading() }, g.drawFigures),
	)
	var tick func()
	tick = func() {
		g.moves = g.made(g.since(), h.Loop.Now())
		g.beat.Set(h.Loop, time.Second-time.Duration(h.Loop.Now().Nanosecond()), func() {
			tick()
			live.Refresh()
		})
	}
	return Tab{
		Root: control.Column(
			live,
			control.Grid(2, jump("year", years(1)), jump("million", years(1e6)), jump("universe", years(universeYears)), jump("end", g.plan.Len())),
			control.When(func() bool { return g.jumped.Sign() > 0 }, h.button("legend.now", look.IconUndo, func() {
				g.jumped.SetInt64(0)
				h.controller.Refresh()
			})),
			h.Paragraph(control.Fixed(h.Say("legend.since")), h.small),
			h.Row(date, h.Button(control.Face{Icon: look.IconTick}, date.OnEnter)),
			h.Paragraph(func() string { return refused }, h.Warning),
		),
		Update: func(Moment) { tick() },
		Leave:  g.beat.Stop,
	}
}

func (g *legend) since() time.Time {
	day, err := time.ParseInLocation(time.DateOnly, g.settings.LegendSince, time.Local)
	if err != nil {
		day, _ = time.ParseInLocation(time.DateOnly, legendBegan, time.Local)
	}
	return day
}

func (g *legend) drawTemple(s *look.DrawList, b look.Box) {
	s.Rect(b, 10, look.Dark().Window)
	board.Mini{Box: b.Inset(8, 10), Look: g.Look, Rules: g.plan.Rules(), Position: g.plan.At(g.moves), Golden: true}.Draw(s)
}

func (g *legend) drawFigures(s *look.DrawList, b look.Box) {
	line := look.Box{W: b.W, H: g.Strong().Leading()}
	s.Counter(line, g.BigCount("count.moves", g.moves), g.Strong())
	line.Y, line.H = line.Bottom(), g.small().Leading()
	left := new(big.Int).Sub(g.plan.Len(), g.moves)
	if left.Sign() == 0 {
		s.Label(line, g.Say("legend.over"), g.small())
		return
	}
	years, rest := left.QuoRem(left, big.NewInt(secondsPerYear), new(big.Int))
	seconds := int(rest.Int64())
	s.Counter(line, g.Say("legend.left", "time", g.BigCount("time.years", years)), g.small())
	line.Y = line.Bottom()
	s.Counter(line, fmt.Sprintf("%s, %d:%02d:%02d", g.Count("time.days", seconds/secondsPerDay), seconds/3600%24, seconds/60%60, seconds%60), g.small())
}
