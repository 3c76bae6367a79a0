// Package narration speaks for the window, since Fyne tells a screen reader nothing.
// After each input it compares what is on show with what was, and says the difference.
package narration

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"hanoi/internal/controller"
	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/learn"
)

// focusWatch is how often the focus is looked at: Fyne's menus and fields take keys without a word.
const focusWatch = 60 * time.Millisecond

// Scene is what lies behind the dialogs.
type Scene struct {
	chrome.Status
	Level  string   // where the keys point on the map, while that hides the board
	Card   []string // of a game that has ended
	Notice string
	Menu   *chrome.Menu
	Panel  *learn.Panel
}

// Narrator is silent until Start.
type Narrator struct {
	*control.Kit
	// Speak says a text through the system's voice, unless a test replaces it.
	Speak func(text string)

	voice   *platform.Voice // nil until it is needed
	warned  bool            // that there is none
	scene   Scene
	on      bool
	due     loop.Alarm
	watch   loop.Alarm
	pending []string     // to be said first
	outcome play.Outcome // the last that mattered since it spoke
	stale   bool         // the scene may have changed
	board   boardState
	page    pageState
	said    string
}

// New returns a narrator, which tells of a missing voice among the notices.
func New(k *control.Kit, notices *chrome.NoticeBar, c *controller.Controller) *Narrator {
	n := &Narrator{Kit: k}
	warn := func() {
		if !n.warned {
			n.warned = true
			notices.Advise(platform.VoiceAdvice)
			c.Refresh()
		}
	}
	n.Speak = func(text string) {
		if n.voice == nil {
			n.voice = platform.NewVoice(func(error) { k.Loop.Post(warn) })
		}
		n.voice.Say(text, k.Language())
	}
	return n
}

// Close lets go of the voice.
func (n *Narrator) Close() {
	if n.voice != nil {
		n.voice.Close()
	}
}

// On reports whether it narrates.
func (n *Narrator) On() bool { return n.on }

// Start says which keys there are and where the player is, from the next scene that it is given to Follow.
func (n *Narrator) Start() {
	n.on, n.warned, n.board, n.page = true, false, boardState{}, pageState{}
	n.pending = []string{n.Say("speech.started")}
	n.watch.Repeat(n.Loop, focusWatch, n.listen)
}

// Stop says so, which cuts off the rest.
func (n *Narrator) Stop() {
	n.on, n.warned = false, true
	n.due.Stop()
	n.watch.Stop()
	n.Speak(n.Say("speech.stopped"))
}

// Follow takes note of an outcome that has been shown, and of the scene that it led to. One input may lead to several, which are said as one.
func (n *Narrator) Follow(o play.Outcome, s Scene) {
	if n.scene = s; o.Kind != play.Nothing {
		n.outcome = o
	}
	if !n.stale {
		n.stale = true
		n.due.Set(n.Loop, 0, n.listen)
	}
}

// Tell says something before whatever else the same input changes.
func (n *Narrator) Tell(sentences ...string) {
	if n.on {
		n.pending = append(n.pending, sentences...)
		n.Follow(play.Outcome{}, n.scene)
	}
}

// Repeat says the last words again.
func (n *Narrator) Repeat() { n.Speak(n.said) }

func (n *Narrator) listen() {
	words := n.pending
	if n.page.dialog != "" && n.Dialog() == nil {
		words = append(words, n.Say("speech.closed", "title", n.page.dialog))
	}
	if n.stale && n.Dialog() == nil {
		words = append(words, n.boardNews(n.scene, n.outcome)...)
	}
	hadFocus := n.page.focused != nil
	words = append(words, n.pageNews()...)
	if hadFocus && n.page.focused == nil && n.Dialog() == nil && n.paragraph(words) == "" {
		words = []string{n.Say("speech.back")}
	}
	n.pending, n.outcome, n.stale = nil, play.Outcome{}, false
	if text := n.paragraph(words); text != "" {
		n.said = text
		n.Speak(text)
	}
}

// paragraph ends each sentence, so that a voice pauses after it.
func (n *Narrator) paragraph(sentences []string) string {
	sentences = slices.Compact(slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" }))
	for i, s := range sentences {
		sentences[i] = strings.NewReplacer(" · ", ", ", "\n", " ", "%", " "+n.Say("speech.percent")).Replace(s)
		if last, _ := utf8.DecodeLastRuneInString(s); !unicode.Is(unicode.Terminal_Punctuation, last) && last != '…' {
			sentences[i] += "."
		}
	}
	return strings.Join(sentences, " ")
}
