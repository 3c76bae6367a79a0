package chrome

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/wording"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// buttons makes buttons that run commands and follow their state.
type buttons struct {
	*control.Kit
	commands      *Commands
	bound         map[*control.Button]*Binding
	onlyIfAllowed map[*control.Button]bool
}

func newButtons(commands *Commands) buttons {
	return buttons{commands.Kit, commands, map[*control.Button]*Binding{}, map[*control.Button]bool{}}
}

func (b buttons) button(id controller.CommandID, face control.Face) *control.Button {
	button := b.Button(face, func() { b.commands.RunNamed(id) })
	b.bound[button] = b.commands.Named(id)
	if face.Label == "" && face.Icon != "" {
		button.Describe = control.Fixed(b.Say("command." + string(id)))
	}
	return button
}

func (b buttons) labelled(id controller.CommandID, icon look.Icon) *control.Button {
	return b.button(id, control.Face{Label: b.Say("button." + string(id)), Icon: icon})
}

// transient makes a button go while its command is not allowed, where others turn grey.
func (b buttons) transient(button *control.Button) *control.Button {
	b.onlyIfAllowed[button] = true
	return button
}

// sync sets each button's state, and reports whether any has come or gone.
func (b buttons) sync() (changed bool) {
	for button, c := range b.bound {
		if shown := !b.commands.Hidden(c) && (!b.onlyIfAllowed[button] || b.commands.Allowed(c)); shown != button.Visible() {
			control.SetShown(button, shown)
			changed = true
		}
		button.Allow(b.commands.Allowed(c))
		if c.Checked != nil {
			button.Choose(c.Checked())
		}
	}
	return changed
}

// TopBar is the row above the board or the map.
type TopBar struct {
	Root *fyne.Container
	buttons
	status                           Status
	journey, back, rules, player     *control.Button
	playingAs, stars, caption, disks fyne.CanvasObject
}

// NewTopBar returns the bar, which must be shown a status before it is laid out.
func NewTopBar(commands *Commands) *TopBar {
	b := &TopBar{buttons: newButtons(commands)}
	b.disks = look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Label(box, strconv.Itoa(b.status.Puzzle.Disks()), b.Look.Bold(22, b.Look.Text).Centred())
	}).Sized(40, 0)
	b.stars = look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Star(look.Box{W: 26, H: box.H}, true, b.Look.Muted)
		s.Text(look.Box{X: 30, H: box.H}, strconv.Itoa(b.status.Stage.Stars), b.Look.Bold(look.Heading, b.Look.Text))
	}).Sized(70, 0)
	heading := look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Label(box, b.status.Stage.Heading, b.Look.Bold(21, b.Look.Text).Centred())
	})
	b.playingAs = control.Optional(b.Caption(control.Fixed(b.Say("players.title")), b.Muted))
	b.caption = control.Optional(b.Caption(func() string {
		if b.status.Puzzle.Rules.Paired() {
			return b.Say("button.sizes") + " "
		}
		return b.Say(wording.OfPiece("button.disks", b.status.Puzzle.Rules.Balls())) + " "
	}, b.Muted))
	b.journey, b.rules, b.player = b.button(controller.ShowJourney, control.Face{}), b.button(controller.ChooseRules, control.Face{}), b.button(Players, control.Face{})
	b.back = b.Button(control.Face{Label: b.Say("command.freePlay"), Icon: look.IconLeft, Wordy: true}, func() { commands.RunNamed(controller.FreePlay) })
	b.Root = b.Row(
		b.journey, b.back, b.transient(b.labelled(controller.TasksButton, look.IconList)),
		b.rules, control.Wide(heading), b.stars,
		b.playingAs, b.player, b.labelled(controller.ShowMinimum, look.IconTarget),
		b.caption, b.button(controller.Fewer, control.Face{Icon: look.IconMinus}), b.disks, b.button(controller.More, control.Face{Icon: look.IconPlus}),
	)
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
	if changed || s.Stage.Heading != before.Stage.Heading || s.Stage.Stars != before.Stage.Stars {
		control.SetShown(b.playingAs, s.Place == controller.Free)
		control.SetShown(b.back, s.Place == controller.Map || s.Place == controller.Course)
		control.SetShown(b.stars, s.Place == controller.Map)
		control.SetShown(b.caption, sized)
		control.SetShown(b.disks, sized)
		b.Root.Refresh()
	}
}

// PlayBar is the row below the board while the player has it.
type PlayBar struct {
	Root *fyne.Container
	buttons
	panel, undo, table *control.Button
}

// NewPlayBar returns the bar.
func NewPlayBar(commands *Commands) *PlayBar {
	b := &PlayBar{buttons: newButtons(commands)}
	b.panel = b.transient(b.button(controller.PanelButton, control.Face{}))
	b.undo = b.labelled(controller.Undo, look.IconUndo)
	b.table = b.Button(control.Face{Label: b.Say("button.table"), Icon: look.IconTable}, func() { commands.RunNamed(controller.ShowTable) })
	lesson := b.Caption(func() string {
		if !commands.Controller.View().Lesson {
			return ""
		}
		return b.Say("command.lesson")
	}, b.Muted)
	b.Root = b.Row(
		b.labelled(controller.Restart, look.IconRestart), b.undo, b.transient(b.labelled(controller.Redo, look.IconRedo)),
		b.transient(b.button(controller.ShowTop, control.Face{Label: b.Say("command.top"), Icon: look.IconNoStar})), control.Spacer(), lesson,
		b.transient(b.button(controller.Share, control.Face{Label: b.Say("daily.share"), Icon: look.IconCopy})), b.labelled(controller.Calendar, look.IconCalendar), b.labelled(controller.Skip, look.IconStep), b.labelled(controller.ShowGhost, look.IconGhost),
		b.transient(b.button(controller.FirstLevel, control.Face{Label: b.Say("button.firstLevel"), Icon: look.IconFlag, Primary: true})),
		b.table, b.labelled(controller.Hint, look.IconHint), b.labelled(controller.Solution, look.IconPlay), b.panel,
		b.transient(b.button(controller.ShowCourse, control.Face{Label: b.Say("button.course"), Icon: look.IconBook, Wordy: true, Primary: true})),
		b.button(controller.ChooseStep, control.Face{Label: b.Say("button.steps"), Icon: look.IconFlag, Wordy: true}),
	)
	return b
}

// Show follows a view. It offers the table where that shows the roads more plainly than a row can.
func (b *PlayBar) Show(v controller.View) {
	control.SetShown(b.Root, v.Playback == nil && v.Place != controller.Map)
	before := b.panel.Face().Label
	b.panel.Set(control.Face{Label: b.Say("tab." + string(v.Panel.Tabs[0])), Icon: look.IconList, Chosen: v.Panel.ShowsFirst()})
	undo, offerTable := b.undo.Face(), board.RoadsPassPegs(v.Puzzle.Rules)
	undo.Primary = v.DeadEnd() && v.CanUndo
	b.undo.Set(undo)
	b.table.Choose(v.Settings.Table)
	if b.sync() || b.panel.Face().Label != before || offerTable != b.table.Visible() {
		control.SetShown(b.table, offerTable)
		b.Root.Refresh()
	}
}
