package main

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hanoi/game"
	"hanoi/game/solve"
)

func countCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count",
		Short: "Print how many moves the shortest way takes",
		Long: "Print how many moves the shortest way takes. Between the standard start and goal,\n" +
			"classic, cyclic, three-peg adjacent and bicolor are counted exactly up to 10,000 disks.",
		Example: `  hanoi-cli count --disks 64
  hanoi-cli count --rules twins --disks 6
  hanoi-cli count --pegs 5 --disks 1000 --json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	spec := addPuzzleFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, `print {"moves":"15","proved":true}`)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		moves, proved, err := count(cmd, *spec)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), struct {
				Moves  string `json:"moves"`
				Proved bool   `json:"proved"`
			}{moves.String(), proved})
		}
		warnIfUnproved(cmd, proved)
		_, err = fmt.Fprintln(cmd.OutOrStdout(), moves)
		return err
	}
	return cmd
}

// count takes the length of solve's plan, and the formula where a plan would have too many disks.
func count(cmd *cobra.Command, spec game.Spec) (moves *big.Int, proved bool, err error) {
	plan, err := shortest(cmd, spec)
	if err == nil {
		return plan.Len(), plan.Proved(), nil
	}
	refused, ok := errors.AsType[*game.PuzzleError](err)
	if !ok || refused.Problem != game.DisksOutOfRange || spec.Start != "" || spec.Goal != "" {
		return nil, false, err
	}
	rules, _ := spec.RuleSet()
	disks, _ := strconv.Atoi(strings.TrimSpace(spec.Disks))
	if moves, proved = solve.Count(rules, disks); moves != nil {
		return moves, proved, nil
	}
	if byFormula, _ := solve.Count(rules, 1); byFormula != nil {
		refused.Max = solve.MostCounted
	}
	return nil, false, refused
}
