package main

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"hanoi/internal/class"
	"hanoi/internal/locale"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

// attempted is one line of class --json.
type attempted struct {
	Pupil    string   `json:"pupil"`
	Puzzle   string   `json:"puzzle"`
	Solved   bool     `json:"solved"`
	Assisted bool     `json:"assisted"`
	Moves    *big.Int `json:"moves"`
	Minimum  string   `json:"minimum"`
	Seconds  float64  `json:"seconds"`
	File     string   `json:"file"`
}

func classCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "class PATH...",
		Short: "Collect a class's hand-ins and saved games from files, folders and zips",
		Long: "Collect a class's hand-ins and saved games from files, folders and zips: at most\n" +
			"10,000 files and 256 MiB unpacked. Every result is worked out from the moves.\n" +
			"- is standard input, which may hold several hand-ins as they were mailed.\n\n" +
			"Exit status: 0, or 2 if a file could not be read.",
		Example: "  hanoi-cli class handed-in/\n  hanoi-cli class --html tuesday.zip > report.html",
		Args:    needsAPath,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one object for each pupil and puzzle")
	asCSV := cmd.Flags().Bool("csv", false, "print a table for a spreadsheet")
	asHTML := cmd.Flags().Bool("html", false, "print the report as one page")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := atMostOne(cmd, "json", "csv", "html"); err != nil {
			return err
		}
		results, err := collect(cmd, expandWildcards(paths))
		if err != nil {
			return err
		}
		words, out := wording.Words{Catalogue: locale.Load(locale.English)}, cmd.OutOrStdout()
		switch {
		case *asJSON:
			err = writeAttempts(out, results)
		case *asCSV:
			_, err = out.Write(results.CSV(words))
		case *asHTML:
			_, err = out.Write(results.HTML(words))
		default:
			err = writeClassTable(out, results, words)
		}
		if err != nil && !closedPipe(err) {
			return err
		}
		return reportProblems(cmd, results.Problems, words)
	}
	return cmd
}

func collect(cmd *cobra.Command, paths []string) (*class.Results, error) {
	var piped []class.Source
	if slices.Contains(paths, "-") {
		text, err := plaintext.Encoding{}.Read(cmd.InOrStdin(), 0)
		if err != nil {
			return nil, fmt.Errorf("-: %w", err)
		}
		paths, piped = slices.DeleteFunc(paths, func(path string) bool { return path == "-" }), []class.Source{{Name: "-", Text: text}}
	}
	meter := newMeter(cmd.ErrOrStderr())
	defer meter.clear()
	return class.Collect(cmd.Context(), paths, piped, func(share float64) { meter.show("Reading", share) })
}

// reportProblems fails only for a file that could not be read, not for one that was read and had no place.
func reportProblems(cmd *cobra.Command, problems []class.Problem, words wording.Words) (failure error) {
	for _, p := range problems {
		cmd.PrintErrf("hanoi-cli: %s: %s\n", plaintext.Printable(p.File, 300), strings.ReplaceAll(class.Explain(words, p.Err), "\n", ": "))
		if !slices.Contains([]error{class.ErrDoubled, class.ErrForeign, class.ErrEmptySheet}, p.Err) {
			failure = statusUsage
		}
	}
	return failure
}

func writeAttempts(out io.Writer, r *class.Results) error {
	for _, pupil := range r.Pupils {
		for i, cell := range pupil.Cells {
			if !cell.Tried() {
				continue
			}
			if err := writeJSON(out, attempted{pupil.Name, r.Tasks[i].Puzzle.Code(), cell.Solved, cell.Assisted, cell.Made, cell.Minimum.String(), cell.Elapsed.Seconds(), cell.File}); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeClassTable(out io.Writer, r *class.Results, words wording.Words) error {
	if len(r.Pupils) == 0 {
		return nil
	}
	var text strings.Builder
	legend := words.Say("report.key") + "\n"
	text.WriteString(words.Say("report.pupil"))
	for i, task := range r.Tasks {
		text.WriteString("\t" + strconv.Itoa(i+1))
		legend += fmt.Sprintf("%d: %s, %s. %s\n", i+1, words.Puzzle(task.Puzzle), task.Puzzle.Code(), words.Minimum(task.Minimum, task.Proved))
	}
	for _, pupil := range r.Pupils {
		text.WriteString("\n" + pupil.Name)
		for _, cell := range pupil.Cells {
			if !cell.Tried() {
				text.WriteString("\t–")
			} else {
				text.WriteString("\t" + cell.Made.String() + map[bool]string{false: "…"}[cell.Solved] + map[bool]string{true: "*"}[cell.Assisted] + " " + locale.Clock(cell.Elapsed))
			}
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text.String()+"\n\n"+legend)
	return errors.Join(err, table.Flush())
}
