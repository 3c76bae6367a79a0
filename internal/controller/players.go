package controller

import (
	"context"
	"errors"

	"hanoi/internal/document"
	"hanoi/internal/store"
)

// switchPlayer seats a player. One without an id is new.
func (c *Controller) switchPlayer(command Command) Outcome {
	c.model.Close()
	c.Profile.SaveChanges()
	if command.Player.ID == "" {
		command.Player = c.Profile.Add(command.Player.Name)
	}
	c.Profile.Switch(command.Player)
	if c.Profile.Finished.Loaded() {
		c.Profile.Finished.Rescan()
	}
	return Outcome{Outcome: c.resume(), Restyle: true}
}

// removePlayer is refused for one who plays in another window.
func (c *Controller) removePlayer(command Command) Outcome {
	if command.Player.ID != c.Profile.Player.ID {
		c.Profile.Remove(command.Player)
		return Outcome{}
	}
	if c.model.Close(); !c.Profile.Remove(c.Profile.Player) {
		return Outcome{}
	}
	return c.switchPlayer(Command{Player: c.Profile.Players()[0]})
}

func (c *Controller) restorePlayer(command Command) Outcome {
	for _, b := range c.Profile.Removed() {
		if b.Player.ID == command.Player.ID {
			return c.merge(b)
		}
	}
	return Outcome{}
}

// merge adds games to a player's, and seats her.
func (c *Controller) merge(b store.Backup) Outcome {
	c.model.Close()
	return c.switchPlayer(Command{Player: c.Profile.Merge(b)})
}

// openPlayer merges all that is whole in a player's file, and says what that was.
func (c *Controller) openPlayer(d document.Document) Outcome {
	return c.start("file.open", func(context.Context, func(float64)) func() Outcome {
		b, err := store.DecodeBackup(d.Text)
		lost, damaged := errors.AsType[*store.BackupError](err)
		if d.Err = err; err == nil || damaged {
			b, d.Err = c.Profile.Missing(b)
		}
		if d.Err != nil {
			return func() Outcome { return Outcome{Show: Open, Document: d} }
		}
		return func() Outcome {
			o, w := c.merge(b), c.words()
			o.Arrived, o.Report = true, w.Say("players.opened", "name", c.Profile.Label(c.Profile.Player), "n", w.Number(b.Games()))
			if damaged && lost.CutShort {
				o.Report += "\n" + w.Say("players.cutShort")
			}
			if damaged && lost.Damaged > 0 {
				o.Report += "\n" + w.Say("players.damaged", "n", w.Number(lost.Damaged))
			}
			return o
		}
	})
}
