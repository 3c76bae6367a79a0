package formula

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	// longestExpression is the most characters that are read, which also bounds how deep brackets nest.
	longestExpression = 200
	// mostBits bounds every value on the way. No count of 100 disks has a tenth of them.
	mostBits = 2048
)

// flaw is why a text has no value; it is the id of the message that says so.
type flaw string

const (
	sound        flaw = ""
	unreadable   flaw = "pattern.unreadable"
	unbalanced   flaw = "pattern.brackets"
	notWhole     flaw = "pattern.notWhole"
	tooLarge     flaw = "pattern.tooLarge"
	tooLong      flaw = "pattern.tooLong"
	dividesByNil flaw = "pattern.byZero"
)

const (
	groupMarks = ",.'’_ "
	raised     = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻⁽⁾"
	lowered    = "0123456789n+-()"
)

var (
	// A numeral takes in every mark between digits, so that 1.5 is judged as a whole.
	numeral   = regexp.MustCompile(`^[.,]?\d+([` + groupMarks + `]\d+)*`)
	grouped   = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}([` + groupMarks + `]\d{3})+)$`)
	exponent  = regexp.MustCompile(`[` + raised + `]+`)
	named     = regexp.MustCompile(`^\pL* ?(\( ?\w+ ?\))? ?=`)
	timesSign = regexp.MustCompile(`([\dnx)] ?)x( ?[\dn(])`)
)

// plain rewrites the ways in which people type into one: digits, n, + - * / ^ and round brackets.
func plain(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " ")
	text = exponent.ReplaceAllStringFunc(text, func(power string) string {
		return "^(" + strings.Map(func(r rune) rune {
			return rune(lowered[utf8.RuneCountInString(raised[:strings.IndexRune(raised, r)])])
		}, power) + ")"
	})
	text = strings.NewReplacer(
		"**", "^", "ˆ", "^", "×", "*", "·", "*", "⋅", "*", "∙", "*", "÷", "/", ":", "/", "−", "-", "–", "-", "—", "-", "‑", "-",
		"[", "(", "{", "(", "]", ")", "}", ")",
	).Replace(text)
	for timesSign.MatchString(text) { // Between two values an x multiplies, and elsewhere it is the unknown.
		text = timesSign.ReplaceAllString(text, "$1*$2")
	}
	return strings.ReplaceAll(named.ReplaceAllString(text, ""), "x", "n")
}

// WholeNumber reads digits, plain or grouped in threes by one mark, and returns nil for anything else.
func WholeNumber(text string) *big.Int {
	text = strings.Join(strings.Fields(width.Fold.String(text)), " ")
	match := grouped.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	if mark := strings.TrimFunc(match[2], unicode.IsDigit); mark != "" {
		text = strings.ReplaceAll(text, mark, "")
	}
	n, _ := new(big.Int).SetString(text, 10)
	return n
}

// usesN reports whether an expression is a rule.
func usesN(text string) bool { return strings.Contains(plain(text), "n") }

// evaluate works out sums, products, quotients and powers of whole numbers and n, exactly.
func evaluate(text string, n *big.Int) (*big.Rat, flaw) {
	if utf8.RuneCountInString(text) > longestExpression {
		return nil, tooLong
	}
	r := reader{rest: plain(text), n: n}
	if strings.Count(r.rest, "(") != strings.Count(r.rest, ")") {
		return nil, unbalanced
	}
	value := r.sum()
	if r.peek() != 0 {
		r.fail(unreadable)
	}
	if r.flaw != sound {
		return nil, r.flaw
	}
	return value, sound
}

// reader evaluates as it descends. The first flaw ends the text, and the values after it mean nothing.
type reader struct {
	rest string
	n    *big.Int
	flaw flaw
}

func (r *reader) fail(f flaw) *big.Rat {
	if r.flaw == sound {
		r.flaw, r.rest = f, ""
	}
	return new(big.Rat)
}

// peek returns the next byte that is no space, or 0 at the end.
func (r *reader) peek() byte {
	if r.rest = strings.TrimLeft(r.rest, " "); r.rest == "" {
		return 0
	}
	return max(r.rest[0], 1)
}

func (r *reader) take(sign byte) bool {
	if r.peek() != sign {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

func bitsOf(v *big.Rat) int { return max(v.Num().BitLen(), v.Denom().BitLen()) }

func (r *reader) bounded(v *big.Rat) *big.Rat {
	if bitsOf(v) > mostBits {
		return r.fail(tooLarge)
	}
	return v
}

func (r *reader) sum() *big.Rat {
	for v := r.product(); ; v = r.bounded(v) {
		switch {
		case r.take('+'):
			v.Add(v, r.product())
		case r.take('-'):
			v.Sub(v, r.product())
		default:
			return v
		}
	}
}

func (r *reader) product() *big.Rat {
	for v := r.power(); ; v = r.bounded(v) {
		switch {
		case r.take('*'), r.peek() == 'n', r.peek() == '(':
			v.Mul(v, r.power())
		case r.take('/'):
			v.Mul(v, r.inverse(r.power()))
		default:
			return v
		}
	}
}

func (r *reader) inverse(v *big.Rat) *big.Rat {
	if v.Sign() == 0 {
		return r.fail(dividesByNil)
	}
	return v.Inv(v)
}

// power judges a power's size before it works it out.
func (r *reader) power() *big.Rat {
	if r.take('-') {
		v := r.power()
		return v.Neg(v)
	}
	base := r.value()
	if !r.take('^') {
		return base
	}
	power := r.power()
	if !power.IsInt() {
		return r.fail(notWhole)
	}
	if power.Sign() < 0 {
		base = r.inverse(base)
	}
	times := new(big.Int).Abs(power.Num())
	if times.Cmp(big.NewInt(mostBits)) > 0 || (bitsOf(base)-1)*int(times.Int64()) > mostBits {
		return r.fail(tooLarge)
	}
	return r.bounded(new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), times, nil), new(big.Int).Exp(base.Denom(), times, nil)))
}

func (r *reader) value() *big.Rat {
	switch {
	case r.take('n'):
		return new(big.Rat).SetInt(r.n)
	case r.take('('):
		v := r.sum()
		if !r.take(')') {
			return r.fail(unreadable)
		}
		return v
	}
	digits := numeral.FindString(r.rest)
	r.rest = r.rest[len(digits):]
	switch n := WholeNumber(digits); {
	case n != nil:
		return new(big.Rat).SetInt(n)
	case strings.ContainsAny(digits, ".,"):
		return r.fail(notWhole)
	default:
		return r.fail(unreadable)
	}
}
