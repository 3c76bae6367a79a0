package chrome

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/board"
	"hanoi/ui/internal/look"
)

// HUD sets the counter, the figures and the message in the board's headroom.
type HUD struct {
	look.Picture
	status Status
}

// NewHUD returns a HUD that must be given a status before it is laid out.
func NewHUD() *HUD {
	h := &HUD{}
	h.Init(h, h.draw)
	return h
}

// Set shows a status.
func (h *HUD) Set(status Status) {
	h.status = status
	h.Refresh()
}

// draw puts the message at the right if it fits there, and otherwise underneath, in place of the rule, unless it is idle talk.
func (h *HUD) draw(s *look.DrawList, b look.Box) {
	if look.Compact() {
		h.drawCompact(s, b)
		return
	}
	l, unit := h.status.Kit.Look, board.Unit(b)
	area := look.Box{X: 26 * unit, Y: 12 * unit, W: b.W - 52*unit, H: board.Headroom(b) - 12*unit}
	if h.status.Stage.Ghost != nil {
		area.W = h.drawGhost(s, area) - 16*unit - area.X
	}
	headline, details, message := h.status.headline(), h.status.details(), h.status.message()

	large, small := l.Bold(29*unit, l.Text), l.Plain(15.5*unit, l.Muted)
	first := look.Box{X: area.X, Y: area.Y, W: area.W, H: area.H * 0.46}
	second := look.Box{X: area.X, Y: first.Bottom(), W: area.W, H: area.H * 0.25}
	behind := func(line look.Box, width float32) { // A zoomed table can reach up here.
		line.W = min(width, line.W)
		if h.status.Settings.Table && width > 0 {
			drawHaze(s, line, l.Board, unit)
		}
	}
	behind(first, large.CounterWidth(headline))
	behind(second, small.CounterWidth(details))
	s.Counter(first, headline, large)
	below, charted := second, h.drawProgress(s, second, small)
	if !charted {
		s.Counter(second, details, small)
	}
	if details != "" || charted {
		below.Y = second.Bottom()
	}

	font, icon := message.style(l, 17*unit)
	indent := float32(0)
	if icon != "" {
		indent = font.Size * 1.6
	}
	line, rule := first, h.status.Rule()
	if needed := font.Width(message.Text) + indent; needed+large.CounterWidth(headline)+32*unit <= area.W {
		line.X, line.W = area.Right()-needed, needed+1
	} else if rule != "" && message.Tone == Quiet && h.status.Note.Text == "" && icon == "" {
		message.Text = ""
	} else if message.Text != "" {
		line = below
	}
	if line != below {
		behind(below, small.Width(rule))
		drawFitted(s, below, rule, small)
	}
	behind(line, font.Width(message.Text)+indent)
	if icon != "" {
		s.Icon(look.Box{X: line.X, Y: line.Y - 8, W: font.Size * 1.25, H: line.H + 16}, icon, font.Colour)
	}
	line.X, line.W = line.X+indent, line.W-indent
	drawFitted(s, line, message.Text, font)
}

// drawCompact puts the progress beside the counter, and wraps all words beneath. A low board has room for the rule or the message.
func (h *HUD) drawCompact(s *look.DrawList, b look.Box) {
	const margin, tall = 10, 400
	l, headline, details, message := h.status.Kit.Look, h.status.headline(), h.status.details(), h.status.message()
	line, large, small := look.Box{X: margin, Y: 4, W: b.W - 2*margin, H: 28}, l.Bold(21, l.Text), l.Plain(look.LeastType, l.Muted)
	write := func(text string, font look.Font, icon look.Icon) {
		if text == "" {
			return
		}
		indent := float32(0)
		if icon != "" {
			indent = 24
			s.Icon(look.Box{X: line.X, Y: line.Bottom(), W: 19, H: 19}, icon, font.Colour)
		}
		for _, words := range font.WrapCounter(text, line.W-indent) {
			line.Y, line.H = line.Bottom(), 18
			if h.status.Settings.Table || b.H < tall && line.Y > board.Headroom(b) { // Pegs may reach up here.
				s.Rect(look.Box{X: line.X + indent - 3, Y: line.Y, W: font.CounterWidth(words) + 6, H: line.H}, 4, look.Fade(l.Board, 0.75))
			}
			s.Counter(look.Box{X: line.X + indent, Y: line.Y, W: line.W, H: line.H}, words, font)
		}
	}
	if h.status.Stage.Ghost != nil {
		line.W = h.drawGhost(s, look.Box{X: line.X, Y: 6, W: line.W - 8, H: 56}) - 2*margin
	}
	large = large.Fit(headline, line.W)
	if used := large.CounterWidth(headline) + 12; used > line.W+12 {
		line.H = 0
		write(headline, large, "")
	} else if s.Counter(line, headline, large); !h.drawProgress(s, look.Box{X: line.X + used, Y: line.Y + 5, W: line.W - used, H: 20}, small) && used+small.CounterWidth(details) <= line.W {
		s.Counter(line, details, small.Trailing())
		details = ""
	}
	write(details, small, "")
	font, icon := message.style(l, look.LeastType)
	rule := h.status.Rule()
	if idle := message.Tone == Quiet && h.status.Note.Text == "" && icon == ""; b.H < tall && rule != "" && (idle || message.Text == "") {
		message.Text = ""
	} else if b.H < tall {
		rule = ""
	}
	write(rule, small, "")
	write(message.Text, font, icon)
}

// style returns a note's type and its icon.
func (n Note) style(l *look.Look, size float32) (look.Font, look.Icon) {
	switch n.Tone {
	case Advice:
		return l.Bold(size, l.Accent), n.Icon
	case Refusal:
		return l.Bold(size, l.Refusal), look.IconRefusal
	default:
		return l.Plain(size, l.Muted), n.Icon
	}
}

// drawProgress charts the moves against the minimum or along the course's road, and reports whether the mode has either.
func (h *HUD) drawProgress(s *look.DrawList, line look.Box, font look.Font) bool {
	switch {
	case h.status.Stage.Par && h.status.Playback == nil && h.status.Minimum != nil:
		h.drawPar(s, line, font)
	case h.status.Stage.Checkpoints != nil:
		h.drawRoad(s, line)
	default:
		return false
	}
	return true
}

// mostPips is the longest way whose moves are counted off one by one.
const mostPips = 21

// drawPar shows the moves that count against the minimum, and the stars that are still to be had.
func (h *HUD) drawPar(s *look.DrawList, line look.Box, font look.Font) {
	l, result, minimum := h.status.Kit.Look, h.status.Result, h.status.Minimum
	made, wanted, starSize := float32(result.Counted().Int64()), float32(minimum.Int64()), line.H
	label := h.status.Kit.Say("status.par", "made", h.status.Kit.BigNumber(result.Counted()), "minimum", h.status.Kit.BigNumber(minimum))
	rule := h.status.Stage.Details
	if look.Compact() { // There it has a line of its own.
		rule = ""
	}
	room := line.W - max(3*starSize, font.Width(rule)) - 12
	pitch := min(line.H*0.95, room/wanted)
	width := wanted * pitch
	if wanted <= mostPips && pitch >= 11 {
		for i := range int(wanted) {
			pip, fill := look.Around(fyne.NewPos(line.X+(float32(i)+0.4)*pitch, line.Centre().Y), pitch*0.72, pitch*0.72), look.Colour{}
			if float32(i) < made {
				fill = l.Text
			}
			s.Framed(pip, pitch, fill, l.Text, 1.5)
		}
	} else {
		bar := look.Box{X: line.X, Y: line.Centre().Y - 6, W: max(min(200, room-font.CounterWidth(label)-10), 12), H: 12}
		s.Framed(bar, 6, look.Colour{}, l.Text, 1.5)
		s.Rect(look.Box{X: bar.X, Y: bar.Y, W: bar.W * min(made/wanted, 1), H: bar.H}, 6, l.Text)
		s.Counter(look.Box{X: bar.Right() + 10, Y: line.Y, W: room, H: line.H}, label, font)
		width = bar.W + 10 + font.CounterWidth(label)
	}
	if h.status.Stage.Details != "" {
		s.Label(look.Box{X: line.X + width + 8, Y: line.Y, W: line.W - width - 8, H: line.H}, rule, l.Bold(font.Size, l.Text))
		return
	}
	for i := range 3 {
		s.Star(look.Box{X: line.X + width + 8 + float32(i)*starSize, Y: line.Y, W: starSize, H: line.H}, i < result.Stars(), l.Muted)
	}
}

// drawRoad shows how far a tower of the course has come, with its large disks' moves on the way.
func (h *HUD) drawRoad(s *look.DrawList, line look.Box) {
	l, moves, whole := h.status.Kit.Look, float32(h.status.Result.Moves.Int64()), float32(int(1)<<h.status.Puzzle.Disks()-1)
	road := look.Box{X: line.X, Y: line.Centre().Y - 4, W: line.W - line.H/2, H: 8}
	at := func(move float32) look.Box {
		return look.Around(fyne.NewPos(road.X+road.W*move/whole, line.Centre().Y), line.H*1.1, line.H*1.1)
	}
	s.Rect(road, 4, look.Fade(l.Muted, 0.3))
	s.Rect(look.Box{X: road.X, Y: road.Y, W: road.W * moves / whole, H: road.H}, 4, l.Accent)
	for _, checkpoint := range h.status.Stage.Checkpoints {
		mark, rim := at(float32(checkpoint.Move)), l.Line
		if moves >= float32(checkpoint.Move) {
			rim = l.Accent
		}
		s.Framed(mark, mark.H/2, look.Spectrum(checkpoint.Disk), rim, 2)
		s.Text(mark, strconv.Itoa(checkpoint.Disk), look.Font{Size: mark.H * 0.6, Bold: true, Colour: look.Ink()}.Centred())
	}
	s.Framed(at(whole), line.H, l.Card, l.Line, 2)
	s.Icon(at(whole).Inset(4, 4), look.IconStar, l.Gold)
}

// drawHaze pales what lies behind a line of text, and fades out so that it shows no edge on the sky.
func drawHaze(s *look.DrawList, line look.Box, c look.Colour, unit float32) {
	for layer := range 8 {
		box := line.Inset((2-2.5*float32(layer))*unit, (7-1.5*float32(layer))*unit)
		s.Rect(box, box.H/2, look.Fade(c, 0.16-0.018*float32(layer)))
	}
}

// drawGhost draws a rival's board at the right of an area, and returns its left edge.
func (h *HUD) drawGhost(s *look.DrawList, area look.Box) float32 {
	rival := h.status.Stage.Ghost
	ghost := board.Mini{Look: h.status.Kit.Look, Rules: h.status.Puzzle.Rules, Position: rival.Position, Move: rival.Move, Flown: rival.Flown}
	card := look.Box{Y: area.Y, W: min(area.H*2.6, area.W*0.45), H: area.H}
	card.X = area.Right() - card.W + 12
	s.Framed(card, 10, ghost.Look.Card, ghost.Look.Line, 1)
	s.Icon(look.Box{X: card.X + 6, Y: card.Y + 6, W: 18, H: 18}, look.IconGhost, ghost.Look.Muted)
	ghost.Box = look.Box{X: card.X + 24, Y: card.Y + card.H*0.24, W: card.W - 34, H: card.H*0.76 - 8}
	ghost.Draw(s)
	return card.X
}

// drawFitted shrinks a line a little to fit, and wraps it rather than shrink it a lot.
func drawFitted(s *look.DrawList, line look.Box, text string, font look.Font) {
	if fitted := font.Fit(text, line.W); fitted.Size >= font.Size*0.85 {
		s.Text(line, text, fitted)
		return
	}
	font.Size *= 0.85
	line.Y += (line.H - font.Leading()) / 2
	s.Paragraph(line, text, font)
}
