package dialogs

import (
	"cmp"
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/platform"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Players switches, adds, renames, removes and saves players.
type Players struct {
	*control.Kit
	Controller *controller.Controller
}

// Show opens the dialog, in place of any other.
func (d Players) Show() {
	d.CloseDialogs()
	profile := d.Controller.Profile
	var rows []fyne.CanvasObject
	var current fyne.Focusable
	for _, p := range profile.Players() {
		name := d.Button(control.Face{Chosen: p.ID == profile.Player.ID}, func() { d.switchTo(p) })
		name.Content = func(s *look.DrawList, b look.Box) {
			s.Text(b.Inset(14, 0), d.Strong().Cut(profile.Label(p), b.W-28), d.Strong())
		}
		if p.ID == profile.Player.ID || current == nil {
			current = name
		}
		rows = append(rows, d.Row(control.Wide(name),
			d.Button(control.Face{Label: d.Say("players.rename"), Icon: look.IconPencil, Flat: true}, func() { d.rename(p) }),
			d.Button(control.Face{Label: d.Say("players.remove"), Icon: look.IconBin, Flat: true}, func() { d.remove(p) }),
		))
	}
	for _, gone := range profile.Removed() {
		rows = append(rows, d.Button(control.Face{Label: d.Say("players.restore", "name", profile.NameOf(gone.Player)), Icon: look.IconUndo}, func() {
			d.Controller.Do(controller.Command{ID: controller.RestorePlayer, Player: gone.Player})
			d.Show()
		}))
	}
	open := func(path string) { d.Controller.Do(controller.OpenPaths(game.Spec{}, path)) }
	d.Open(d.Say("players.title"), 680, control.Column(rows...),
		d.Button(control.Face{Label: d.Say("players.add"), Icon: look.IconPlus, Primary: true}, func() { d.AskName(d.Say("players.add"), "", d.Say("dialog.ok"), d.switchTo) }),
		d.saveButton(false),
		d.Button(control.Face{Label: d.Say("players.open"), Icon: look.IconFolder}, func() { d.ChooseFile(d.Say("players.open"), store.Extension, open) }),
		control.Spacer(), d.CloseButton(),
	).Columns = 3
	d.Canvas.Focus(current)
}

func (d Players) switchTo(p store.Player) {
	d.CloseDialogs()
	if p.ID != d.Controller.Profile.Player.ID {
		d.Controller.Do(controller.Command{ID: controller.SwitchPlayer, Player: p})
	}
}

// saveButton saves who is playing as one file.
func (d Players) saveButton(primary bool) *control.Button {
	return d.Button(control.Face{Label: d.Say("players.save"), Icon: look.IconSave, Primary: primary}, func() {
		profile := d.Controller.Profile
		gather, name := profile.Backup(profile.Player), cmp.Or(platform.NamePart(profile.Name()), "hanoi")+d.Loop.Now().Format("-2006-01-02")+store.Extension
		d.Controller.Load("players.save", func(context.Context, func(float64)) func() {
			text := gather().Encode()
			return func() { d.SaveAs(d.Say("players.save"), name, func() []byte { return text }) }
		})
	})
}

// WarnOfUnsaved offers the player's file before the window closes on work that the disk has refused.
func (d Players) WarnOfUnsaved(closeWindow func()) {
	d.CloseDialogs()
	save := d.saveButton(true)
	d.Open(d.Say("command.quit"), 600, d.Paragraph(control.Fixed(d.Say("players.unsaved")), d.Plain),
		d.Button(control.Face{Label: d.Say("command.quit")}, closeWindow), control.Spacer(), d.Cancel(), save)
	d.Canvas.Focus(save)
}

// askForName stays open until take closes it.
func (d Players) askForName(title, name, verb string, take func(name string)) *control.Dialog {
	return d.Ask(title, name, verb, func(typed string) (whyNot string) {
		switch name, err := store.CleanName(typed); {
		case errors.Is(err, store.ErrLongName):
			return d.Say("players.long", "max", d.Number(store.LongestName))
		case err != nil:
			return d.Say("players.noName")
		default:
			take(name)
			return ""
		}
	})
}

// AskName finds out who someone is: a new player, who has no id yet, or one of those who have her name.
// The dialog stays open until take closes it.
func (d Players) AskName(title, name, verb string, take func(store.Player)) *control.Dialog {
	profile := d.Controller.Profile
	return d.askForName(title, name, verb, func(name string) {
		choices := control.Column()
		for _, p := range profile.Namesakes(name) {
			label := d.Say("players.yes", "name", profile.Label(p))
			if games := profile.Finished.Archive().Of(p.ID); len(games) > 0 {
				label = wording.Joined(label, d.Say("players.lastWin", "date", locale.Date(games[0].Date)+" "+games[0].Date.Local().Format("15:04")))
			}
			choices.Add(d.Button(control.Face{Label: label, Icon: look.IconPerson, Wordy: true}, func() { take(p) }))
		}
		if len(choices.Objects) == 0 {
			take(store.Player{Name: name})
			return
		}
		choices.Add(d.Button(control.Face{Label: d.Say("players.no"), Icon: look.IconPlus, Wordy: true}, func() { take(store.Player{Name: name}) }))
		d.Open(d.Say("players.isThisYou"), 560, control.Column(d.Paragraph(control.Fixed(d.Say("players.taken", "name", name)), d.Plain), choices), d.Cancel())
		d.Canvas.Focus(choices.Objects[0].(fyne.Focusable))
	})
}

func (d Players) rename(p store.Player) {
	d.askForName(d.Say("players.rename"), d.Controller.Profile.NameOf(p), d.Say("dialog.ok"), func(name string) {
		d.Controller.Profile.Rename(p, name)
		d.Show()
	})
}

func (d Players) remove(p store.Player) {
	profile := d.Controller.Profile
	name := profile.Label(p)
	if profile.PlaysElsewhere(p.ID) {
		d.Tell(d.Say("players.remove"), d.Say("players.elsewhere", "name", name))
		return
	}
	d.Confirm(d.Say("players.remove"), d.Say("players.sure", "name", name), d.Say("players.remove"), func() {
		d.Controller.Do(controller.Command{ID: controller.RemovePlayer, Player: p})
		d.Show()
	})
}
