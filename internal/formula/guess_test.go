package formula

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/internal/locale"
)

func TestExpressionsAreReadAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string]string{
		"1023": "1023|1,023|1.023|1 023|1\u202f023|1'023|2^10-1|2**10 − 1|2¹⁰–1|2ⁿ-1|2^N - 1|2^x-1|T(n) = 2^n-1|=2^{n}-1|2·2ⁿ⁻¹-1|２＾１０－１|2(2^9)-1|1,000 + 23|3x11x31",
		"15":   "2×7+1|2 x 7 + 1|2*7+1|1+2+4+8|(3^3+3):2|20-4-1|60/2/2|-(-15)",
		"21":   "2n+1|2x+1|2 n + 1|2xn+1|[n+n]+1", "512": "2^3^2", "-4": "-2^2", "55": "n(n+1)/2", "1/2": "2^-1",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, flaw := evaluate(text, big.NewInt(10)); flaw != sound || got.RatString() != want {
				t.Errorf("%q is %v (%s), want %s", text, got, flaw, want)
			}
		}
	}
}

func TestWhatHasNoValueIsToldWhy(t *testing.T) {
	for want, texts := range map[flaw]string{
		notWhole:     "1.5|1,5|10,23|0.001|.5|1,023.5|1,000.000|2^1.5|4^(1/2)|1234,567",
		unreadable:   "|many|2 3|1 5|2+|n2|2^^3|)(|15 moves|2^10-1=1023|1e3|1\x002",
		unbalanced:   "(2+1|2^(n-1))",
		tooLarge:     "9^9^9|2^99999999999999999999|2^2048|(2^2000)^2000|2^2000*2^2000|9⁹⁹⁹⁹",
		tooLong:      strings.Repeat("1", longestExpression+1),
		dividesByNil: "1/0|0^-1|1/(n-10)",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, flaw := evaluate(text, big.NewInt(10)); flaw != want {
				t.Errorf("%q is %v (%s), want %s", text, got, flaw, want)
			}
		}
	}
}

// drawSum returns a random expression, with every bracket that it needs, and its value.
func drawSum(t *rapid.T, depth int) (string, *big.Int) {
	if depth == 0 {
		n := rapid.IntRange(0, 5000).Draw(t, "number")
		return strings.Replace(locale.Load("en").Number(n), ",", rapid.SampledFrom([]string{"", ",", " "}).Draw(t, "mark"), 1), big.NewInt(int64(n))
	}
	left, a := drawSum(t, depth-1)
	right, b := drawSum(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	switch sign := rapid.SampledFrom([]string{"+", " − ", "-", "×", " x ", "²+"}).Draw(t, "sign"); sign {
	case "+":
		return "(" + left + sign + right + ")", a.Add(a, b)
	case "²+":
		return "(" + left + sign + right + ")", a.Mul(a, a).Add(a, b)
	case "×", " x ":
		return "(" + left + sign + right + ")", a.Mul(a, b)
	default:
		return "(" + left + sign + right + ")", a.Sub(a, b)
	}
}

func TestRandomExpressionsHaveTheirValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, want := drawSum(t, 2)
		if got, flaw := evaluate(text, nil); !equals(got, want) {
			t.Fatalf("%s is %v (%s), want %v", text, got, flaw, want)
		}
	})
}

func FuzzEvaluate(f *testing.F) {
	for _, seed := range []string{"2^10-1", "2ⁿ⁻¹", "1,023", "T(n) = n(n+1)/2", "9^9^9", "2 x 7", "1.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, flaw := evaluate(text, big.NewInt(7))
		if flaw != sound {
			return
		}
		if again, _ := evaluate(got.RatString(), nil); bitsOf(got) > mostBits || again != nil && again.Cmp(got) != 0 {
			t.Fatalf("%q is %v, which reads as %v", text, got, again)
		}
		if n := WholeNumber(text); n != nil && !equals(got, n) {
			t.Fatalf("%q is both %v and %v", text, n, got)
		}
	})
}

// judgeOf has a Classic table with these moves for 1, 2, 3… disks.
func judgeOf(lesson bool, moves ...int64) Judge {
	j := Judge{locale.Load("en"), game.AllRules()[0], map[int]Row{}, lesson}
	for i, made := range moves {
		j.Table[i+1] = Row{big.NewInt(made), made > 1<<(i+1)-1}
	}
	return j
}

func TestAWrongGuessGetsANudgeThatFits(t *testing.T) {
	j := judgeOf(false, 1, 3, 7)
	for guess, want := range map[string]string{
		"15": "Right!", "2×7+1": "That makes 15. Right!", "2^n-1": "Right!", "6": "already 7 moves for 3 disks", "11": "gaps", "14": "doubl",
		"16": "close", "12": "Too few", "99": "Too many", "1.5": "whole", "3/2": "whole", "1-2": "whole",
	} {
		if v := j.Moves(guess, 4); !strings.Contains(v.Text, want) || v.Right != strings.HasSuffix(want, "Right!") {
			t.Errorf("%s: %+v, want %q", guess, v, want)
		}
	}
}

func TestALessonDoesNotSayOnWhichSideTheAnswerLies(t *testing.T) {
	j := judgeOf(true, 1, 3, 9)
	for _, guess := range []int{20, 30, 32, 500} {
		if got, want := j.Moves(fmt.Sprint(guess), 5).Text, j.Say("pattern.wrong"); got != want {
			t.Errorf("%d: %s", guess, got)
		}
	}
}

func TestARuleIsTriedAgainstTheTable(t *testing.T) {
	for _, c := range []struct {
		table      []int64
		rule, want string
	}{
		{[]int64{1, 3, 9}, "2ⁿ − 1", "Right!"},
		{nil, "2*2^(n-1)-1", "Right!"},
		{[]int64{1, 3, 7}, "2n-1", "For n = 3 your rule gives 5, but your table says 7."},
		{[]int64{1, 3, 9}, "2n-1", "gives 5, but your table says 9."},
		{[]int64{1, 3, 9}, "3^(n-1)", "can be beaten"},
		{[]int64{1, 3, 7}, "n^2-n+1", "more towers"},
		{[]int64{1, 3, 9}, "n^2-n+1", "more towers"},
		{[]int64{1, 3, 7}, "2n+1", "from one row to the next"},
		{[]int64{1, 3, 7}, "n/2", "gives 1/2"},
		{[]int64{1, 3, 7}, "7", "with n"},
		{[]int64{1}, "n^n^n", "more towers"},
		{[]int64{1, 3}, "1/(2-n)", "zero"},
	} {
		if v := judgeOf(true, c.table...).Rule(c.rule); !strings.Contains(v.Text, c.want) || v.Right != (c.want == "Right!") {
			t.Errorf("%s against %v: %+v, want %q", c.rule, c.table, v, c.want)
		}
	}
}
