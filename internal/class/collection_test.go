package class

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/store"
)

func labels(r *Results) string {
	var all []string
	for _, p := range r.Pupils {
		all = append(all, p.Label)
	}
	return strings.Join(all, ", ")
}

// handedIn has an attempt at the first ready sheet for each id.
func handedIn(t *testing.T, pupil, pupilID string, attempts ...string) Source {
	h := HandIn{Sheet: ReadySheets()[0], Pupil: pupil, PupilID: pupilID}
	for _, id := range attempts {
		h.Games = append(h.Games, attempt(t, h.Sheet.Tasks[1], id, "", true))
	}
	return Source{Name: "file " + pupilID + strings.Join(attempts, ""), Text: string(h.Encode())}
}

func TestWhoIsOnePupil(t *testing.T) {
	const one, two = "AAAAAAAAAAAA", "BBBBBBBBBBBB"
	saved := func(pupil, pupilID, id string) Source {
		g := attempt(t, ReadySheets()[0].Tasks[1], id, "", true)
		g.Player, g.PlayerID = pupil, pupilID
		return Source{Name: id, Text: string(g.Encode())}
	}
	for name, c := range map[string]struct {
		sources      []Source
		rows, byName string
	}{
		"namesakes":       {[]Source{handedIn(t, "Ann", one, "A"), handedIn(t, "ann", two, "A")}, "Ann (1), ann (2)", ""},
		"a taken number":  {[]Source{handedIn(t, "Ann", one), handedIn(t, "Ann", two), handedIn(t, "Ann (1)", "")}, "Ann (1), Ann (2), Ann (3)", ""},
		"renamed":         {[]Source{handedIn(t, "An", one, "A"), handedIn(t, "Ann", one, "B")}, "Ann", ""},
		"first players":   {[]Source{handedIn(t, "Ann", "FIRST", "A"), handedIn(t, "Bo", "FIRST", "B")}, "Ann, Bo", ""},
		"older and apart": {[]Source{handedIn(t, "Ann", "", "A"), handedIn(t, "Ann", "", "B")}, "Ann (1), Ann (2)", ""},
		"older, linked":   {[]Source{handedIn(t, "Ann", "", "A"), handedIn(t, "Ann", "", "B"), handedIn(t, "Ann", one, "A", "B")}, "Ann", ""},
		"a game's owner":  {[]Source{handedIn(t, "Ann", one, "A"), saved("Ann", one, "B"), saved("Ann", two, "C")}, "Ann (1), Ann (2)", ""},
		"a known attempt": {[]Source{saved("Ann", "", "B"), handedIn(t, "Ann", one, "A"), handedIn(t, "Ann", two, "B")}, "Ann (1), Ann (2)", ""},
		"only a name":     {[]Source{handedIn(t, "Ann", one, "A"), saved("Ann", "", "B")}, "Ann", "Ann"},
		"either's name":   {[]Source{handedIn(t, "Ann", one, "A"), handedIn(t, "Ann", two, "B"), saved("Ann", "", "C")}, "Ann (1), Ann (2), Ann (3)", "Ann (3)"},
	} {
		r := collect(t, nil, c.sources...)
		if _, byName, _ := strings.Cut(r.Caveat(english()), ": "); labels(r) != c.rows || byName != c.byName {
			t.Errorf("%s: %s; by name: %s", name, labels(r), byName)
		}
	}
}

func TestWhatIsCollectedIsKeptWithItsJoins(t *testing.T) {
	data, stick := t.TempDir(), t.TempDir()
	if err := os.CopyFS(stick, os.DirFS("testdata/two-annas")); err != nil {
		t.Fatal(err)
	}
	write(t, stick, "notes.txt", []byte("Hello"))
	session := func(change func(Collection)) *Results {
		s := store.Open(data, func() {})
		defer s.Close()
		shelf := store.NewShelf[Item](s, "results")
		before := Collection(shelf.Read())
		after := maps.Clone(before)
		change(after)
		shelf.Update(before, after)
		kept := Collection(shelf.Read())
		return resultsOf(t, kept, kept.Tables()[0])
	}
	session(func(c Collection) { add(t, c, []string{stick}) })
	r := session(func(c Collection) { add(t, c, []string{stick}) })
	if labels(r) != "anna (1), Anna (2), Bo" || r.Pupils[0].ID() == r.Pupils[1].ID() || len(r.Problems) != 1 || !strings.Contains(Explain(english(), r.Problems[0].Err), "neither") {
		t.Fatal(labels(r), r.Problems)
	}
	if text := string(CSV(english(), ',', r)) + string(HTML(english(), r)); !strings.Contains(text, "\nAnna (2)") || !strings.Contains(text, ">anna (1)<") {
		t.Error(text)
	}
	if err := os.RemoveAll(stick); err != nil {
		t.Fatal(err)
	}
	session(func(c Collection) { c.Join(r.Table, r.Pupils[1], r.Pupils[0]) })
	if r = session(func(c Collection) { add(t, c, nil, handedIn(t, "Cy", "")) }); labels(r) != "Anna, Bo, Cy" || !r.Pupils[0].Joined() {
		t.Fatal(labels(r))
	}
	if r = session(func(c Collection) { c.Separate(r.Pupils[0]) }); labels(r) != "anna (1), Anna (2), Bo, Cy" {
		t.Error(labels(r))
	}
}

func TestVersion2StillOpens(t *testing.T) {
	p := collect(t, []string{"testdata/hand-in-v2.hanoi"}).Pupils[0]
	if p.Name != "Zoë" || p.ID() != "ZOE234567ABC" || p.Rule != "2^n − 1" || !p.Holds || !p.Cells[1].Solved {
		t.Errorf("%+v", p)
	}
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/kept-v2")); err != nil {
		t.Fatal(err)
	}
	newer := write(t, filepath.Join(data, "results"), "NEWER.json", []byte(`{"version":99,"value":[]}`))
	write(t, filepath.Join(data, "results"), "CUT.json", []byte(`{"version":2,"val`))
	s := store.Open(data, func() {})
	kept := Collection(store.NewShelf[Item](s, "results").Read())
	s.Close()
	if r := resultsOf(t, kept, kept.Tables()[0]); labels(r) != "Zoë" || !r.Pupils[0].Joined() || !r.Pupils[0].Cells[2].Solved || len(r.Problems) != 1 {
		t.Errorf("%+v", r)
	}
	if _, err := os.Stat(newer); err != nil || len(s.Notices()) != 2 {
		t.Error(err)
	}
}

func TestEachSheetHasATableWhateverItsTitle(t *testing.T) {
	corrected, c := ownSheet(), Collection{}
	corrected.Title = "Corrected"
	tables := add(t, c, nil, handedIn(t, "Ann", "", "A"), Source{Text: string(HandIn{Sheet: ownSheet(), Pupil: "Bo", Rule: "2n"}.Encode())}, Source{Text: string(HandIn{Sheet: corrected, Pupil: "Cy"}.Encode())})
	if len(tables) != 2 {
		t.Fatal(tables)
	}
	if r := resultsOf(t, c, tables[1]); r.Sheet.Title != "Corrected" || labels(r) != "Bo, Cy" || r.Pupils[0].Rule != "2n" || r.Pupils[0].Holds {
		t.Errorf("%+v", r)
	}
}

func TestATextGivesUpAllThatIsWhole(t *testing.T) {
	if r := collect(t, []string{"testdata/three-handins-middle-cut.txt"}); labels(r) != "A, C" || len(r.Problems) != 1 || !errors.Is(r.Problems[0].Err, ErrDamaged) {
		t.Error(labels(r), r.Problems)
	}
	data, _ := os.ReadFile("testdata/three-games-one-text.txt")
	games := strings.SplitAfter(string(data), "end")
	for _, text := range []string{string(data), "> " + strings.ReplaceAll(string(data), "\n", "\r\n> ")} {
		if r := collect(t, nil, Source{Text: text}); labels(r) != "A, B, C" || r.Problems != nil || !store.HoldsSeveralGames(text) {
			t.Error(labels(r), r.Problems)
		}
	}
	for cut := 20; cut < len(games[1])-1; cut++ {
		r := collect(t, nil, Source{Text: games[0] + games[1][:cut] + games[2]}) // The third begins on a new line.
		if labels(r) != "A, C" || len(r.Problems) != 1 {
			t.Fatal(games[1][:cut], labels(r), r.Problems)
		}
	}
	if r := collect(t, nil, Source{Text: handedIn(t, "Ann", "").Text + games[1]}); labels(r) != "Ann, B" || store.HoldsSeveralGames(strings.Join(slices.Repeat(games[:1], 2), "\n")) {
		t.Error(labels(r))
	}
}
