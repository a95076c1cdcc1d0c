// Package cli holds what all commands share: flags, files and exit codes.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// These are the bounds of -limit. A problem with only one case needs no flag.
const minLimit, maxLimit = 2, 100_000

// Flags holds the flags that describe a contract. A command adds its own.
type Flags struct {
	*flag.FlagSet
	help                                   string
	judge, goal, layout, blank, impossible string
	pairs, length, count, many, anyPath    bool
	limit                                  int

	Solvable bool // The user gave -solvable. A judge's own promise does not set this.
}

func NewFlags(help string) *Flags {
	f := &Flags{FlagSet: flag.NewFlagSet("eight", flag.ContinueOnError), help: help}
	f.SetOutput(io.Discard)
	f.StringVar(&f.judge, "judge", "", "follow the judge with this `name`; the other flags adjust it,\n"+
		"but cannot turn off its -pairs, -length, -count, -many or -solvable")
	f.StringVar(&f.goal, "goal", "", "solve towards this `board`, not the judge's goal (mostly 12345678x)")
	f.StringVar(&f.layout, "layout", "", "gen and stress write boards in the layout with this `name`:\n"+
		judge.LayoutNames+" (default: the judge's, or line)")
	f.StringVar(&f.blank, "blank", "", "this `character` is the blank")
	f.StringVar(&f.impossible, "impossible", "", "the answer to an unsolvable board is this `word`")
	f.BoolVar(&f.pairs, "pairs", false, "each case is a start and then its goal")
	f.BoolVar(&f.length, "length", false, "an answer is the number of moves, or -1")
	f.BoolVar(&f.count, "count", false, "the input opens with the number of cases")
	f.BoolVar(&f.many, "many", false, "a solver must answer boards until the input ends")
	DecimalVar(f, &f.limit, "limit", "an input has at most this `number` of cases, from 2 to 100000;\n"+
		"it turns on -many, and gives stress and gen -dir a run of that size;\n"+
		"under a judge with a count, it turns on -count too")
	f.BoolVar(&f.Solvable, "solvable", false, "the problem promises solvable boards, so gen and stress make no others")
	return f
}

// AddAny adds the flag -any, for a command that gives verdicts.
func (f *Flags) AddAny() {
	f.BoolVar(&f.anyPath, "any", false, "accept any legal path, however long (default: as the judge does)")
}

// DecimalVar adds a flag for a whole number. The flag package itself would read 010 as 8.
func DecimalVar[Number int | int64](f *Flags, number *Number, name, usage string) {
	f.Func(name, usage, func(text string) error {
		value, err := strconv.ParseInt(text, 10, 64)
		*number = Number(value)
		if err != nil || int64(*number) != value {
			return errors.New("not a whole decimal number, or too large")
		}
		return nil
	})
}

// Parse returns the contract and the arguments that are not flags. Those may
// stand before flags as well as after. For -h it prints the help.
func (f *Flags) Parse(args []string, std Streams) (c *judge.Contract, operands []string, err error) {
	for {
		if err := f.FlagSet.Parse(args); err == flag.ErrHelp {
			fmt.Fprintf(std.Out, "%s\nFlags:\n", f.help)
			f.SetOutput(std.Out)
			f.PrintDefaults()
			fmt.Fprintf(std.Out, "\nJudges:\n  %s\n", strings.Join(judge.Names(), "\n  "))
			return nil, nil, err
		} else if err != nil {
			return nil, nil, Usagef("%q; -h lists the flags", err) // It is quoted because it repeats what was typed.
		}
		rest := f.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			c, err = f.contract()
			return c, append(operands, rest...), err
		}
		operands = append(operands, rest[0])
		args = rest[1:]
	}
}

// Given reports whether a flag was on the command line.
func (f *Flags) Given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

func (f *Flags) contract() (c *judge.Contract, err error) {
	c = judge.Default()
	if f.Given("judge") {
		if c = judge.Named(f.judge); c == nil {
			return nil, Usagef("unknown judge %q; choose from %s", f.judge, strings.Join(judge.Names(), " "))
		}
	}
	if err = f.refuseTurningOff(c); err != nil {
		return nil, err
	}
	if f.pairs {
		c.Pairs = true
		c.Goal = puzzle.BoardOf(judge.StandardGoal)
	}
	if f.length {
		c.Length, c.Moves = true, false
	}
	if f.count {
		c.Counted, c.CountForced = true, true
	}
	if (f.many || f.count) && !c.NeedsMany {
		c.NeedsMany, c.Limit = true, 0
	}
	if f.Given("limit") {
		if f.limit < minLimit || f.limit > maxLimit {
			return nil, Usagef("-limit must be from %d to %d", minLimit, maxLimit)
		}
		c.NeedsMany = true
		c.Limit = f.limit
		c.CountForced = c.Counted // Otherwise a count such as 150 could be taken for a compact row.
	}
	if f.Solvable {
		c.OnlySolvable = true
	}
	if f.anyPath {
		c.Grading = judge.AnyPath
	} else if f.Given("any") && c.Grading == judge.AnyPath {
		c.Grading = judge.AnyShortest
	}
	if f.Given("layout") {
		if c.Layout = judge.LayoutNamed(f.layout); c.Layout == "" {
			return nil, Usagef("unknown layout %q; choose %s", f.layout, judge.LayoutNames)
		}
	}
	if f.Given("blank") {
		c.Blank, _ = utf8.DecodeRuneInString(f.blank)
		if string(c.Blank) != f.blank || !unicode.IsPrint(c.Blank) || strings.ContainsRune("12345678 \ufffd", c.Blank) {
			return nil, Usagef("-blank %q: give one visible character that is not a tile", f.blank)
		}
	}
	if f.Given("impossible") {
		if strings.TrimSpace(f.impossible) == "" || strings.ContainsAny(f.impossible, "\r\n") {
			return nil, Usagef("-impossible %q: give one line of text", f.impossible)
		}
		c.NoLength, c.NoMoves = f.impossible, f.impossible
	}
	if f.Given("goal") {
		if c.Pairs {
			return nil, Usagef("-goal does not apply where each case has its own goal")
		}
		if c.Goal, err = input.ParseBoard(f.goal, c.Blank); err != nil {
			return nil, Usagef("-goal %q: %s", f.goal, err)
		}
	}
	return c, nil
}

// refuseTurningOff spots an =false that goes against the judge. It is not obeyed, because
// check and the short bundle have no code for some of the mixes that would result.
func (f *Flags) refuseTurningOff(c *judge.Contract) error {
	for _, setting := range []struct {
		name            string
		byJudge, byFlag bool
	}{
		{"pairs", c.Pairs, f.pairs},
		{"length", c.Length, f.length},
		{"count", c.Counted, f.count},
		{"many", c.NeedsMany, f.many},
		{"solvable", c.OnlySolvable, f.Solvable},
	} {
		if setting.byJudge && f.Given(setting.name) && !setting.byFlag {
			return Usagef("-%s=false cannot turn off what the judge %q needs; remove this flag, "+
				"or remove -judge and describe the problem with flags such as -goal", setting.name, f.judge)
		}
	}
	return nil
}
