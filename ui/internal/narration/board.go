package narration

import (
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/internal/wording"
)

// fastestSpoken is the most moves a second that a playback may make and still be read out.
const fastestSpoken = 1

// boardState is what the player has been told of the scene.
type boardState struct {
	heading      string
	puzzle       game.Puzzle
	position     game.Position
	held, cursor play.MaybePeg
	playback     *play.Playback
	playing      bool
	speed        float64
	searching    bool
	remark       string
	level        string
	card         []string
	notice       string
}

func stateOf(s Scene) boardState {
	b := boardState{
		heading: s.Heading(), puzzle: s.Puzzle, position: s.Position, held: s.Held, cursor: s.Cursor, playback: s.Playback,
		searching: s.SlowSearch, remark: s.Remark(), level: s.Level, card: s.Card, notice: s.Notice,
	}
	if p := s.Playback; p != nil {
		b.playing, b.speed = p.Playing(), p.Speed()
	}
	return b
}

// ReadBoard says where every disk is, and the counts.
func (n *Narrator) ReadBoard() {
	if s := n.scene; s.Level != "" {
		n.Tell(s.Level)
	} else {
		n.Tell(n.holding(s), n.Words().Position(s.Position), s.Figures())
	}
}

// ReadGoal says where every disk is to go, and by what rule.
func (n *Narrator) ReadGoal() {
	s := n.scene
	rules := s.Puzzle.Rules
	n.Tell(n.goal(s), n.Words().Rule(rules), n.disks(rules), n.Words().Board(s.Puzzle))
}

// disks explains in words what the board shows by colours and marks.
func (n *Narrator) disks(rules game.Rules) string {
	switch {
	case rules.Faced():
		return n.Say("speech.faces")
	case rules.Paired():
		return n.Say("speech.pairs")
	case rules.Alternating():
		return n.Say("speech.alternating")
	default:
		return ""
	}
}

func (n *Narrator) goal(s Scene) string {
	return n.Say("speech.goal", "position", n.Words().Position(s.Puzzle.Goal))
}

func (n *Narrator) holding(s Scene) string {
	if !s.Held.Set {
		return ""
	}
	if s.Pile > 1 {
		return n.Say("pile.holding", "last", n.Number(s.Pile))
	}
	disk, _ := s.Position.Top(s.Held.Peg)
	return n.Say(wording.OfPiece("speech.picked", s.Puzzle.Rules.Balls()), "disk", disk.String(), "peg", s.Held.Peg.String())
}

// boardNews says what has changed in a scene, and the answer to an input even if it is the same as before.
func (n *Narrator) boardNews(s Scene, o play.Outcome) []string {
	was, now := n.board, stateOf(s)
	n.board = now
	var news []string
	if now.notice != was.notice {
		news = append(news, now.notice)
	}
	if now.level != "" {
		return append(news, n.mapNews(was, now)...)
	}
	arrived := now.heading != was.heading || now.puzzle != was.puzzle || was.level != ""
	if arrived {
		news = append(news, now.heading, s.Rule(), n.disks(s.Puzzle.Rules), n.Words().Position(s.Position), n.goal(s), s.Figures(), s.Coach.Intro)
	} else {
		news = append(news, n.diskNews(s, was, now, o)...)
	}
	if now.card != nil {
		if !slices.Equal(now.card, was.card) {
			news = append(news, now.card...)
		}
		return news
	}
	answered := slices.Contains([]play.OutcomeKind{play.Refused, play.EmptyPeg, play.Watching, play.Withheld, play.Failed, play.Slipped}, o.Kind)
	changed := now.remark != was.remark && (!now.searching || !was.searching) // A search is mentioned once, not at each percent.
	if (answered || changed) && !slices.Contains(news, now.remark) {
		news = append(news, now.remark)
	}
	if now.playback != nil && was.playback == nil {
		news = append(news, n.Say("speech.playbackKeys"))
	}
	return news
}

func (n *Narrator) mapNews(was, now boardState) []string {
	switch was.level {
	case "":
		return []string{now.heading, now.level, n.Say("speech.mapKeys")}
	case now.level:
		return nil
	default:
		return []string{now.level}
	}
}

func (n *Narrator) diskNews(s Scene, was, now boardState, o play.Outcome) []string {
	words := n.Words()
	move, single := moveBetween(was.position, now.position)
	switch {
	case o.Kind == play.Wasted: // The card tells of it.
		return nil
	case now.playback == was.playback && now.speed != was.speed:
		return []string{s.Pace()}
	case now.playing && now.speed > fastestSpoken:
		return nil
	case was.playing && !now.playing:
		return []string{words.Position(now.position), s.Figures()}
	case single && (o.Kind == play.Moved || o.Kind == play.Won || now.playing):
		return []string{words.Move(now.puzzle.Rules, now.position, move)}
	case single:
		return []string{words.Move(now.puzzle.Rules, now.position, move), s.Figures()}
	case now.position != was.position || now.playback != was.playback:
		return []string{words.Position(now.position), s.Figures()}
	case now.held.Set && (now.held != was.held || o.Kind == play.Picked):
		return []string{n.holding(s)}
	case now.held != was.held:
		disk, _ := now.position.Top(was.held.Peg)
		back := n.Say("speech.putBack", "disk", disk.String(), "peg", was.held.Peg.String())
		if o.Kind == play.Refused || o.Kind == play.Slipped {
			return []string{now.remark, back}
		}
		return []string{back}
	case now.cursor != was.cursor && now.cursor.Set && o.Kind != play.EmptyPeg:
		return []string{words.Peg(now.position, now.cursor.Peg)}
	default:
		return nil
	}
}

// moveBetween finds the one disk that has gone from one peg to another.
func moveBetween(before, after game.Position) (move game.Move, single bool) {
	if before.Pegs() != after.Pegs() || before.Disks() != after.Disks() {
		return move, false
	}
	moved := 0
	for peg := range game.Peg(before.Pegs()) {
		was, now := before.Stack(peg), after.Stack(peg)
		kept := min(len(was), len(now))
		if !slices.Equal(was[:kept], now[:kept]) {
			return move, false
		}
		if len(now) > kept {
			move.To, moved = peg, moved+len(now)-kept
		} else if len(was) > kept {
			move.From = peg
		}
	}
	return move, moved == 1
}
