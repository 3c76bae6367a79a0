// Package launch reads the game's command line.
package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/spf13/pflag"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/puzzleflags"
)

// Exit statuses of the game.
const (
	StatusFailed = 1 // the window could not open
	StatusUsage  = 2
)

// Manifest is the Details table of FyneApp.toml.
type Manifest struct {
	ID, Name, Version string
	Build             int
}

// ReadManifest parses the embedded FyneApp.toml; a fault in it is a build error,
// so it panics.
func ReadManifest(text string) Manifest {
	var file struct{ Details Manifest }
	if _, err := toml.Decode(text, &file); err != nil {
		panic(err)
	}
	return file.Details
}

// Request is what the command line asks of the window.
type Request struct {
	Start   controller.Start
	Spec    game.Spec
	File    string
	Narrate bool
	DataDir string
}

// Parse reads the arguments. If done is true it has printed help, the version
// or an error, and the program should exit with status.
func Parse(args []string, app Manifest, stdout, stderr io.Writer) (request Request, status int, done bool) {
	flags := pflag.NewFlagSet("hanoi", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	spec := puzzleflags.Add(flags)
	flags.StringVar(&request.DataDir, "data", "", "keep players, settings and games in `DIR`")
	level := flags.String("level", "", "open the Journey's level `ID`, such as 3-4")
	course := flags.Bool("course", false, "open the course that teaches eight disks")
	daily := flags.Bool("daily", false, "open today's puzzle")
	flags.BoolVar(&request.Start.Lesson, "lesson", false, "hide all that tells the minimum")
	flags.BoolVar(&request.Narrate, "narrate", false, "speak the game aloud")
	version := flags.Bool("version", false, "print the version")
	help := flags.BoolP("help", "h", false, "print this help")

	err := flags.Parse(args)
	request.File, request.Spec = flags.Arg(0), *spec
	places := len(slices.DeleteFunc([]bool{*daily, *course, flags.Changed("level")}, func(given bool) bool { return !given }))
	switch start := &request.Start.Document; {
	case err != nil:
	case *help:
		_, _ = fmt.Fprintf(stdout, "%s opens the game's window. FILE is a saved game, a task sheet, a hand-in,\na list of moves to check, or a folder or zip file of hand-ins or lists.\n\nUsage:\n  hanoi [flags] [FILE]\n\nFlags:\n%s", app.Name, flags.FlagUsages())
		return request, 0, true
	case *version:
		_, _ = fmt.Fprintln(stdout, "hanoi", app.Version)
		return request, 0, true
	case flags.NArg() > 1:
		err = fmt.Errorf("one file at a time, not also %q", flags.Arg(1))
	case places > 1, places == 1 && (*spec != game.Spec{} || request.File != "" || request.Start.Lesson):
		err = errors.New("--level, --daily and --course each choose the puzzle, so they take no other puzzle, file or lesson")
	case *course:
		start.Kind = document.Course
	case *daily:
		start.Kind = document.Daily
	case flags.Changed("level"):
		start.Kind = document.Level
		start.Level, err = journey.ParseLevel(*level)
	case *spec != game.Spec{}:
		start.Puzzle, err = spec.Puzzle()
		*start = document.OfPuzzle(start.Puzzle)
		if err = cmp.Or(err, start.Err); err == nil && start.Puzzle.Rules.OwnBoard() {
			_, err = solve.Shortest(context.Background(), start.Puzzle, nil)
		}
	}
	if err == nil {
		err = makeAbsolute(&request.File, &request.DataDir)
	}
	if err == nil {
		return request, 0, false
	}
	advice := " (see hanoi --help)"
	if _, ok := errors.AsType[*game.PuzzleError](err); ok {
		advice = ""
	}
	_, _ = fmt.Fprintf(stderr, "hanoi: %s%s\n", strings.Join(strings.Fields(err.Error()), " "), advice)
	return request, StatusUsage, true
}

// makeAbsolute must come before the window: in a macOS bundle, GLFW changes the directory.
func makeAbsolute(paths ...*string) (err error) {
	for _, path := range paths {
		if *path != "" && err == nil {
			*path, err = filepath.Abs(*path)
		}
	}
	return err
}
