package dialogs

import (
	"errors"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Players switches, adds, renames and removes players.
type Players struct {
	*controller.Controller
}

func (d Players) switchTo(p store.Player) {
	d.Do(controller.Command{ID: controller.SwitchPlayer, Player: p})
}

// Show opens the dialog, in place of the one on top.
func (d Players) Show(k *control.Kit) {
	k.CloseDialog()
	var rows []fyne.CanvasObject
	var current fyne.Focusable
	for _, p := range d.Profile.Players() {
		name := k.Button(control.Face{Chosen: p.ID == d.Profile.Player.ID}, func() {
			k.CloseDialog()
			if p.ID != d.Profile.Player.ID {
				d.switchTo(p)
			}
		})
		name.Content = func(s *look.DrawList, b look.Box) {
			s.Text(b.Inset(14, 0), k.Strong().Cut(d.Profile.NameOf(p), b.W-28), k.Strong())
		}
		if p.ID == d.Profile.Player.ID {
			current = name
		}
		rows = append(rows, k.Row(control.Wide(name),
			k.Button(control.Face{Label: k.Say("players.rename"), Icon: look.IconPencil, Flat: true}, func() { d.rename(k, p) }),
			k.Button(control.Face{Label: k.Say("players.remove"), Icon: look.IconBin, Flat: true}, func() { d.remove(k, p) }),
		))
	}
	add := k.Button(control.Face{Label: k.Say("players.add"), Icon: look.IconPlus, Primary: true}, func() { d.add(k) })
	k.Open(k.Say("players.title"), 600, control.Column(rows...), add, control.Spacer(), k.CloseButton()).Columns = 3
	if current == nil {
		current = add
	}
	k.Canvas.Focus(current)
}

// askName takes a name that no player but the one with that id has.
func (d Players) askName(k *control.Kit, title, name, id string, take func(string)) {
	k.Ask(title, name, k.Say("dialog.ok"), func(typed string) string {
		var err error
		name, err = d.Profile.CheckName(typed, id)
		switch {
		case errors.Is(err, store.ErrLongName):
			return k.Say("players.long", "max", k.Number(store.LongestName))
		case errors.Is(err, profile.ErrTakenName):
			return k.Say("players.taken", "name", name)
		case err != nil:
			return k.Say("players.noName")
		default:
			return ""
		}
	}, func(string) { take(name) })
}

func (d Players) add(k *control.Kit) {
	d.askName(k, k.Say("players.add"), "", "", func(name string) {
		k.CloseDialog()
		d.switchTo(d.Profile.Add(name))
	})
}

func (d Players) rename(k *control.Kit, p store.Player) {
	d.askName(k, k.Say("players.rename"), d.Profile.NameOf(p), p.ID, func(name string) {
		d.Profile.Rename(p, name)
		d.Show(k)
	})
}

func (d Players) remove(k *control.Kit, p store.Player) {
	refuse := func() { k.Tell(k.Say("players.remove"), k.Say("players.elsewhere", "name", d.Profile.NameOf(p))) }
	if d.Profile.PlaysElsewhere(p.ID) {
		refuse()
		return
	}
	k.Confirm(k.Say("players.remove"), k.Say("players.sure", "name", d.Profile.NameOf(p)), k.Say("players.remove"), func() {
		if !d.Profile.Remove(p.ID) {
			refuse()
			return
		}
		if p.ID == d.Profile.Player.ID {
			d.switchTo(d.Profile.Players()[0])
		}
		d.Show(k)
	})
}
