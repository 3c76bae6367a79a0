package control

// Confirm asks before something that cannot be undone. Cancel has the focus.
func (k *Kit) Confirm(title, text, verb string, yes func()) {
	cancel := k.Cancel()
	k.Open(title, 440, k.Paragraph(Fixed(text), k.Plain), cancel, k.Button(Face{Label: verb, Primary: true}, func() {
		k.CloseDialog()
		yes()
	}))
	k.Canvas.Focus(cancel)
}

// Tell shows a text until it is closed.
func (k *Kit) Tell(title, text string) {
	k.Open(title, 480, k.Paragraph(Fixed(text), k.Plain))
	k.Canvas.FocusNext()
}

// Ask hands one line of text to take, which returns why it cannot be taken, or else goes on from the dialog.
func (k *Kit) Ask(title, text, verb string, take func(string) (whyNot string)) *Dialog {
	field := k.Field("")
	field.Fill(text)
	field.OnEnter = func() {
		if why := take(field.Text); why != "" {
			k.Dialog().Refuse(why)
			k.Canvas.Focus(field)
		}
	}
	d := k.Open(title, 440, Column(field), k.Cancel(), k.Button(Face{Label: verb, Primary: true}, field.OnEnter))
	k.Canvas.Focus(field)
	return d
}
