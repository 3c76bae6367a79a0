package control

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestOnlyTheSecondHalfOfADoubleClickOnAnotherControlIsRefused(t *testing.T) {
	bin, other, start := &Button{}, &Button{}, time.Now()
	at := func(x float32) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(x, 0)}}
	}
	for name, c := range map[string]struct {
		between func(*Clicks)
		on      *Button
		x       float32
		after   time.Duration
		want    bool
	}{
		"beneath":          {on: other, x: 3},
		"the same":         {on: bin, want: true},
		"elsewhere":        {on: other, x: 40, want: true},
		"later":            {on: other, after: time.Second, want: true},
		"after slow work":  {between: func(c *Clicks) { c.Handled(start.Add(time.Second)) }, on: other, after: time.Second},
		"a new row":        {between: (*Clicks).Replaced, on: bin},
		"beneath the menu": {between: func(c *Clicks) { c.MenuChosen(start) }, on: other, x: 300},
	} {
		var clicks Clicks
		if clicks.Press(bin, at(0), start); c.between != nil {
			c.between(&clicks)
		}
		if got := clicks.Press(c.on, at(c.x), start.Add(c.after)); got != c.want || clicks.Holds(c.on) != c.want {
			t.Errorf("%s: taken is %v", name, got)
		}
	}
}
