package journey

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanoi/assets"
	"hanoi/game"
)

// The size of the Journey.
const (
	Chapters        = 18
	LevelsInChapter = 6
)

// Level is one puzzle of the Journey. It is comparable.
type Level struct {
	Chapter, Number int // from 1
	Puzzle          game.Puzzle
	Minimum         int
	// Textbook is 0 unless the level defeats the method of bringing each size home in turn. Then it is that method's moves.
	Textbook int
}

// Hard reports whether the level defeats the textbook.
func (l Level) Hard() bool { return l.Textbook != 0 }

// Landscapes is how many landscapes there are, which count from 1.
const Landscapes = 12

// Landscape returns a chapter's landscape. The later chapters come back to earlier ones.
func Landscape(chapter int) int {
	if chapter <= Landscapes {
		return chapter
	}
	return [Chapters - Landscapes]int{3, 9, 8, 6, 11, 10}[chapter-Landscapes-1]
}

// ID names the level by its chapter and number, as in "3-4".
func (l Level) ID() string { return fmt.Sprintf("%d-%d", l.Chapter, l.Number) }

// ChapterMessage is the id of the message that names the level's chapter.
func (l Level) ChapterMessage() string { return "chapter." + strconv.Itoa(l.Chapter) }

var builtInLevels = sync.OnceValue(func() []Level {
	levels, err := readLevels(assets.Levels)
	if err != nil {
		panic(err)
	}
	return levels
})

// Levels lists the Journey in order.
func Levels() []Level { return slices.Clone(builtInLevels()) }

// ParseLevel returns the level that has an ID.
func ParseLevel(id string) (Level, error) {
	for _, level := range builtInLevels() {
		if level.ID() == id {
			return level, nil
		}
	}
	return Level{}, fmt.Errorf("there is no level %.40q: levels run from 1-1 to %d-%d", id, Chapters, LevelsInChapter)
}

// readLevels reads the form of assets/levels.txt.
func readLevels(text string) ([]Level, error) {
	var levels []Level
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		level, err := readLevel(len(levels), fields)
		if err != nil {
			return nil, fmt.Errorf("levels, line %d: %w", i+1, err)
		}
		levels = append(levels, level)
	}
	if len(levels) != Chapters*LevelsInChapter {
		return nil, fmt.Errorf("there are %d levels, not %d", len(levels), Chapters*LevelsInChapter)
	}
	return levels, nil
}

func readLevel(index int, fields []string) (level Level, err error) {
	level = Level{Chapter: index/LevelsInChapter + 1, Number: index%LevelsInChapter + 1}
	if len(fields) < 5 || fields[0] != level.ID() {
		return Level{}, fmt.Errorf("want the id %s, rules, a start, a goal and a minimum", level.ID())
	}
	level.Minimum, err = strconv.Atoi(fields[4])
	if err != nil || level.Minimum < 1 {
		return Level{}, fmt.Errorf("the minimum %q is not a number of moves", fields[4])
	}
	spec := game.Spec{Rules: fields[1], Start: fields[2], Goal: fields[3]}
	for _, field := range fields[5:] {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "heights":
			spec.Heights = value
		case "routes":
			spec.Routes = value
		default:
			if level.Textbook, err = strconv.Atoi(value); err != nil || key != "textbook" {
				return Level{}, fmt.Errorf("%q is not heights=, routes= or textbook=", field)
			}
		}
	}
	level.Puzzle, err = spec.Puzzle()
	return level, err
}

// LevelOf returns the level that a puzzle is, if it is one.
func LevelOf(puzzle game.Puzzle) (Level, bool) {
	return firstLevel(func(l Level) bool { return l.Puzzle == puzzle })
}

func firstLevel(matches func(Level) bool) (Level, bool) {
	if i := slices.IndexFunc(builtInLevels(), matches); i >= 0 {
		return builtInLevels()[i], true
	}
	return Level{}, false
}

// Index numbers the levels in order, from 0.
func (l Level) Index() int { return (l.Chapter-1)*LevelsInChapter + l.Number - 1 }

// Introduces reports whether the level is the first of its rule set, or of a chapter with a new idea.
func (l Level) Introduces() bool {
	first, _ := FirstLevelOf(l.Puzzle.Rules)
	return l == first || l.Number == 1 && l.Chapter < Chapters
}

// FirstLevelOf returns the first level under a rule set, on whatever board.
func FirstLevelOf(rules game.Rules) (Level, bool) {
	return firstLevel(func(l Level) bool { return l.Puzzle.Rules.Usual() == rules.Usual() })
}
