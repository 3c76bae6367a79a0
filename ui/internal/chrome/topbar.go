package chrome

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// TopBar is the row above the board or the map.
type TopBar struct {
	Root *fyne.Container
	buttons
	status                           Status
	journey, back, rules, player     *control.Button
	playingAs, stars, caption, disks fyne.CanvasObject
	// A compact bar shows these by turns.
	home, learn, tasks, inline, headingLine, puzzleLine fyne.CanvasObject
}

// NewTopBar returns the bar, which must be shown a status before it is laid out.
func NewTopBar(commands *Commands) *TopBar {
	b := &TopBar{buttons: newButtons(commands)}
	b.disks = look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Label(box, strconv.Itoa(b.status.Puzzle.Pieces()), b.Look.Bold(22, b.Look.Text).Centred())
	}).Sized(40, 0)
	b.stars = look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Star(look.Box{W: 26, H: box.H}, true, b.Look.Muted)
		s.Text(look.Box{X: 30, H: box.H}, strconv.Itoa(b.status.Stage.Stars), b.Look.Bold(look.Heading, b.Look.Text))
	}).Sized(70, 0)
	heading := func() fyne.CanvasObject {
		return control.Wide(look.NewPicture(func(s *look.DrawList, box look.Box) {
			s.Label(box, b.status.Stage.Heading, b.Look.Bold(21, b.Look.Text).Centred())
		}))
	}
	b.playingAs = control.Optional(b.Caption(control.Fixed(b.Say("players.title")), b.Muted))
	b.caption = control.Optional(b.Caption(func() string {
		return b.Say(wording.OfPiece("button.disks", b.status.Puzzle.Rules.Balls())) + " "
	}, b.Muted))
	b.journey, b.rules, b.player = b.button(controller.ShowJourney, control.Face{}), b.button(controller.ChooseRules, control.Face{}), b.button(Players, control.Face{})
	b.back = b.Button(control.Face{Label: b.Say("command.freePlay"), Icon: look.IconLeft, Wordy: true}, func() { commands.RunNamed(controller.FreePlay) })
	tasks := b.transient(b.labelled(controller.TasksButton, look.IconList))
	fewer, more := b.button(controller.Fewer, control.Face{Icon: look.IconMinus}), b.button(controller.More, control.Face{Icon: look.IconPlus})
	if !look.Compact() {
		b.Root = b.Row(b.journey, b.back, tasks, b.rules, heading(), b.stars, b.playingAs, b.player, b.labelled(controller.ShowMinimum, look.IconTarget), b.caption, fewer, b.disks, more)
		return b
	}
	b.home, b.learn, b.tasks, b.inline, b.headingLine = b.Row(b.journey), b.Row(b.learnButton()), b.Row(tasks), heading(), b.Row(heading())
	b.puzzleLine = b.Row(b.rules, b.Row(control.Spacer(), fewer, b.disks, more, control.Spacer()))
	b.Root = control.Column(b.Row(b.home, b.back, b.tasks, b.learn, b.inline, b.stars, b.button(ListCommands, control.Face{Icon: look.IconMenu})), b.headingLine, b.puzzleLine)
	return b
}

// Show follows a status. Journey is bright where nothing else is.
func (b *TopBar) Show(s Status) {
	before, sized := b.status, !b.commands.Controller.Hidden(controller.More)
	b.status = s
	journey := control.Face{Label: b.Say("command.journey"), Icon: look.IconFlag, Wordy: true, Primary: s.Place == controller.Free && s.CanMove()}
	rules := control.Face{Label: b.Words().Rules(s.Puzzle.Rules), Icon: look.IconDown, Wordy: true}
	player := control.Face{Label: b.Strong().Cut(s.Player, 130), Icon: look.IconPerson}
	changed := b.sync() || rules != b.rules.Face() || player != b.player.Face() || s.Puzzle != before.Puzzle
	b.journey.Set(journey)
	b.rules.Set(rules)
	b.player.Set(player)
	if look.Compact() && b.fold(s, sized) || changed || s.Stage.Heading != before.Stage.Heading || s.Stage.Stars != before.Stage.Stars {
		control.SetShown(b.playingAs, s.Place == controller.Free)
		control.SetShown(b.back, s.Place == controller.Map || s.Place == controller.Course)
		control.SetShown(b.stars, s.Place == controller.Map)
		control.SetShown(b.caption, sized)
		control.SetShown(b.disks, sized)
		b.Root.Refresh()
	}
}

// fold leaves a compact bar one line where a panel or a playback needs the room, and reports whether that changed it.
func (b *TopBar) fold(s Status, sized bool) (changed bool) {
	roomy, headed := !s.Panel.Open && s.Playback == nil, s.Stage.Heading != ""
	broad := look.WindowForm == look.Upright || s.Panel.Open
	for o, shown := range map[fyne.CanvasObject]bool{
		b.learn: broad && !headed && s.Place == controller.Free && s.Playback == nil,
		b.tasks: s.Place == controller.Task, b.home: s.Place != controller.Task && b.journey.Visible(),
		b.inline: broad && headed, b.headingLine: !broad && roomy && headed && s.Place != controller.Map, b.puzzleLine: roomy && sized,
	} {
		changed = changed || shown != o.Visible()
		control.SetShown(o, shown)
	}
	return changed
}
