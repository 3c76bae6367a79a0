package ui

import (
	"regexp"
	"strings"
	"testing"

	"hanoi/game"
)

// pupil takes the course by ear. She has no solver: she does what she is told, and keeps the rules that she was taught.
type pupil struct {
	*listener
	said     string
	round    game.Peg // how far disk 1 steps, once she knows
	smallest bool     // it moved last
}

func (p *pupil) move(from, to game.Peg) {
	before := p.position(p.press("I"))
	if disk, _ := before.Top(from); disk.Size() == 1 {
		p.round = (to + 3 - from) % 3
	}
	p.said = p.press(from.String() + " " + to.String())
	p.smallest = strings.Contains(p.said, "Disk 1 from")
	if p.rig.view.Coach.Correction != "" {
		p.t.Fatalf("what she was taught is a slip at %v: %s", before, p.said)
	}
}

// answer tries the pegs until one is not refused.
func (p *pupil) answer() {
	for _, peg := range []string{"A", "B", "C"} {
		if p.said = p.press(peg); !strings.Contains(p.said, "Not there") && !strings.Contains(p.said, "Do not move yet") {
			return
		}
	}
	p.t.Fatalf("no answer is right: %s", p.said)
}

// followRules makes the first move by odd and even, and the others by the rhythm.
func (p *pupil) followRules() {
	board := p.press("I")
	at := p.position(board)
	one := at.Places()[0]
	switch left, right := (one+1)%3, (one+2)%3; {
	case strings.Contains(board, " 0 moves"):
		flag, _ := p.position(p.press("Y")).Tower()
		p.move(one, []game.Peg{3 - one - flag, flag}[at.Disks()%2])
	case !p.smallest:
		if p.round == 0 {
			p.round = map[bool]game.Peg{true: 1, false: 2}[strings.Contains(p.said, "A, B, C, A")]
		}
		p.move(one, (one+p.round)%3)
	default:
		if _, err := game.AllRules()[0].Apply(at, game.Move{From: left, To: right}); err != nil {
			left, right = right, left
		}
		p.move(left, right)
	}
}

func TestTheCourseIsTakenByEarAlone(t *testing.T) {
	p := &pupil{listener: newListener(t, game.Spec{})}
	p.said = p.press("F2 F4")
	told := regexp.MustCompile(`Move (?:the pile of|disk) \d from (\w) to (\w)\.`)
	for inputs := 0; !strings.HasSuffix(p.said, "Enter: Certificate."); inputs++ {
		switch order := told.FindStringSubmatch(p.said[strings.LastIndex(p.said, "|")+1:]); {
		case inputs > 1000:
			t.Fatalf("no end: %s", p.said)
		case strings.HasSuffix(p.said, "Enter: Next."):
			p.said, p.round = p.press("Return"), 0
		case strings.Contains(p.said, "Where must it go?"):
			p.answer()
		case order != nil:
			p.move(game.Peg(order[1][0]-'A'), game.Peg(order[2][0]-'A'))
		default:
			p.followRules()
		}
	}
	if !strings.Contains(p.said, "Eight disks, all by yourself!") {
		t.Error(p.said)
	}
}
