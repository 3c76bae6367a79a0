package game_test

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game"
)

func wander(t *rapid.T, rules game.Rules, p game.Position) game.Position {
	for range rapid.IntRange(0, 60).Draw(t, "moves") {
		p, _ = rules.Apply(p, rapid.SampledFrom(rules.Moves(p)).Draw(t, "move"))
	}
	return p
}

func TestCodesRoundTripAndRefuseSlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(game.AllRules()).Draw(t, "rules")
		p, _ := rules.Standard(rapid.IntRange(rules.MinDisks(), rules.MaxDisks()).Draw(t, "disks"))
		p.Start, p.Goal = wander(t, rules, p.Start), wander(t, rules, p.Goal)
		sloppy := " " + strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(p.Code())) + "\r\n"
		if got, err := game.ParseCode(sloppy); got != p || err != nil {
			t.Fatalf("%q gives %v, %v", sloppy, got, err)
		}
		code := strings.ReplaceAll(p.Code(), "-", "")
		for i := range len(code) {
			slips := []string{code[:i] + code[i+1:], code[:i+1] + code[i:]}
			if i > 0 {
				slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
			}
			for _, symbol := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
				slips = append(slips, code[:i]+string(symbol)+code[i+1:])
			}
			for _, slip := range slips {
				if _, err := game.ParseCode(slip); err == nil && slip != code {
					t.Fatalf("%s, a slip of %s, was read", slip, code)
				}
			}
		}
	})
}

func TestVersionOneCodesKeepTheirMeaning(t *testing.T) {
	sample, err := os.ReadFile("testdata/codes-v1.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(sample)) {
		f := strings.Fields(line)
		want, _ := game.Spec{Rules: f[1], Start: f[2], Goal: f[3]}.Puzzle()
		if got, err := game.ParseCode(f[0]); err != nil || got != want || want.Code() != f[0] {
			t.Errorf("%s gives %v, %v", f[0], got, err)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for _, rules := range game.AllRules() {
		p, _ := rules.Standard(3)
		p.Start, p.Goal = p.Goal, p.Start
		f.Add(p.Code())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := game.ParseCode(text); err == nil {
			if again, err := game.ParseCode(p.Code()); again != p || err != nil {
				t.Fatalf("%q does not survive a round trip: %v", text, err)
			}
		}
	})
}

func TestCodesAsPeopleSendThem(t *testing.T) {
	for text, opens := range map[string]bool{
		"1030-GT6M.": true, `"1030-GT6M"`: true, "(1030-GT6M)!": true, "Code: 1030-GT6M": true, "Code:\n1030-GT6M": true,
		"Mã câu đố : « 1030-GT6M »": true, "Код: `1030-GT6M` :)": true, "コード：「1030-GT6M」。": true, "> 1030-\n> GT6M": true,
		"Code: 1030-GT6N.": false, "1030.GT6M": false, "A->B\nA->C\nCode: 1030-GT6M": false, ":": false,
	} {
		if p, err := game.ParseCode(text); (err == nil) != opens || opens && p.Code() != "1030-GT6M" {
			t.Errorf("%q: %v", text, err)
		}
	}
}
