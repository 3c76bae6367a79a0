package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/class"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/look"
)

// longestCode is more than any puzzle code needs, stray spaces included.
const longestCode = 1024

// files opens, pastes and saves. What it opens is shown in a playback, so the game in progress stays as it is.
type files struct {
	window   *window
	copied   play.Listing // the moves last put on the clipboard, so that a paste knows their puzzle
	checking dialogs.Progress
}

func (f *files) picker() control.FilePicker {
	handle, native := systemHandle(f.window.native)
	return control.FilePicker{Kit: f.window.kit, Loop: f.window.loop, Native: native || platform.InBrowser, Parent: handle}
}

func (f *files) choose() {
	f.picker().Open(f.window.kit.Say("file.open"), store.Extension, func(path string) { f.open(path, game.Spec{}) })
}

// dropped collects several files as hand-ins.
func (f *files) dropped(_ fyne.Position, files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	f.window.kit.CloseDialogs()
	if len(paths) == 1 {
		f.open(paths[0], game.Spec{})
	} else if len(paths) > 1 {
		f.window.class.collect(paths...)
	}
}

// open shows a task sheet, hand-ins, a saved game, or a move list that is to solve the puzzle in spec.
func (f *files) open(path string, spec game.Spec) {
	w, name, lesson := f.window, plaintext.Printable(filepath.Base(path), 60), f.window.view.Lesson
	failed := func(err error) { dialogs.CannotOpen(w.kit, name, err) }
	w.loop.Background(func(context.Context) func() {
		text, err := readRegular(path)
		sheet, notASheet := class.ParseSheet(text)
		switch {
		case errors.Is(err, plaintext.ErrFolder) || strings.EqualFold(filepath.Ext(path), ".zip") || class.IsHandIn(text):
			return func() { w.class.collect(path) }
		case err != nil:
			return func() { failed(err) }
		case !errors.Is(notASheet, class.ErrNotASheet):
			return func() { w.class.openSheet(sheet, notASheet) }
		case lesson:
			return func() { w.show(play.Outcome{Kind: play.Withheld}) }
		case store.IsGame(text) || strings.EqualFold(filepath.Ext(path), store.Extension):
			return func() { f.showGame(name, func() (store.Game, error) { return store.DecodeGame(text) }) }
		default:
			return func() { f.check(play.Listing{Name: name, Text: text, Options: movelist.Options{Puzzle: spec}}, failed) }
		}
	})
}

// readRegular refuses pipes, devices and sockets, on which a read could wait for ever.
// Other irregular files pass: on Windows, one kept in the cloud is such.
func readRegular(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeDevice|os.ModeSocket) != 0 {
		return "", plaintext.ErrNotText
	}
	return plaintext.ReadFile(path)
}

// showGame loads a game in the background and replays it. It is the player's own
// if it has her name, or is the game that she is playing.
func (f *files) showGame(name string, load func() (store.Game, error)) {
	w := f.window
	player, attempt := w.profile.Name(), w.view.Attempt.ID()
	w.loop.Background(func(context.Context) func() {
		g, err := load()
		if err != nil {
			return func() { dialogs.CannotOpen(w.kit, name, err) }
		}
		p := play.NewReplay(g, store.SameName(g.Player, player) || g.Attempt.ID() == attempt)
		return func() { f.present(p) }
	})
}

// present shows a playback in Free play, unless it is a finished game of the puzzle on the board.
func (f *files) present(p *play.Playback) {
	w := f.window
	if w.modes.Mode()&(chrome.Map|chrome.Streak) != 0 || p.Puzzle() != w.view.Puzzle || p.Kind() != play.Replay || !p.Game().Attempt.Solved() {
		w.modes.Leave()
	}
	w.show(w.model.Present(p))
}

func (f *files) replay(r *store.Record) {
	finished := f.window.profile.Finished
	player := finished.NameIn(r)
	f.showGame(f.window.kit.Words().Puzzle(r.Puzzle), func() (store.Game, error) {
		g, err := finished.Load(r)
		g.Player = player
		return g, err
	})
}

// codeIn reads a code, or a few lines that end in one, as a shared result does.
func codeIn(text string) (game.Puzzle, error) {
	puzzle, err := game.ParseCode(text)
	if text = strings.TrimSpace(text); err != nil && len(text) < longestCode {
		if last, err := game.ParseCode(text[strings.LastIndex(text, "\n")+1:]); err == nil {
			return last, nil
		}
	}
	return puzzle, err
}

// paste takes a link, a puzzle code, a saved game or a list of moves.
func (f *files) paste() {
	w := f.window
	text, name := w.kit.Clipboard.Content(), w.kit.Say("check.pasted")
	if w.followPasted(text) || w.class.take(text) {
		return
	}
	puzzle, notACode := codeIn(text)
	isGame := len(text) <= plaintext.MostBytes && store.IsGame(text)
	if notACode == nil && !isGame {
		notACode = w.playPuzzle(puzzle)
	}
	oneLine := len(text) < longestCode && !strings.Contains(strings.TrimSpace(text), "\n")
	failed := func(err error) {
		if oneLine && errors.Is(err, movelist.ErrNoMoves) {
			w.show(play.Outcome{Kind: play.Failed, Err: notACode})
		} else {
			dialogs.CannotOpen(w.kit, name, err)
		}
	}
	switch {
	case notACode == nil && !isGame:
	case w.view.Lesson && oneLine && !isGame:
		failed(movelist.ErrNoMoves)
	case w.view.Lesson:
		w.show(play.Outcome{Kind: play.Withheld})
	case len(text) > plaintext.MostBytes:
		failed(plaintext.ErrTooLarge)
	case isGame:
		f.showGame(name, func() (store.Game, error) { return store.DecodeGame(text) })
	case text == f.copied.Text:
		f.check(play.Listing{Name: name, Text: text, Options: f.copied.Options}, failed)
	default:
		f.check(play.Listing{Name: name, Text: text}, failed)
	}
}

// check judges a list in the background, with progress and Cancel if that takes a while.
func (f *files) check(l play.Listing, failed func(error)) {
	w := f.window
	f.checking.Run(w.kit, w.loop, w.kit.Say("check.title"), func(ctx context.Context, report func(float64)) func() {
		var err error
		options := l.Options
		options.Progress = report
		if l.Report, err = movelist.Check(ctx, l.Text, options); err != nil {
			return func() { failed(err) }
		}
		return func() {
			w.kit.CloseDialogs()
			f.present(play.NewChecked(l))
		}
	})
}

// saveGame saves the replay on show, or else the game in progress.
func (f *files) saveGame() {
	w := f.window
	g := w.currentGame()
	if p := w.view.Playback; p != nil && p.Kind() == play.Replay {
		g = p.Game()
	}
	g.Minimum = nil // A reader works it out itself, and a lesson must not tell it.
	puzzle, text := g.Attempt.Puzzle(), g.Encode()
	name := string(puzzle.Rules.Variant()) + "-" + strconv.Itoa(puzzle.Disks()) + w.loop.Now().Format("-2006-01-02") + store.Extension
	if player := platform.NamePart(g.Player); player != "" {
		name = player + "-" + name
	}
	f.saveAs(w.kit.Say("file.saveGame"), name, func() []byte { return text }, nil)
}

// saveAs tells saved, if it is not nil, where the file is.
func (f *files) saveAs(title, name string, content func() []byte, saved func(path string)) {
	w := f.window
	f.picker().Save(title, name, func(path string) {
		data := content()
		w.loop.Background(func(context.Context) func() {
			err := platform.SaveUserFile(path, data)
			if err != nil {
				return func() { dialogs.CannotSave(w.kit, filepath.Base(path), err) }
			}
			return func() {
				note := w.kit.Say("file.saved", "file", filepath.Base(path))
				if d := w.kit.Dialog(); d != nil { // It stays: a class may be reading its code.
					d.Inform(note)
				} else {
					w.say(note, look.IconTick)
				}
				if saved != nil {
					saved(path)
				}
			}
		})
	})
}

// browse shows a saved page in the browser.
func (f *files) browse(path string) {
	if w := f.window; w.app.OpenURL(platform.AddressOf(path)) != nil {
		w.say(w.kit.Say("class.noBrowser", "file", filepath.Base(path)), look.IconFile)
	}
}
