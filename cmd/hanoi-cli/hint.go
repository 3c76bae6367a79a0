package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/wording"
)

// hintStep is a step or the move of hint --json. A colour is given only where the rules have one.
type hintStep struct {
	Disk   int    `json:"disk"`
	Colour string `json:"colour,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to"`
}

func hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint",
		Short: "Print the next move, and the reasons for it",
		Long:  "Print the chain of steps from the largest disk that must move down to the move to make now.\nEach step is that disk's next move in the way that solve prints.",
		Example: `  hanoi-cli hint --start 8,3,2/7/6,5,4,1
  hanoi-cli hint --start 3/2,1/_ --json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	spec := addPuzzleFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, `print {"steps":[{"disk":3,"to":"C"}],"move":{"disk":3,"from":"A","to":"C"}}`)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plan, err := shortest(cmd, *spec)
		if err != nil {
			return err
		}
		chain := plan.Reasons()
		if len(chain) == 0 {
			return &game.PuzzleError{Problem: game.AlreadySolved}
		}
		warnIfUnproved(cmd, plan.Proved())
		var hint struct {
			Steps []hintStep `json:"steps"`
			Move  hintStep   `json:"move"`
		}
		words, text := wording.Words{Catalogue: locale.Load(locale.English)}, ""
		for i, r := range chain {
			step := hintStep{Disk: r.Disk.Size(), Colour: r.Disk.Colour().String(), To: r.Move.To.String()}
			hint.Steps, hint.Move, text = append(hint.Steps, step), step, text+words.Reason(r, i == len(chain)-1)+"\n"
			hint.Move.From = r.Move.From.String()
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), hint)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}
