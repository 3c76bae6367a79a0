// Hanoi-cli solves, counts and checks Tower of Hanoi puzzles without a window.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"hanoi/game"
	"hanoi/internal/puzzleflags"
	"hanoi/internal/version"
)

// status is an exit status whose cause has already been printed.
type status int

const (
	statusFaulty status = 1 // an illegal or unfinished list
	statusUsage  status = 2 // bad usage or unreadable input
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:           "hanoi-cli",
		Short:         "Solve and count Tower of Hanoi puzzles, and check lists of moves",
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetVersionTemplate("hanoi-cli {{.Version}}\n")
	root.AddCommand(solveCommand(), hintCommand(), countCommand(), checkCommand(), classCommand(), levelsCommand(), dailyCommand())
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.Execute()
	if s, ok := errors.AsType[status](err); ok {
		return int(s)
	}
	if err == nil || closedPipe(err) {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "hanoi-cli:", strings.Join(strings.Fields(err.Error()), " "))
	return int(statusUsage)
}

// writeJSON writes one line of --json.
func writeJSON[Row any](out io.Writer, row Row) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(row)
}

func closedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // Windows
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

// addPuzzleFlags gives a command the puzzle flags and their completions.
func addPuzzleFlags(cmd *cobra.Command) *game.Spec {
	cmd.Flags().SortFlags = false
	spec := puzzleflags.Add(cmd.Flags())
	complete(cmd, "rules", game.VariantIDs()...)
	complete(cmd, "pegs", "3", "4", "5", "6")
	for _, name := range []string{"disks", "start", "goal"} {
		complete(cmd, name)
	}
	return spec
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func needsAPath(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return fmt.Errorf("%s needs a file, a folder, a zip, or - for standard input", cmd.Name())
	}
	return nil
}

// atMostOne refuses two of some flags together, in plainer words than cobra's.
func atMostOne(cmd *cobra.Command, flags ...string) error {
	if given := slices.DeleteFunc(flags, func(name string) bool { return !cmd.Flags().Changed(name) }); len(given) > 1 {
		return fmt.Errorf("give --%s or --%s, not both", given[0], given[1])
	}
	return nil
}
