package controller

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/store"
)

func (r *rig) playerFile() string { return string(r.Profile.Backup(r.Profile.Player)().Encode()) }

// take opens a text, and returns what the game reports of it.
func (r *rig) take(text string) (report string) {
	r.Changed = func(o Outcome) { report += o.Report }
	r.Do(OpenText(text, ""))
	r.time.Settle()
	return report
}

func (r *rig) enrol(sheet class.Sheet, player store.Player) {
	r.Do(Command{ID: Enrol, Player: player, Document: document.Document{Sheet: sheet}})
	r.time.Settle()
}

// sync waits until another window can read all that this one has done.
func (r *rig) sync(t *testing.T) {
	want := r.playerFile()
	other := store.Open(r.dir, func() {})
	defer other.Close()
	for range 5000 {
		games := other.Survey().Gather(r.Profile.Player, "", r.time.Time).Encode()
		if len(games) >= len(want) && slices.Contains(other.Players(), r.Profile.Player) && other.PlaysElsewhere(r.Profile.Player.ID) {
			return
		}
		time.Sleep(2 * time.Millisecond)
	}
	t.Fatalf("the work does not reach the disk, which has the players %+v and not %+v", other.Players(), r.Profile.Player)
}

// state names an attempt as it stands.
func state(a *game.Attempt) string { return fmt.Sprint(a.ID(), " ", a.Count(), " ", a.Position()) }

func TestTwoWindowsAndAnotherComputerLoseNoGameAndChangeNoOwner(t *testing.T) {
	for round := range max(*commandCount/2000, 1) {
		t.Run(strconv.Itoa(round), func(t *testing.T) {
			random := rand.New(rand.NewPCG(*seed, uint64(round)))
			first := newRig(t)
			windows, laptop := []*rig{first, openRig(t, first.dir)}, newRig(t)
			owners, latest := map[string]string{}, map[*rig]map[string]string{first: {}, windows[1]: {}}
			for range 300 {
				r := windows[random.IntN(2)]
				r.keepBusy(random, laptop)
				if a := r.view.Attempt; a.Begun() && r.view.Place != Map {
					if owner := owners[a.ID()]; owner != "" && owner != r.Profile.Player.ID {
						t.Fatalf("%s has gone from %s to %s", a.ID(), owner, r.Profile.Player.ID)
					}
					owners[a.ID()], latest[r][a.ID()] = r.Profile.Player.ID, state(a)
				}
			}
			first.restart()
			windows[1].restart()
			kept := map[string]string{}
			for _, player := range first.Profile.Players() {
				b := first.Profile.Backup(player)()
				for _, games := range b.Playing {
					b.Finished = append(b.Finished, games...)
				}
				for _, g := range b.Finished {
					if owner := owners[g.Attempt.ID()]; owner != "" && owner != player.ID {
						t.Errorf("%s is stored for %s, and is %s's", g.Attempt.ID(), player.ID, owner)
					}
					kept[g.Attempt.ID()] += state(g.Attempt) + ";"
				}
			}
			for id := range owners {
				if !strings.Contains(kept[id], latest[first][id]+";") && !strings.Contains(kept[id], latest[windows[1]][id]+";") {
					t.Errorf("%q or %q is lost; there is %q", latest[first][id], latest[windows[1]][id], kept[id])
				}
			}
			if len(owners) < 20 {
				t.Errorf("only %d games were played", len(owners))
			}
		})
	}
}

// keepBusy does one thing that a player, or an accident, might.
func (r *rig) keepBusy(random *rand.Rand, laptop *rig) {
	switch n := random.IntN(40); {
	case n < 18:
		r.advance(1 + random.IntN(6))
	case n < 26:
		r.run([]CommandID{Restart, FreePlay, PlayDaily, PlayStreak, PlaySpeed, ShowJourney}[random.IntN(6)])
	case n < 29:
		r.Do(PlayLevel(journey.Levels()[random.IntN(8)]))
	case n < 31:
		r.restart()
	case n < 33:
		r.kill()
	case n < 34:
		r.enrol(class.ReadySheets()[1], store.Player{Name: "Anna"})
	case n < 36:
		players := r.Profile.Players()
		r.Do(Command{ID: SwitchPlayer, Player: players[random.IntN(len(players))]})
	case n < 37:
		player := r.Profile.Player
		r.Do(Command{ID: RemovePlayer, Player: player})
		r.Do(Command{ID: RestorePlayer, Player: player})
	default:
		laptop.take(r.playerFile())
		laptop.time.Time = r.time.Time.Add(time.Minute)
		laptop.run(FreePlay, Restart)
		laptop.advance(random.IntN(20))
		r.take(laptop.playerFile())
	}
	r.time.Settle()
}

func TestAPlayerMovesWithAllHerGamesAndComesBack(t *testing.T) {
	home, away := newRig(t), newRig(t)
	home.Profile.Player.Theme = "dark"
	level, _ := journey.ParseLevel("2-4")
	home.solve()
	home.Do(PlayLevel(level))
	home.advance(2)
	away.advance(1)
	stranger, file := away.Profile.Player, home.playerFile()
	if report := away.take(file); !strings.Contains(report, "Player 1 (2). Games added: 2.") && !strings.Contains(report, "Player 1. Games added: 2.") {
		t.Error(report)
	}
	if v := away.view; v.Settings.Theme != "dark" || v.Place != Level || state(v.Attempt) != state(home.view.Attempt) || len(away.games()) != 1 {
		t.Fatalf("she arrives in %q with %d games", v.Stage.Name, len(away.games()))
	}
	away.solve()
	home.run(FreePlay, Restart)
	home.advance(3)
	playing := state(home.view.Attempt)
	for _, added := range []string{"added: 1.", "added: 0."} {
		if report := home.take(away.playerFile()); !strings.Contains(report, added) || state(home.view.Attempt) != playing || home.Progress().LevelStars(level) != 3 {
			t.Errorf("%s The board has %s", report, state(home.view.Attempt))
		}
	}
	if away.Do(Command{ID: SwitchPlayer, Player: stranger}); away.view.Attempt.Count().Int64() != 1 || len(away.games()) != 0 {
		t.Error("the other computer's own player has changed")
	}
}

func TestAGameFinishedInTwoWaysIsKeptInBoth(t *testing.T) {
	home, away := newRig(t), newRig(t)
	home.advance(3)
	away.take(home.playerFile())
	away.time.Pass(time.Hour)
	away.play("AC")
	away.solve()
	home.solve()
	for range 2 {
		home.take(away.playerFile())
		away.take(home.playerFile())
	}
	if len(home.games()) != 2 || len(away.games()) != 2 {
		t.Errorf("%d games at home and %d away", len(home.games()), len(away.games()))
	}
}

func TestADamagedPlayersFileGivesUpWhatIsWhole(t *testing.T) {
	home := newRig(t)
	for range 3 {
		home.run(Restart)
		home.solve()
	}
	file := home.playerFile()
	for text, want := range map[string]string{
		strings.ReplaceAll(file, "\n", "\r\n"):   "added: 3.",
		file[:len(file)-40]:                      "added: 2.\nThe file is cut short",
		strings.Replace(file, "A->B", "A->C", 1): "added: 2.\nDamaged parts of the file that were left out: 1.",
		file[200:]:                               "added: 3.",
	} {
		if report := newRig(t).take(text); !strings.Contains(report, want) {
			t.Errorf("%q, want %q", report, want)
		}
	}
}

func TestAStrangersGameIsNotHers(t *testing.T) {
	mine, stranger := newRig(t), newRig(t)
	mine.advance(2)
	stranger.advance(3)
	own := mine.Game()
	ownV1, strangersV1 := own, stranger.Game()
	ownV1.PlayerID, strangersV1.PlayerID = "", ""
	for text, hers := range map[string]bool{
		string(own.Encode()): true, string(ownV1.Encode()): true, string(stranger.Game().Encode()): false, string(strangersV1.Encode()): false,
	} {
		if mine.take(text); mine.view.Playback.CanContinue() != hers {
			t.Errorf("hers is %v for\n%s", !hers, text)
		}
	}
}

func TestAPupilTakesNobodysPlaceAndKeepsHerTicks(t *testing.T) {
	r := newRig(t)
	r.solve()
	owner, sheet := r.Profile.Player, class.Sheet{Title: "Tuesdy", Tasks: class.ReadySheets()[0].Tasks}
	r.enrol(sheet, store.Player{Name: "Anna"})
	r.solve()
	r.Do(Command{ID: PlayTask, N: 3})
	r.advance(2)
	anna := r.Profile.Player
	r.enrol(sheet, store.Player{Name: "Anna"})
	if r.Profile.Sheet().Fewest(0) != nil || r.view.Player != "Anna (2)" || r.Profile.Players()[0] != owner {
		t.Errorf("%s has a tick, or the owner is %+v", r.view.Player, r.Profile.Players()[0])
	}
	sheet.Title = "Tuesday"
	r.enrol(sheet, anna)
	r.restart()
	if r.Do(Command{ID: PlayTask, N: 3}); r.Profile.Sheet().Fewest(0) == nil || r.view.Attempt.Count().Int64() != 2 {
		t.Error("the corrected sheet has lost her work")
	}
}

func TestASecondWindowHandsInEverythingAndDisplacesNothing(t *testing.T) {
	for _, enter := range []CommandID{FreePlay, PlayStreak, PlayDaily, Enrol} {
		first := newRig(t)
		if enter == Enrol {
			first.enrol(class.ReadySheets()[1], first.Profile.Player)
		} else {
			first.run(enter)
		}
		first.solve()
		first.run(Restart)
		first.time.Pass(streakPause) // A streak has no Restart, and goes on by itself.
		first.advance(1)
		first.sync(t)
		second := openRig(t, first.dir)
		if enter == Enrol {
			if games := second.Profile.HandIn()().Games; len(games) != 2 {
				t.Errorf("the hand-in has %d games", len(games))
			}
		}
		second.run(FreePlay, PlayStreak, ShowJourney)
		place, playing := first.view.Place, state(first.view.Attempt)
		first.stop()
		second.restart()
		if second.view.Place != place || state(second.view.Attempt) != playing {
			t.Errorf("%s: the next start is in %q with %s", enter, second.view.Place, state(second.view.Attempt))
		}
		first.startAgain()
	}
}

func TestStarsWonInOneWindowShowInTheOther(t *testing.T) {
	first := newRig(t)
	first.sync(t) // Windows that open in the same instant both take themselves for the first, and race to save their modes.
	second := openRig(t, first.dir)
	second.run(ShowJourney)
	first.Do(PlayLevel(journey.Levels()[0]))
	first.solve()
	first.sync(t)
	second.SetAway(false)
	if second.time.Settle(); second.view.Stage.Stars != 3 {
		t.Errorf("%d stars", second.view.Stage.Stars)
	}
}

// changeFolder stops the game, changes its folder, and starts it again.
func (r *rig) changeFolder(t *testing.T, pattern string, change func(path string) error) {
	r.stop()
	paths, _ := filepath.Glob(filepath.Join(r.dir, pattern))
	for _, path := range paths {
		if err := change(path); err != nil {
			t.Fatal(err)
		}
	}
	r.startAgain()
}

func TestEveryWinComesBackFromTheJournal(t *testing.T) {
	r := newRig(t)
	for _, level := range journey.Levels()[:3] {
		r.Do(PlayLevel(level))
		r.solve()
	}
	r.run(Undo, FreePlay)
	r.changeFolder(t, "finished/*", os.Remove)
	if r.restart(); r.Progress().TotalStars() != 9 || len(r.games()) != 3 {
		t.Errorf("%d stars in %d games", r.Progress().TotalStars(), len(r.games()))
	}
}

func TestWhatAnOlderReleaseSetAsideComesBack(t *testing.T) {
	r := newRig(t)
	r.Do(OpenPuzzle(journey.Levels()[66].Puzzle))
	r.solve()
	r.run(Restart)
	r.advance(1)
	playing := state(r.view.Attempt)
	r.changeFolder(t, "*/*.[hl][ao][ng]*", func(path string) error {
		_ = os.Mkdir(filepath.Join(r.dir, "damaged"), 0o700)
		return os.Rename(path, filepath.Join(r.dir, "damaged", filepath.Base(path)+".0badc0de"))
	})
	if state(r.view.Attempt) != playing || len(r.games()) != 1 {
		t.Errorf("%s and %d games", state(r.view.Attempt), len(r.games()))
	}
}

func copyOver(t *testing.T, from, to string) {
	err := fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return os.MkdirAll(filepath.Join(to, name), 0o700)
		}
		data, _ := os.ReadFile(filepath.Join(from, name))
		return os.WriteFile(filepath.Join(to, name), data, 0o600)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstPlayerOfAnOldFolderGetsAnIDOfHerOwn(t *testing.T) {
	dir := t.TempDir()
	copyOver(t, "../store/testdata/v1", dir)
	r := openRig(t, dir)
	first, playing := r.Profile.Player, state(r.view.Attempt)
	if len(first.ID) != 12 || first.Theme != "dark" || len(r.games()) != 1 || !strings.HasPrefix(playing, "TWO") || r.Profile.Window.Player != first.ID {
		t.Fatalf("%+v plays %s", first, playing)
	}
	r.stop()
	copyOver(t, "../store/testdata/v1", dir)
	r.startAgain()
	players := r.Profile.Players()
	if len(players) != 2 || len(r.Profile.Finished.Archive().Of(players[0].ID)) != 1 || len(r.Profile.Finished.Archive().Of(players[1].ID)) != 1 {
		t.Errorf("after a folder was copied over it: %+v", players)
	}
}
