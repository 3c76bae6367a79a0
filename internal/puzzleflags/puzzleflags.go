// Package puzzleflags defines the flags that name a puzzle, for both programs.
package puzzleflags

import (
	"errors"

	"github.com/spf13/pflag"

	"hanoi/game"
)

// Add defines the flags, and returns the spec that they fill.
func Add(flags *pflag.FlagSet) *game.Spec {
	spec := &game.Spec{}
	flags.Var((*filled)(&spec.Rules), "rules", "the rule set `ID`: classic (default), cyclic, adjacent, ring, star, bicolor, twins, reverse, magnetic or london")
	flags.Var((*filled)(&spec.Pegs), "pegs", "`P` pegs; classic and london take 3 to 6, adjacent 3 or 4 (default: the rule set's own)")
	flags.Var((*filled)(&spec.Disks), "disks", "`N` disks (default 4, in london 3, or as many as --start or --goal hold)")
	flags.Var((*filled)(&spec.Start), "start", "start from `POSITION`: the pegs from the left, each from the bottom up, as in 3,2/1/_")
	flags.Var((*filled)(&spec.Goal), "goal", "end in `POSITION`")
	flags.Var((*filled)(&spec.Heights), "heights", "the most disks that each peg holds, as a `LIST` such as 5,2,1,5")
	flags.Var((*filled)(&spec.Routes), "routes", "the only moves, as a `LIST` such as 'A-B,B-C,C>A': - goes both ways and > one way")
	return spec
}

// filled refuses an empty value, which a Spec would take for the default.
type filled string

func (f *filled) String() string { return string(*f) }
func (f *filled) Type() string   { return "string" }

func (f *filled) Set(text string) error {
	if text == "" {
		return errors.New("the value is empty")
	}
	*f = filled(text)
	return nil
}
