package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
)

// anyValue, as --disks or --to, takes each list's own.
const anyValue = "any"

// checkFlags is what check is told.
type checkFlags struct {
	spec                              *game.Spec
	to, encoding                      string
	columns, names                    []string
	smallest                          uint8
	answers, extract                  string
	disksField, startField, goalField string
	asJSON, asCSV                     bool
	feedback                          string
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Judge lists of moves, as any program prints them",
		Long: "Judge lists of moves, as any program prints them. A path is a file, a folder, a zip,\n" +
			"or - for standard input. Folders and zips may hold 10,000 files and 256 MiB in all.\n" +
			"Without puzzle flags one list is Classic, and may move any tower. Several files are one\n" +
			"homework: a list that solves another size or peg than most of them does not pass.\n\n" +
			"With --answers each file is JSON Lines, a JSON array or CSV, of any size, and the\n" +
			"summary gives the share solved for each number of disks.\n\n" +
			"Exit status: 0 all solved; 1 an illegal or unfinished list; 2 unreadable input.",
		Example: `  python3 hanoi.py | hanoi-cli check -
  hanoi-cli check --disks 5 --to C --csv --feedback reports homework.zip > marks.csv
  hanoi-cli check --answers reply --disks-field n answers.jsonl
  hanoi-cli check --columns to,from --names red,green,blue moves.txt`,
		Args: needsAPath,
	}
	f, flags := &checkFlags{spec: addPuzzleFlags(cmd)}, cmd.Flags()
	flags.Lookup("disks").Usage = "`N` disks, or any (default: as many as the lists move)"
	flags.StringVar(&f.to, "to", "", "demand that the tower ends on `PEG`, a letter from the left, or any")
	flags.StringVar(&f.extract, "extract", "", "read only the last match of `REGEX`, or its first group")
	flags.StringSliceVar(&f.columns, "columns", nil, "the `ROLES` of the columns, in order: from, to, disk, step, direction, colour, quantity, ignore")
	flags.StringSliceVar(&f.names, "names", nil, "the pegs' `NAMES` from the left")
	flags.Uint8Var(&f.smallest, "smallest", 1, "the `NUMBER` of the smallest disk; above 1, the numbers run down")
	flags.StringVar(&f.encoding, "encoding", "", "read files that are not UTF-8 by their encoding's `NAME`, such as windows-1252, ibm866, gbk or utf-16le")
	flags.StringVar(&f.answers, "answers", "", "judge each record of a file by the text in `FIELD`; in JSON, choices.0.text looks deeper")
	flags.StringVar(&f.disksField, "disks-field", "", "take each record's number of disks from `FIELD`")
	flags.StringVar(&f.startField, "start-field", "", "take each record's start, a position or a peg, from `FIELD`")
	flags.StringVar(&f.goalField, "goal-field", "", "take each record's goal, a position or a peg, from `FIELD`")
	flags.BoolVar(&f.asJSON, "json", false, "print one object for each file or record")
	flags.BoolVar(&f.asCSV, "csv", false, "print a gradebook for a spreadsheet, with a row for each file or record")
	flags.StringVar(&f.feedback, "feedback", "", "also write each file's report into `DIR`, as NAME.feedback.txt")
	complete(cmd, "to", "A", "B", "C", anyValue)
	complete(cmd, "encoding", "windows-1250", "windows-1251", "windows-1252", "windows-1258", "ibm866", "koi8-r", "gbk", "big5", "shift_jis", "euc-kr", "utf-16le")
	for _, name := range []string{"answers", "disks-field", "start-field", "goal-field", "extract"} {
		complete(cmd, name)
	}
	cobra.CheckErr(cmd.MarkFlagDirname("feedback"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := refuseClashes(cmd); err != nil {
			return err
		}
		job, err := f.job(cmd)
		if err != nil {
			return err
		}
		job.Paths, job.Stdin = expandWildcards(paths), cmd.InOrStdin()
		return f.markAll(cmd, job)
	}
	return cmd
}

// refuseClashes refuses flags that contradict each other, or that would silently do nothing.
func refuseClashes(cmd *cobra.Command) error {
	flags := cmd.Flags()
	if err := cmp.Or(atMostOne(cmd, "json", "csv"), atMostOne(cmd, "to", "goal", "goal-field"), atMostOne(cmd, "start", "start-field"), atMostOne(cmd, "disks", "disks-field")); err != nil {
		return err
	}
	for _, name := range []string{"to", "encoding", "answers", "disks-field", "start-field", "goal-field", "extract", "feedback"} {
		if flags.Changed(name) && strings.TrimSpace(flags.Lookup(name).Value.String()) == "" {
			return fmt.Errorf("the value of --%s is empty", name)
		}
	}
	for _, name := range []string{"disks-field", "start-field", "goal-field"} {
		if flags.Changed(name) && !flags.Changed("answers") {
			return fmt.Errorf("--%s needs --answers, which names the field that holds the moves", name)
		}
	}
	if flags.Changed("answers") && !slices.ContainsFunc([]string{"disks", "disks-field", "start-field", "start", "goal"}, flags.Changed) {
		return errors.New("--answers needs the size of the task: give --disks N, --disks-field FIELD or --start-field FIELD, or --disks any to take each answer's own")
	}
	return nil
}

func (f *checkFlags) job(cmd *cobra.Command) (marks.Job, error) {
	job := marks.Job{
		Options: movelist.Options{Puzzle: *f.spec, Pegs: f.names}, Answers: f.answers, DisksField: f.disksField, StartField: f.startField, GoalField: f.goalField,
		AnyDisks: strings.EqualFold(f.spec.Disks, anyValue), AnyGoal: strings.EqualFold(f.to, anyValue),
	}
	if job.AnyDisks {
		job.Options.Puzzle.Disks = ""
	}
	puzzle, err := job.Options.Puzzle.Puzzle()
	if err == nil && f.to != "" && !job.AnyGoal {
		job.Options.To, err = goalPeg(f.to, puzzle, f.startField == "")
	}
	if err == nil && f.extract != "" {
		if job.Options.Extract, err = regexp.Compile(f.extract); err != nil {
			err = fmt.Errorf("--extract: %w", err)
		}
	}
	if err == nil && f.encoding != "" {
		job.Encoding, err = plaintext.Named(f.encoding)
	}
	for _, role := range f.columns {
		job.Options.Columns = append(job.Options.Columns, movelist.Role(strings.ToLower(strings.TrimSpace(role))))
	}
	if cmd.Flags().Changed("smallest") {
		job.Options.Smallest = new(int(f.smallest))
	}
	return job, err
}

func goalPeg(letter string, puzzle game.Puzzle, startKnown bool) (*game.Peg, error) {
	pegs := game.Peg(puzzle.Rules.Pegs())
	for peg := range pegs {
		if !strings.EqualFold(strings.TrimSpace(letter), peg.String()) {
			continue
		}
		if start, isTower := puzzle.Start.Tower(); isTower && start == peg && startKnown {
			return nil, fmt.Errorf("--to %s is where the tower starts: pegs are counted from the left, whatever a list calls them", peg)
		}
		return &peg, nil
	}
	return nil, fmt.Errorf("--to takes a letter from A to %s, counted from the left, not %q", pegs-1, letter)
}
