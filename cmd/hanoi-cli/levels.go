package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"hanoi/game"
	"hanoi/internal/journey"
)

func levelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "levels",
		Short:             "List the levels of the Journey",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one object a level")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var rows []listedPuzzle
		for _, level := range journey.Levels() {
			rows = append(rows, listed(level.ID(), level.Puzzle, level.Minimum))
		}
		return printPuzzles(cmd.OutOrStdout(), *asJSON, rows...)
	}
	return cmd
}

func dailyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "daily",
		Short:             "Print the puzzle of the day",
		Example:           "  hanoi-cli daily --date 2026-12-25 --json",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	date := cmd.Flags().String("date", "", "the day, as `YYYY-MM-DD` (default today, by local time)")
	asJSON := cmd.Flags().Bool("json", false, "print one object")
	complete(cmd, "date")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		day := journey.DayOf(time.Now())
		if cmd.Flags().Changed("date") {
			if day, err = journey.ParseDay(*date); err != nil {
				return err
			}
		}
		puzzle, minimum := journey.Daily(day)
		return printPuzzles(cmd.OutOrStdout(), *asJSON, listed(day.String(), puzzle, minimum))
	}
	return cmd
}

type listedPuzzle struct {
	ID      string       `json:"id"`
	Rules   game.Variant `json:"rules"`
	Pegs    int          `json:"pegs"`
	Start   string       `json:"start"`
	Goal    string       `json:"goal"`
	Minimum string       `json:"minimum"`
	Code    string       `json:"code"`
	Heights string       `json:"heights,omitempty"`
	Routes  string       `json:"routes,omitempty"`
}

func listed(id string, p game.Puzzle, minimum int) listedPuzzle {
	board := p.Rules.Spec()
	return listedPuzzle{id, p.Rules.Variant(), p.Rules.Pegs(), p.Start.String(), p.Goal.String(), strconv.Itoa(minimum), p.Code(), board.Heights, board.Routes}
}

func printPuzzles(out io.Writer, asJSON bool, rows ...listedPuzzle) error {
	if asJSON {
		for _, row := range rows {
			if err := writeJSON(out, row); err != nil {
				return err
			}
		}
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0) // It writes nothing until Flush.
	_, _ = fmt.Fprintln(table, "id\trules\tpegs\tstart\tgoal\tminimum\tcode\tboard")
	for _, r := range rows {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\t%s\n", r.ID, r.Rules, r.Pegs, r.Start, r.Goal, r.Minimum, r.Code, strings.TrimSpace(r.Heights+" "+r.Routes))
	}
	return table.Flush()
}
