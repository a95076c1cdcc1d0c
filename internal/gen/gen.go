// Package gen makes test data in a judge's own shape.
package gen

import (
	"os"
	"time"

	"eight/internal/cli"
	"eight/internal/puzzle"
)

const help = `Usage: eight gen [FLAGS]

Prints an input file in the judge's own shape. By default it holds one board,
drawn evenly from the solvable ones. Where cases are pairs, goals are drawn too.

Example:
  eight gen -judge uva652 -tricky -seed 1
`

// The reader could take a count of eight digits for a board that lacks a cell.
const maxCount = 9_999_999

// Run is the command eight gen.
func Run(args []string, std cli.Streams, facts Facts) error {
	flags := cli.NewFlags(help)
	n := flags.Int("n", 1, "the `number` of cases")
	seed := flags.Int64("seed", 0, "a `number` that makes the same file every time")
	moves := flags.Int("moves", 0, "only boards whose shortest path has this `length`")
	unsolvable := flags.Bool("unsolvable", false, "only unsolvable boards")
	mixed := flags.Bool("mixed", false, "draw from all boards, solvable or not")
	tricky := flags.Bool("tricky", false, "different boards of every depth, to catch wrong solvers (default -n 50)")
	all := flags.Bool("all", false, "all 362,880 boards in order, or all that -moves allows")
	c, operands, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	if !flags.Given("seed") {
		*seed = FreshSeed()
	}
	g := New(c, *seed, facts)
	byMoves := flags.Given("moves")
	switch {
	case len(operands) > 0:
		return cli.Usagef("gen takes only flags, not %q", operands[0])
	case countTrue(byMoves || *all, *unsolvable, *mixed, *tricky) > 1:
		return cli.Usagef("choose one of -moves, -unsolvable, -mixed, -tricky and -all, or -all with -moves")
	case *all && flags.Given("n"):
		return cli.Usagef("-n does not apply to -all")
	case *n < 1:
		return cli.Usagef("-n must be at least 1")
	case *n > MaxTricky && *tricky:
		return cli.Usagef("-n must be at most %d with -tricky", MaxTricky)
	case *n > maxCount && c.Counted:
		return cli.Usagef("-n must be at most %d where the file opens with a count", maxCount)
	case byMoves && (*moves < 0 || *moves > g.Farthest()):
		return cli.Usagef("-moves must be from 0 to %d for this goal", g.Farthest())
	case *tricky && !flags.Given("n"):
		*n = 50
	}
	var listed []puzzle.Case // This stays nil if the cases are drawn one by one.
	switch {
	case *all && byMoves:
		listed = g.levelsLike(c.Goal)[*moves]
	case *all:
		listed = All(c.Goal)
	case *tricky:
		listed = g.Tricky(*n)
	}
	if listed != nil {
		*n = len(listed)
	}
	if c.Limit > 0 && *n > c.Limit {
		std.Note("this judge's own files hold at most " + cli.HowMany(c.Limit, "case"))
	}
	if c.OnlySolvable && (*unsolvable || *mixed || *all && !byMoves) {
		std.Note("this judge's own files hold no unsolvable board")
	}
	std.Out.Write(c.Head(*n))
	var text []byte
	for i := 0; i < *n && err == nil; i++ {
		var next puzzle.Case
		switch {
		case listed != nil:
			next = listed[i]
		case byMoves:
			next = g.AtDistance(*moves)
		case *mixed:
			next = g.Mixed()
		default:
			next = g.ByParity(!*unsolvable)
		}
		text = c.AppendCase(text[:0], next)
		_, err = std.Out.Write(text)
	}
	return err
}

func countTrue(choices ...bool) (count int) {
	for _, chosen := range choices {
		if chosen {
			count++
		}
	}
	return count
}

// FreshSeed differs from run to run, and is short enough to type.
func FreshSeed() int64 { return (time.Now().UnixNano() + int64(os.Getpid())) % 1e9 }
