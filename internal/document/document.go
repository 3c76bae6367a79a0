// Package document says what a text, a link or a path is. Whatever the game opens comes in through it.
package document

import (
	"errors"
	"path/filepath"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/batch"
	"hanoi/internal/class"
	"hanoi/internal/journey"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Kind is what a document is, or was meant to be.
type Kind int

// The kinds, with the fields of Document that each one fills.
const (
	Unknown   Kind = iota // only Err
	Puzzle                // Puzzle, from a code
	Level                 // Level
	Daily                 // Day, from a link or a shared result; the zero Day is today
	Course                // none
	Sheet                 // Sheet
	HandIns               // Text, and Paths if it is a file
	SavedGame             // Text
	MoveList              // Text; any text that is nothing else, so it may hold no moves
	Player                // Text of a player's file
	Files                 // Paths of folders, zips or several files
)

// Document is something that can be opened, or with Err the reason why it cannot.
type Document struct {
	Kind Kind
	Err  error
	Name string // of its file, if it has one
	Link bool   // it came as a link

	Text    string
	Paths   []string
	Puzzle  game.Puzzle
	Level   journey.Level
	Day     journey.Day
	Sheet   class.Sheet
	Options movelist.Options // how to read a move list, if its opener knows
}

// OfPuzzle returns the document of a puzzle, which must leave something to solve.
func OfPuzzle(p game.Puzzle) Document {
	d := Document{Kind: Puzzle, Puzzle: p}
	if p.Start == p.Goal {
		d.Err = &game.PuzzleError{Problem: game.AlreadySolved}
	}
	return d
}

// Read says what one or more paths are. It reads the file, so it may take a while.
func Read(paths ...string) Document {
	if len(paths) != 1 || batch.IsBundle(paths[0]) && !batch.IsMail(paths[0]) {
		return Document{Kind: Files, Paths: paths}
	}
	files, err := batch.List(paths)
	if err != nil {
		return Document{Err: plaintext.ErrTooLarge, Name: nameOf(paths[0]), Paths: paths}
	}
	defer files.Close()
	if len(files.Files) > 1 { // A mail with several attachments.
		return Document{Kind: Files, Paths: paths}
	}
	text, err := files.Files[0].Text()
	d := Document{Err: err}
	if err == nil {
		d = Parse(text)
	}
	if d.Kind == MoveList && strings.EqualFold(filepath.Ext(files.Files[0].Name), store.Extension) {
		d.Kind = SavedGame
	}
	d.Name, d.Paths = nameOf(paths[0]), paths
	return d
}

func nameOf(path string) string { return plaintext.Printable(filepath.Base(path), 60) }

// Parse says what a text is. A saved game and a move list are only recognised, and not yet played through.
func Parse(text string) Document {
	switch {
	case len(text) > plaintext.MostBytes:
		return Document{Err: plaintext.ErrTooLarge}
	case store.IsBackup(text):
		return Document{Kind: Player, Text: text}
	case class.IsHandIn(text):
		return Document{Kind: HandIns, Text: text}
	case store.IsGame(text):
		if store.HoldsSeveralGames(text) {
			return Document{Kind: HandIns, Text: text}
		}
		return Document{Kind: SavedGame, Text: text}
	}
	if d, found := inMessage(text); found {
		return d
	}
	if sheet, err := class.ParseSheet(text); !errors.Is(err, class.ErrNotASheet) {
		return Document{Kind: Sheet, Sheet: sheet, Err: err}
	}
	if codeLike.MatchString(text) {
		return ofCode(text)
	}
	return Document{Kind: MoveList, Text: text}
}

// Typed is Parse for what was typed or pasted, where a single line without moves was meant for a code.
func Typed(text string) Document {
	d := Parse(text)
	if d.Kind == MoveList && len(text) <= longestMessage && !strings.Contains(strings.TrimSpace(text), "\n") && movesIn(text) == 0 {
		return ofCode(text)
	}
	return d
}

// Explain puts the document's Err into words.
func (d Document) Explain(w wording.Words) string {
	if e, ok := errors.AsType[*linkError](d.Err); ok {
		levels := journey.Levels()
		return w.Say(e.message, "text", plaintext.Printable(e.text, 40), "last", levels[len(levels)-1].ID())
	}
	switch {
	case errors.Is(d.Err, store.ErrNoPlayer):
		return w.Say("players.nobody")
	case errors.Is(d.Err, store.ErrStorageFull):
		return w.Say("players.noRoom")
	default:
		return class.Explain(w, d.Err)
	}
}
