package learn

import (
	"math/big"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game/solve"
	"hanoi/ui/internal/look"
)

const longestTree = 33 // moves; past that the leaves would touch

// callTree is every call of a short plan.
type callTree struct {
	plan   *solve.Plan
	nodes  []callNode
	levels int
}

type callNode struct {
	begin, end   int64
	depth, disks int
	parent       int // index in nodes; its own for an outermost call
}

func (t *callTree) follow(plan *solve.Plan) {
	if plan == t.plan {
		return
	}
	*t = callTree{plan: plan}
	if plan == nil || plan.Len().Cmp(big.NewInt(longestTree)) > 0 {
		return
	}
	for k := range plan.Len().Int64() {
		parent := len(t.nodes)
		for depth, call := range plan.Stack(big.NewInt(k)) {
			at := slices.IndexFunc(t.nodes, func(n callNode) bool { return n.depth == depth && n.begin == call.Begin.Int64() })
			if at < 0 {
				at, t.nodes = len(t.nodes), append(t.nodes, callNode{call.Begin.Int64(), call.End.Int64(), depth, call.Disks.Len(), parent})
			}
			parent, t.levels = at, max(t.levels, depth+1)
		}
	}
}

// dot returns the size of a call: as large as the leaves have room for at a width.
func (t *callTree) dot(width float32) float32 {
	return look.Clamp(1.5*width/float32(t.plan.Len().Int64()), 17, 27)
}

func (t *callTree) height(width float32) float32 { return float32(t.levels) * (t.dot(width) + 6) }

// draw places each call over the moves that it makes. Calls that have returned are hollow.
func (t *callTree) draw(s *look.DrawList, b look.Box, l *look.Look, d *debugger) {
	moves, now := float32(t.plan.Len().Int64()), d.index.Int64()
	size := t.dot(b.W)
	at := func(n callNode) fyne.Position {
		return fyne.NewPos(5+(b.W-10)*float32(n.begin+n.end)/(2*moves), (float32(n.depth)+0.5)*(size+6))
	}
	open := func(n callNode) bool { return n.begin <= now && now < n.end && n.depth <= d.depth }
	for _, n := range t.nodes {
		if open(n) {
			s.Line(at(t.nodes[n.parent]), at(n), 3, l.Accent)
		} else {
			s.Line(at(t.nodes[n.parent]), at(n), 1.2, l.Line)
		}
	}
	for _, n := range t.nodes {
		dot, font := look.Around(at(n), size, size), look.Font{Size: 0.65 * size, Bold: true, Colour: look.Ink()}
		if open(n) && n.depth == d.depth {
			s.Framed(dot.Inset(-4, -4), size, l.Panel, l.Text, 2)
		}
		if n.end <= now {
			s.Framed(dot, size, l.Panel, l.Line, 1.2)
			font.Colour = l.Muted
		} else {
			s.Rect(dot, size, look.Spectrum(n.disks))
		}
		s.Text(dot, strconv.Itoa(n.disks), font.Centred())
	}
}
