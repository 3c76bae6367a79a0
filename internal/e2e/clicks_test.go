//go:build linux

package e2e

import (
	"testing"
	"time"
)

func (p *app) doubleClick(name string) {
	p.t.Helper()
	p.until("the pointer on "+name, func() bool {
		p.do(p.at(p.find(name).at(0.5, 0.5)))
		return p.find(name).Pointed
	})
	p.do("click --repeat 2 --delay 80 1")
}

func TestADoubleClickStaysWithItsControl(t *testing.T) {
	p := start(t, "--start", "_/_/2,1", "--goal", "2,1/_/_")
	p.keys("F1")
	p.doubleClick("Close") // It lies over peg C.
	p.closesDialogs()
	p.keys("2")
	p.shows("_/_/2,1")

	time.Sleep(600 * time.Millisecond) // A click after a pause is a new one.
	p.do("click 1")
	p.keys("2")
	p.shows("_/1/2")
}

func TestRepeatedClicksOnOneButtonAllCount(t *testing.T) {
	p := start(t, "--disks", "3")
	p.doubleClick("One more disk")
	p.sees("5 disks, 0 moves")
}
