package dialogs

import (
	"context"
	"math/big"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/loop"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// The chooser's moving pictures.
const (
	sampleFrame = 40 * time.Millisecond
	sampleMove  = 800 * time.Millisecond
	sampleRest  = 2 // moves' time at the goal, before it starts again
	sampleDisks = 3
)

const tilesAcross = 5

// Chooser offers the rule sets, and the other ways to a puzzle.
type Chooser struct {
	Controller *controller.Controller

	kit     *control.Kit
	current game.Puzzle
	classic game.Rules // with the pegs that its tile shows
	resting game.Rules // what that tile shows unless a number of pegs is pointed at
	pointed game.Rules // whose rule is in words
	tiles   []*control.Button
	plans   map[game.Rules]*solve.Plan
	began   time.Time
	beat    loop.Alarm
}

// groups sorts the rule sets by what they change: the pegs, the routes or the disks.
func groups() (pegs, routes, disks []game.Rules) {
	for _, r := range game.AllRules() {
		switch {
		case !r.EveryRoute():
			routes = append(routes, r)
		case !r.SortedStacks() || r.Alternating():
			disks = append(disks, r)
		default:
			pegs = append(pegs, r)
		}
	}
	slices.SortStableFunc(routes, func(a, b game.Rules) int { return a.Pegs() - b.Pegs() })
	return pegs, routes, disks
}

// Show opens the dialog.
func (c *Chooser) Show(k *control.Kit) {
	pegs, routes, disks := groups()
	c.current = c.Controller.View().Puzzle
	c.current.Rules = c.current.Rules.Usual()
	c.resting = pegs[max(slices.Index(pegs, c.current.Rules), 0)]
	c.kit, c.classic, c.pointed = k, c.resting, c.current.Rules
	heading := func(id string) fyne.CanvasObject { return k.Caption(control.Fixed(k.Say(id)), k.Muted) }
	row := func(group []game.Rules) fyne.CanvasObject {
		grid := control.Grid(tilesAcross)
		for i := range group {
			grid.Objects = append(grid.Objects, c.tile(&group[i]))
		}
		return grid
	}
	instead := func(id controller.CommandID, icon look.Icon) *control.Button {
		return k.Button(control.Face{Label: k.Say("button." + string(id)), Icon: icon}, func() {
			k.CloseDialog()
			c.Controller.Run(id)
		})
	}
	words := control.NewBlock(control.Tall(tileHeight), c.drawWords)
	top := control.Spans(tilesAcross, []int{1, 1, 3}, c.tile(&c.classic), control.Column(heading("puzzle.pegs"), c.pegCount(pegs)), words)
	if look.Compact() { // A finger points at nothing, so the rule waits for the board.
		top = control.Column(top.Objects[0], top.Objects[1])
	}
	d := k.Open(k.Say("puzzle.choose"), 860, control.Column(
		heading("puzzle.routes"), row(routes), heading("puzzle.disks"), row(disks),
	), instead(controller.ChooseScramble, look.IconShuffle), instead(controller.Editor, look.IconPencil), instead(controller.Code, look.IconKey), control.Spacer(), k.Cancel())
	d.Pin(top)
	d.Columns, d.OnClose = tilesAcross, c.beat.Stop
	k.Canvas.Focus(c.tiles[slices.IndexFunc(c.tiles, func(tile *control.Button) bool { return tile.Face().Chosen })])
	c.kit.Loop.Background(func(ctx context.Context) func() {
		plans := map[game.Rules]*solve.Plan{}
		for _, rules := range game.AllRules() {
			plans[rules], _ = solve.Shortest(ctx, sample(rules), nil) // Without one, the picture stands still.
		}
		return func() { c.animate(d, plans) }
	})
}

func sample(rules game.Rules) game.Puzzle {
	puzzle, _ := rules.Standard(min(sampleDisks+rules.Pegs()/5, max(rules.OpeningDisks(), 2)))
	return puzzle
}

func (c *Chooser) animate(d *control.Dialog, plans map[game.Rules]*solve.Plan) {
	c.plans, c.began = plans, c.kit.Loop.Now()
	if c.kit.Dialog() == d && !c.kit.Look.Still {
		c.beat.Repeat(c.kit.Loop, sampleFrame, func() {
			for _, tile := range c.tiles {
				tile.Refresh()
			}
		})
	}
}

func (c *Chooser) choose(rules game.Rules) {
	disks := rules.OpeningDisks()
	if rules == c.current.Rules {
		disks = min(c.current.Disks(), rules.MaxDisks())
	}
	puzzle, _ := rules.Standard(disks)
	c.Controller.Do(controller.OpenPuzzle(puzzle))
}

func (c *Chooser) point(rules game.Rules) {
	if d := c.kit.Dialog(); d != nil {
		c.pointed = rules
		d.Refresh()
	}
}

func (c *Chooser) pegCount(all []game.Rules) fyne.CanvasObject {
	var labels []string
	for _, rules := range all {
		labels = append(labels, strconv.Itoa(rules.Pegs()))
	}
	choice := c.kit.Choice(map[bool]int{false: 2, true: len(all)}[look.Compact()], labels, func() int { return slices.Index(all, c.current.Rules) }, func(i int) { c.choose(all[i]) })
	for i, button := range choice.Objects {
		button.(*control.Button).OnPoint = func() {
			c.classic = all[i]
			c.point(all[i])
		}
	}
	return choice
}

const tileHeight = 102

func (c *Chooser) tile(rules *game.Rules) *control.Button {
	k := c.kit
	tile := k.Button(control.Face{Label: k.Words().Rules(*rules), Chosen: *rules == c.current.Rules}, func() { c.choose(*rules) })
	tile.Tall, tile.OnPoint = control.Tall(tileHeight), func() {
		c.classic = c.resting
		c.point(*rules)
	}
	tile.Narrowest = 140
	tile.Describe = func() string { return k.Words().Rules(*rules) }
	tile.Content = func(s *look.DrawList, b look.Box) {
		c.picture(*rules, look.Box{X: 5, Y: 5, W: b.W - 10, H: b.H - 32}).DrawSample(s)
		s.Label(look.Box{X: 4, Y: b.H - 27, W: b.W - 8, H: 24}, k.Words().Rules(*rules), k.Strong().Centred())
	}
	c.tiles = append(c.tiles, tile)
	return tile
}

// picture shows this moment of a small puzzle's solution, or its middle if motion is reduced.
func (c *Chooser) picture(rules game.Rules, b look.Box) board.Mini {
	m, plan := board.Mini{Box: b, Look: c.kit.Look, Rules: rules, Position: sample(rules).Start}, c.plans[rules]
	if plan == nil {
		return m
	}
	passed, moves := c.kit.Loop.Now().Sub(c.began), plan.Len().Int64()
	k := big.NewInt(int64(passed/sampleMove) % (moves + sampleRest))
	if move, moving := plan.Move(k); m.Look.Still {
		k.SetInt64(moves / 2)
	} else if moving {
		m.Move, m.Flown = move, float32(passed%sampleMove)/float32(sampleMove)
	}
	m.Position = plan.At(k)
	return m
}

func (c *Chooser) drawWords(s *look.DrawList, b look.Box) {
	k, id := c.kit, c.pointed.MessageID()
	s.Rect(b, 10, k.Look.Board)
	line := look.Box{X: 14, Y: 8, W: b.W - 28, H: 24}
	s.Label(line, k.Words().Rules(c.pointed), k.Strong())
	line.Y += line.H
	rule, goal := k.Plain(), k.Look.Plain(look.Body, k.Look.Gold)
	for rule.Size > 9 && line.Y+rule.Height(k.Say("rule."+id), line.W)+goal.Height(k.Say("goal."+id), line.W) > b.H-4 {
		rule.Size, goal.Size = rule.Size-1, goal.Size-1
	}
	line.Y += s.Paragraph(line, k.Say("rule."+id), rule)
	s.Paragraph(line, k.Say("goal."+id), goal)
}
