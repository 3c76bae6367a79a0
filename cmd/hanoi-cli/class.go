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
	"hanoi/internal/platform"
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
	PupilID  string   `json:"pupil_id"`
	ByName   bool     `json:"by_name,omitempty"`
	Sheet    string   `json:"sheet,omitempty"`
	Rule     string   `json:"rule,omitempty"`
	Holds    bool     `json:"rule_holds,omitempty"`
}

func classCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "class PATH...",
		Short: "Collect a class's hand-ins and saved games from files, folders and zips",
		Long: "Collect a class's hand-ins and saved games from files, folders and zips: at most\n" +
			"10,000 files and 256 MiB unpacked. Every result is worked out from the moves.\n" +
			"Each sheet gets a table of its own, the newest first.\n" +
			"- is standard input, which may hold several hand-ins as they were mailed.\n\n" +
			"Exit status: 0, or 2 if a file could not be read.",
		Example: "  hanoi-cli class handed-in/\n  hanoi-cli class --html tuesday.zip > report.html",
		Args:    needsAPath,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one object for each pupil and puzzle")
	asCSV := cmd.Flags().Bool("csv", false, "print a table for a spreadsheet")
	asHTML := cmd.Flags().Bool("html", false, "print the report as one page")
	code := cmd.Flags().String("sheet", "", "print only the sheet with this `CODE`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := atMostOne(cmd, "json", "csv", "html"); err != nil {
			return err
		}
		words, out := wording.Words{Catalogue: locale.Load(locale.English)}, cmd.OutOrStdout()
		intake := class.Intake{Paths: expandWildcards(paths), Words: words}
		if cmd.Flags().Changed("sheet") {
			sheet, err := class.ParseSheet(*code)
			if err != nil {
				return fmt.Errorf("--sheet: %w", err)
			}
			intake.Sheet = &sheet
		}
		tables, problems, err := collect(cmd, intake)
		if err != nil {
			return err
		}
		switch {
		case *asJSON:
			err = writeAttempts(out, tables)
		case *asCSV:
			_, err = out.Write(class.CSV(words, platform.ListSeparator(), tables...))
		case *asHTML:
			_, err = out.Write(class.HTML(words, tables...))
		default:
			err = writeClassTables(out, tables, words)
		}
		if err != nil && !closedPipe(err) {
			return err
		}
		for _, r := range tables {
			if caveat := r.Caveat(words); caveat != "" {
				cmd.PrintErrln("hanoi-cli: " + caveat)
			}
		}
		if err = reportProblems(cmd, problems, words); err == nil && intake.Sheet != nil && len(tables[0].Pupils) == 0 {
			return errors.New("--sheet: nobody handed in work for that sheet")
		}
		return err
	}
	return cmd
}

// collect returns at least one table, or only that of the intake's sheet if it has one, and all that is left out.
func collect(cmd *cobra.Command, intake class.Intake) (results []*class.Results, problems []class.Problem, err error) {
	if slices.Contains(intake.Paths, "-") {
		text, err := plaintext.Encoding{}.Read(cmd.InOrStdin(), 0)
		if err != nil {
			return nil, nil, fmt.Errorf("-: %w", err)
		}
		intake.Paths, intake.Sources = slices.DeleteFunc(intake.Paths, func(path string) bool { return path == "-" }), []class.Source{{Name: "-", Text: text}}
	}
	meter := newMeter(cmd.ErrOrStderr())
	defer meter.clear()
	intake.Progress = func(share float64) { meter.show("Reading", share) }
	collected := class.Collection{}
	tables, err := collected.Add(cmd.Context(), intake)
	if err != nil {
		return nil, nil, err
	}
	for _, table := range tables {
		r, err := collected.Results(cmd.Context(), table)
		if err != nil {
			return nil, nil, err
		}
		problems = append(problems, r.Problems...)
		if intake.Sheet == nil || intake.Sheet.ID() == table.ID {
			results = append(results, r)
			continue
		}
		for _, pupil := range r.Pupils {
			problems = append(problems, class.Problem{File: pupil.File, Err: class.ErrForeign})
		}
	}
	if results == nil {
		results = append(results, &class.Results{Table: class.Table{Sheet: intake.Sheet}})
	}
	return results, problems, nil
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

func writeAttempts(out io.Writer, tables []*class.Results) error {
	for _, r := range tables {
		for _, p := range r.Pupils {
			line := attempted{Pupil: p.Name, PupilID: p.ID(), ByName: p.ByName, Rule: p.Rule, Holds: p.Holds}
			if r.Sheet != nil {
				line.Sheet = r.Sheet.Code()
			}
			for i, cell := range p.Cells {
				if !cell.Tried() {
					continue
				}
				line.Puzzle, line.Solved, line.Assisted, line.File = r.Tasks[i].Puzzle.Code(), cell.Solved, cell.Assisted, cell.File
				line.Moves, line.Minimum, line.Seconds = cell.Made, cell.Minimum.String(), cell.Elapsed.Seconds()
				if err := writeJSON(out, line); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// writeClassTables heads each of several tables with its title, and the code that --sheet takes.
func writeClassTables(out io.Writer, tables []*class.Results, words wording.Words) error {
	for i, r := range tables {
		heading := ""
		if i > 0 {
			heading = "\n"
		}
		if len(tables) > 1 && r.Sheet != nil {
			heading += r.Name(words) + ": " + r.Sheet.Code() + "\n"
		}
		if err := writeClassTable(out, heading, r, words); err != nil {
			return err
		}
	}
	return nil
}

func writeClassTable(out io.Writer, heading string, r *class.Results, words wording.Words) error {
	if len(r.Pupils) == 0 {
		return nil
	}
	var text strings.Builder
	legend := words.Say("report.key") + "\n"
	text.WriteString(heading + words.Say("report.pupil"))
	for i, task := range r.Tasks {
		text.WriteString("\t" + strconv.Itoa(i+1))
		legend += fmt.Sprintf("%d: %s, %s. %s\n", i+1, words.Puzzle(task.Puzzle), task.Puzzle.Code(), words.Minimum(task.Minimum, task.Proved))
	}
	if r.HasRules() {
		text.WriteString("\t" + words.Say("report.rule"))
		legend += "✓: " + words.Say("report.holds") + "\n"
	}
	for _, pupil := range r.Pupils {
		text.WriteString("\n" + pupil.Label)
		for _, cell := range pupil.Cells {
			if !cell.Tried() {
				text.WriteString("\t–")
			} else {
				text.WriteString("\t" + cell.Made.String() + map[bool]string{false: "…"}[cell.Solved] + map[bool]string{true: "*"}[cell.Assisted] + " " + locale.Clock(cell.Elapsed))
			}
		}
		if pupil.Rule != "" {
			text.WriteString("\t" + pupil.Rule + map[bool]string{true: " ✓"}[pupil.Holds])
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text.String()+"\n\n"+legend)
	return errors.Join(err, table.Flush())
}
