// Package play plays one puzzle at a time: its history, the hand, the clock,
// help and playback. It has no widgets, no words and no clock of its own.
// Commands return an Outcome, and View describes the state.
package play

import (
	"math/rand/v2"
	"slices"

	"hanoi/game"
	"hanoi/internal/loop"
	"hanoi/internal/store"
)

// Games is a player's history and the place where it is kept.
type Games struct {
	History  *game.History
	Record   func(game.Event) // told of each event that History has taken
	Finished func(store.Game) // told of a solved game, before its last events

	UndoWithinGame bool // Undo and Redo do not reach the games before and after
	Strict         bool // the first wasted move ends a game
	KeepsWins      bool // a puzzle that was left solved comes back so
}

// Model belongs to its loop's goroutine.
type Model struct {
	Piles Piles

	loop     *loop.Loop
	games    Games
	solving  solving
	clock    clock
	playback *Playback // nil while the player has the board
	speed    int       // of the last playback, for the next

	held, cursor MaybePeg
	hint, told   Hint // the one on show, and the last of this game
	detour       Detour
	waiting      func() Outcome // asked for before the search was done

	lesson, coach, away, interrupted bool
}

// New returns a model whose first command must be Load. notify is given what
// happens between commands: the clock's beats, and answers that waited for a search.
func New(l *loop.Loop, notify func(Outcome)) *Model {
	m := &Model{loop: l, speed: firstSpeed}
	m.Piles.model = m
	ticked := func() { notify(Outcome{Kind: Ticked}) }
	m.clock = clock{loop: l, attempt: m.attempt, record: m.record, ticked: ticked}
	m.solving = solving{loop: l, progressed: ticked, searched: func() {
		m.findDetour()
		notify(m.answerWaiting())
	}}
	return m
}

// Load puts a player's games on the board, and begins puzzle on top of them if it is not nil.
// Where Undo stays within a game, the one that was left with that puzzle and tag goes on instead.
func (m *Model) Load(games Games, puzzle *game.Puzzle, tag string) Outcome {
	m.Close()
	m.clearHand()
	m.games, m.told = games, Hint{}
	defer m.follow()
	a := m.attempt()
	if a != nil && a.Solved() {
		games.Finished(m.Game()) // The last run may have ended between the move and its record.
	}
	switch left := games.left(puzzle, tag); {
	case puzzle == nil && a == nil:
		usual, _ := game.Spec{}.Puzzle()
		return m.begin(usual, "")
	case puzzle == nil, left != nil && left == a:
		return Outcome{Kind: Jumped}
	case left != nil:
		return m.switchGame(left.Events()...)
	case a == nil || !games.UndoWithinGame && (a.Begun() || a.Assisted()):
		return m.begin(*puzzle, tag)
	default:
		return m.Begin(*puzzle, tag)
	}
}

// left returns the latest game with a puzzle and a tag if it is to be taken up again, with its clock and its help.
func (g Games) left(puzzle *game.Puzzle, tag string) *game.Attempt {
	restarted := false
	for _, a := range slices.Backward(g.History.Attempts()) {
		switch {
		case !g.UndoWithinGame || puzzle == nil || a.Puzzle() != *puzzle || store.TagOf(a.ID()) != tag:
		case !a.Begun():
			restarted = true
		case a.Solved() && g.KeepsWins, !a.Solved() && !restarted:
			return a
		default:
			return nil
		}
	}
	return nil
}

// Close stops the playback's goroutine and records the clock.
func (m *Model) Close() {
	m.setPlayback(nil)
	m.clock.stop()
}

func (m *Model) attempt() *game.Attempt { return m.games.History.Current() }
func (m *Model) puzzle() game.Puzzle    { return m.attempt().Puzzle() }

// Game returns the game in progress as a file would hold it, but for the player's name.
func (m *Model) Game() store.Game {
	g := store.Game{Attempt: m.attempt(), Date: m.loop.Now()}
	if m.solving.puzzle == m.puzzle() {
		g.Minimum, g.Proved = m.solving.minimum, m.solving.proved
	}
	return g
}

// record is the one way in which the game changes. It stops at an event that the history refuses.
func (m *Model) record(events ...game.Event) (err error) {
	moved := false
	for i, e := range events {
		forgetRedo := m.Piles.before(e)
		if err = m.games.History.Do(e); err != nil {
			events = events[:i]
			break
		}
		forgetRedo()
		moved = moved || e.Kind == game.Play || e.Kind == game.Leap
	}
	if moved && m.attempt().Solved() {
		m.games.Finished(m.Game())
	}
	for _, e := range events {
		m.games.Record(e)
		m.solving.keepOnly(m.attempt().Position())
	}
	return err
}

// follow brings the solver, the cursor and the clock into step with what is on the board.
func (m *Model) follow() {
	m.solving.follow(m.View().Puzzle)
	m.cursor.Peg = min(m.cursor.Peg, game.Peg(m.puzzle().Rules.Pegs()-1))
	m.findDetour()
	m.runClock()
}

// switchGame records events that may put another attempt on the board.
func (m *Model) switchGame(events ...game.Event) Outcome {
	m.Close()
	m.clearHand()
	defer m.follow()
	before := m.attempt()
	if err := m.record(events...); err != nil {
		return Outcome{Kind: Failed, Err: err}
	}
	if m.attempt() == before {
		return Outcome{Kind: Changed}
	}
	m.told = Hint{}
	return Outcome{Kind: Jumped}
}

// begin starts a clean attempt. Its outcome is Kept if Undo brings back an unfinished game.
func (m *Model) begin(puzzle game.Puzzle, tag string) Outcome {
	left := m.attempt()
	outcome := m.switchGame(game.Event{Kind: game.Begin, Puzzle: &puzzle, ID: tag + store.NewID()})
	if left != nil && !left.AtStart() && !left.Solved() && !m.games.UndoWithinGame {
		return outcome.as(Kept)
	}
	return outcome
}

// Begin starts a puzzle, unless it is the one being played. The tag stays with the game; see store.TagOf.
func (m *Model) Begin(puzzle game.Puzzle, tag string) Outcome {
	if puzzle == m.puzzle() && tag == m.View().Tag() && !m.attempt().Solved() {
		return m.Watch(nil)
	}
	return m.begin(puzzle, tag)
}

// Restart begins a clean attempt at the puzzle.
func (m *Model) Restart() Outcome {
	if a := m.attempt(); !a.Begun() && !a.Assisted() {
		return m.Watch(nil)
	}
	outcome := m.begin(m.puzzle(), m.View().Tag())
	if outcome.Kind == Kept {
		return outcome.as(Restarted)
	}
	return outcome
}

// Resize begins the rule set's standard puzzle with more or fewer disks.
func (m *Model) Resize(by int) Outcome {
	puzzle, err := m.puzzle().Rules.Standard(m.puzzle().Disks() + by)
	if err != nil {
		return Outcome{Kind: Failed, Err: err}
	}
	if m.games.UndoWithinGame {
		return m.begin(puzzle, m.View().Tag())
	}
	return m.begin(puzzle, "")
}

// scrambleTries bounds the draws for a start that is new; the smallest puzzles have none.
const scrambleTries = 12

// Scramble begins the player's puzzle from a random position.
func (m *Model) Scramble(random *rand.Rand, d Difficulty) Outcome {
	m.Watch(nil)
	if m.solving.solver.NeedsSearch() {
		return m.await(func() Outcome { return m.Scramble(random, d) })
	}
	puzzle := m.puzzle()
	for range scrambleTries {
		puzzle.Start = m.solving.solver.Scramble(random, d.share())
		if puzzle != m.puzzle() && !puzzle.IsStandard() {
			break
		}
	}
	return m.begin(puzzle, d.tag()).as(Scrambled)
}

// Undo takes back a move, a pile move, or the beginning of the game. A held key stops at the
// game's start, so that it cannot run on through other games unnoticed.
func (m *Model) Undo(held bool) Outcome {
	if !m.View().CanUndo || held && m.attempt().AtStart() {
		return Outcome{}
	}
	return m.switchGame(m.Piles.travel(game.Undo)...)
}

// Redo repeats what Undo took back. A held key stops at the game's last move.
func (m *Model) Redo(held bool) Outcome {
	if !m.View().CanRedo || held && m.attempt().AtEnd() {
		return Outcome{}
	}
	return m.switchGame(m.Piles.travel(game.Redo)...)
}

// Return goes back to the last earlier game that has moves.
func (m *Model) Return() Outcome { return m.switchGame(game.Event{Kind: game.Return}) }

// SetLesson turns lesson mode on or off. While it is on, nothing tells the minimum or the way.
func (m *Model) SetLesson(on bool) Outcome {
	m.lesson = on
	return m.Watch(nil)
}

// Interrupt says whether a dialog lies over the board. One that opens takes the
// disk out of the hand and pauses; an answer that came meanwhile is given when it closes.
func (m *Model) Interrupt(interrupted bool) Outcome {
	m.interrupted, m.held = interrupted, MaybePeg{}
	if interrupted && m.playback != nil {
		m.playback.player.Pause()
	}
	m.runClock()
	return m.answerWaiting()
}

// await keeps a command until the search is done, unless the player has moved on by then.
func (m *Model) await(command func() Outcome) Outcome {
	m.waiting = command
	return Outcome{Kind: Jumped}
}

func (m *Model) answerWaiting() Outcome {
	command := m.waiting
	if command == nil || m.interrupted || m.solving.search != nil {
		return Outcome{}
	}
	m.waiting = nil
	return command()
}
