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
	l, unit := h.status.Kit.Look, board.Unit(b)
	area := look.Box{X: 26 * unit, Y: 12 * unit, W: b.W - 52*unit, H: board.Headroom(b) - 12*unit}
	if ghost := h.status.Stage.Ghost; ghost != nil {
		area.W = drawGhost(s, board.Mini{Look: l, Rules: h.status.Puzzle.Rules, Position: ghost.Position, Move: ghost.Move, Flown: ghost.Flown}, area) - 16*unit - area.X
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
	par := h.status.Stage.Par && h.status.Playback == nil && h.status.Minimum != nil
	switch {
	case par:
		h.drawPar(s, second, small)
	case h.status.Stage.Checkpoints != nil:
		h.drawRoad(s, second)
	default:
		s.Counter(second, details, small)
	}
	below := second
	if details != "" || par || h.status.Stage.Checkpoints != nil {
		below.Y = second.Bottom()
	}

	font, icon := l.Plain(17*unit, l.Muted), message.Icon
	switch message.Tone {
	case Advice:
		font = l.Bold(17*unit, l.Accent)
	case Refusal:
		font, icon = l.Bold(17*unit, l.Refusal), look.IconRefusal
	case Quiet:
	}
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

// mostPips is the longest way whose moves are counted off one by one.
const mostPips = 21

// drawPar shows the moves that count against the minimum, and the stars that are still to be had.
func (h *HUD) drawPar(s *look.DrawList, line look.Box, font look.Font) {
	l, result, minimum := h.status.Kit.Look, h.status.Result, h.status.Minimum
	made, wanted, starSize := float32(result.Counted().Int64()), float32(minimum.Int64()), line.H
	label := h.status.Kit.Say("status.par", "made", h.status.Kit.BigNumber(result.Counted()), "minimum", h.status.Kit.BigNumber(minimum))
	room := line.W - max(3*starSize, font.Width(h.status.Stage.Details)) - 12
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
	if rule := h.status.Stage.Details; rule != "" {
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
func drawGhost(s *look.DrawList, ghost board.Mini, area look.Box) float32 {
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
