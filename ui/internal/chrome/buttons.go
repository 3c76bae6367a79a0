package chrome

import (
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// buttons makes buttons that run commands and follow their state.
type buttons struct {
	*control.Kit
	commands      *Commands
	bound         map[*control.Button]*Binding
	onlyIfAllowed map[*control.Button]bool
	replacedBy    map[*control.Button]*control.Button // while that one's command is allowed
}

func newButtons(commands *Commands) buttons {
	return buttons{commands.Kit, commands, map[*control.Button]*Binding{}, map[*control.Button]bool{}, map[*control.Button]*control.Button{}}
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
		other := b.bound[b.replacedBy[button]]
		if shown := !b.commands.Hidden(c) && (other == nil || !b.commands.Allowed(other)) && (!b.onlyIfAllowed[button] || b.commands.Allowed(c)); shown != button.Visible() {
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

func (b buttons) learnButton() *control.Button {
	return b.transient(b.button(controller.ShowCourse, control.Face{Label: b.Say("button.course"), Icon: look.IconBook, Wordy: true, Primary: true}))
}
