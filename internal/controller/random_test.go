package controller

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/class"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

var (
	commandCount = flag.Int("commands", 6000, "random commands")
	seed         = flag.Uint64("seed", 1, "of the random commands")
)

// commandsInAFolder keeps the lists of games short.
const commandsInAFolder = 2000

// randomCommand returns any command at all, with values that make sense.
func (r *rig) randomCommand(random *rand.Rand) Command {
	v, ids := r.view, slices.Sorted(maps.Keys(r.actions))
	c := Command{ID: ids[random.IntN(len(ids))], N: random.IntN(3), Peg: game.Peg(random.IntN(3)), Fraction: random.Float64(), To: big.NewInt(1), Position: v.Puzzle.Start}
	if random.IntN(4) == 0 {
		c.ID = []CommandID{Open, Open, Undo, Undo, Hint, Restart, Close, PlayDaily, CloseGuide, EndLesson}[random.IntN(10)]
	}
	c.Tab, c.Game = v.Panel.Tabs[random.IntN(len(v.Panel.Tabs))], r.Game()
	c.Document.Sheet, c.Player = class.ReadySheets()[2], store.Player{Name: "Pupil " + strconv.Itoa(random.IntN(2))}
	c.Document.Sheet.Lesson = random.IntN(4) == 0
	switch {
	case c.ID == PlayStep:
		c.N = random.IntN(len(journey.Course()) - 2) // The last two are long.
	case c.ID == RestorePlayer && len(r.Profile.Removed()) > 0:
		c.Player = r.Profile.Removed()[0].Player
	case c.ID == SwitchPlayer, c.ID == RemovePlayer && random.IntN(3) == 0, c.ID == Enrol && random.IntN(4) > 0:
		players := r.Profile.Players()
		c.Player = players[random.IntN(len(players))]
	case c.ID == ReplayOther && len(r.games()) > 0:
		c.Record = r.games()[random.IntN(len(r.games()))]
	case c.ID == Advance && v.Position != v.Puzzle.Goal && v.Solver.Ready(v.Position):
		c.Plan, c.From = v.Solver.Plan(v.Position), new(big.Int)
	case c.ID == Advance, c.ID == RemovePlayer, c.ID == More && v.Puzzle.Disks() > 4, c.ID == ReplayOther:
		c.ID = Fewer
	case c.ID == Open:
		return []Command{
			PlayLevel(journey.Levels()[random.IntN(len(journey.Levels()))]), OpenPuzzle(journey.Levels()[random.IntN(12)].Puzzle),
			{ID: Open, Document: document.Link("daily=" + r.Today().Add(-random.IntN(3)).String())},
			OpenText("A->B\nA->C\nB->C", ""), OpenText(string(r.Game().Encode()), ""),
		}[random.IntN(5)]
	}
	return c
}

// expected works a finished game's stars and score out by the rules' own words. A score of 0 is none.
func expected(g store.Game) (stars, score int) {
	a, tag := g.Attempt, store.TagOf(g.Attempt.ID())
	way, _ := solve.Shortest(context.Background(), a.Puzzle(), nil)
	minimum, moves := way.Len().Int64(), a.Made().Int64()
	if tag != "" && strings.ContainsAny(tag[:1], "LDWC") {
		moves = a.Count().Int64()
	}
	switch {
	case a.Assisted():
		return 1, 0
	case moves == minimum:
		return 3, 1000
	case 2*moves <= 3*minimum:
		return 2, int(1000 * minimum / moves)
	default:
		return 1, int(1000 * minimum / moves)
	}
}

// checkWin compares every view of the game just won with what its stored moves earn.
func (r *rig) checkWin(t *testing.T) {
	r.time.Settle()
	v, record := r.view, r.Profile.Finished.Ending(r.view.Attempt)
	if v.Card == nil || !v.Won() {
		return
	}
	row := slices.Index(r.games(), record)
	if row < 0 {
		t.Fatal("My games lacks the game on the card")
	}
	stored, err := r.Profile.Finished.Load(record)
	if err != nil {
		t.Fatal(err)
	}
	stars, score := expected(stored)
	if !v.Lesson && v.Place != Streak && (v.Place != Course || v.Stage.Checkpoints != nil) && v.Card.Stars != stars || record.Stars() != stars || v.Result.Elapsed != stored.Attempt.Elapsed() {
		t.Fatalf("%d stars are due: the card has %d and My games %d", stars, v.Card.Stars, record.Stars())
	}
	if onCard := strings.Contains(v.Card.Figures+" ", fmt.Sprintf("Score %d ", score)); v.Place == Free && !v.Lesson && onCard != (score > 0) {
		t.Fatalf("a score of %d is due: %s", score, v.Card.Figures)
	}
	reader := csv.NewReader(strings.NewReader(string(r.Profile.Finished.CSV(r.words(), ','))))
	reader.Comma, reader.LazyQuotes = platform.ListSeparator(), true
	rows, _ := reader.ReadAll()
	if inCSV, _ := strconv.Atoi(rows[row+1][slices.Index(rows[0], "Score")]); inCSV != score {
		t.Fatalf("a score of %d is due: the CSV has %d", score, inCSV)
	}
	if level, ok := journey.LevelOf(v.Puzzle); ok && v.Place != Course && r.Progress().LevelStars(level) < stars { // The coach takes slips back.
		t.Fatalf("the map has %d stars of %d", r.Progress().LevelStars(level), stars)
	}
	if r.Profile.Finished.Place(record) > 0 && score == 0 {
		t.Fatal("a game with help is in the Top 5")
	}
	if v.Place == Daily && !v.Lesson {
		all := r.Progress().Tagged(v.Puzzle, v.Tag())
		if want := "\n" + strings.Repeat("★", all[len(all)-1].Stars()); !strings.Contains(strings.ReplaceAll(r.SharedResult(), "☆", ""), want+" ") {
			t.Fatalf("the first game earned %s, and Share says %s", want, r.SharedResult())
		}
	}
	if v.Place == Task {
		collected := class.Collection{}
		tables, _ := collected.Add(t.Context(), class.Intake{Sources: []class.Source{{Name: "work", Text: string(r.Profile.HandIn()().Encode())}}})
		results, _ := collected.Results(t.Context(), tables[0])
		cell := results.Pupils[0].Cells[r.taskIndex(&v)]
		if best, _ := expected(cell.Game); cell.Stars() != best || cell.Compare(class.Cell{Result: record.Result, Game: stored}) > 0 {
			t.Fatalf("the class table has %+v beside %+v", cell.Result, record.Result)
		}
	}
}

// board is what must not change unless a command says so.
type board struct {
	mode     ModeID
	attempt  *game.Attempt
	position game.Position
	assisted bool
	playback *play.Playback
}

func (r *rig) board() board {
	return board{r.view.Mode, r.view.Attempt, r.view.Attempt.Position(), r.view.Attempt.Assisted(), r.view.Playback}
}

func TestRandomCommands(t *testing.T) {
	wins, visited := map[ModeID]int{}, map[ModeID]bool{}
	for folder := range max(*commandCount/commandsInAFolder, 1) {
		t.Run(strconv.Itoa(folder), func(t *testing.T) {
			r, random := newRig(t), rand.New(rand.NewPCG(*seed, uint64(folder)))
			for range commandsInAFolder {
				r.randomStep(t, random)
				if visited[r.view.Mode] = true; (r.view.Card != nil || r.view.Place == Streak && r.view.Won()) && random.IntN(3) == 0 {
					wins[r.view.Place]++
					r.checkWin(t)
				}
			}
		})
	}
	if len(visited) != len(modeTable()) || len(wins) != len(modeTable())-3 { // The map, a replay and the guide have no wins.
		t.Errorf("visited %v, with wins in %v", visited, wins)
	}
}

func (r *rig) randomStep(t *testing.T, random *rand.Rand) {
	r.time.Pass(time.Duration(1+random.IntN(900)) * time.Millisecond)
	r.Tick()
	switch n := random.IntN(400); {
	case n == 0:
		r.restart()
		return
	case n < 80 && r.view.Mode != Recursion && r.view.Mode != Map:
		r.Run(PutBack)
		r.advance([]int{1, 2, 1000}[random.IntN(3)])
		return
	}
	command, before, hidden := r.randomCommand(random), r.board(), r.view.hidesGame()
	allowed := r.Allowed(command.ID)
	r.Do(command)
	after := r.board()
	leaves := []CommandID{Open, ShowJourney, ShowCourse, PlayStep, FreePlay, PlayDaily, PlayStreak, PlaySpeed, Race, PlayTask, Enrol, CloseSheet, SwitchPlayer, RemovePlayer, RestorePlayer, SwitchLesson, ReplayOther, TakeOver, Retry}
	if hidden && !slices.Contains(leaves, command.ID) && (after.attempt != before.attempt || after.position != before.position || after.assisted != before.assisted) {
		t.Fatalf("%s changed the game behind a replay", command.ID)
	}
	if v := r.view; v.Lesson && (v.Minimum != nil || v.Playback != nil || v.ToGo != nil || v.Card != nil && v.Card.Stars > 0) {
		t.Fatalf("%s tells the minimum in a lesson", command.ID)
	}
	if starts := command.ID == Open || command.ID == ReplayOther; allowed && !starts && !r.view.Waiting && random.IntN(2) == 0 {
		r.time.Settle()
		if late := r.board(); late.mode != after.mode || late.attempt != after.attempt || late.playback != after.playback {
			t.Fatalf("after %s, the board went late from %+v to %+v", command.ID, after, late)
		}
	}
}
