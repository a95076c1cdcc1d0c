// Package gen makes test data in a judge's own shape.
package gen

import (
	"math/rand"
	"os"
	"time"

	"eight/internal/cli"
	"eight/internal/puzzle"
)

const help = `Usage: eight gen [FLAGS]

Prints an input file in the judge's own shape. By default it holds one board,
drawn evenly from the solvable ones. Where cases are pairs, goals are drawn too.

Example:
  eight gen -judge uva652 -n 3 -moves 20 -seed 1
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
	all := flags.Bool("all", false, "all 362,880 boards, in order")
	c, operands, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	if !flags.Given("seed") {
		*seed = FreshSeed()
	}
	g, byMoves := New(c.Input, rand.New(rand.NewSource(*seed)), facts), flags.Given("moves")
	switch {
	case len(operands) > 0:
		return cli.Usagef("gen takes only flags, not %q", operands[0])
	case countTrue(byMoves, *unsolvable, *mixed, *all) > 1:
		return cli.Usagef("choose one of -moves, -unsolvable, -mixed and -all")
	case *all && flags.Given("n"):
		return cli.Usagef("-n does not apply to -all")
	case *n < 1:
		return cli.Usagef("-n must be at least 1")
	case *n > maxCount && c.Counted:
		return cli.Usagef("-n must be at most %d where the file opens with a count", maxCount)
	case byMoves && (*moves < 0 || *moves > g.Farthest()):
		return cli.Usagef("-moves must be from 0 to %d for this goal", g.Farthest())
	case *all:
		*n = puzzle.BoardCount
	}
	if c.Limit > 0 && *n > c.Limit {
		std.Note("this judge's own files hold at most " + cli.HowMany(c.Limit, "case"))
	}
	if c.OnlySolvable && (*unsolvable || *mixed || *all) {
		std.Note("this judge's own files hold no unsolvable board")
	}
	text := c.Head(*n)
	for i := 0; i < *n && err == nil; i, text = i+1, text[:0] {
		var next puzzle.Case
		switch {
		case *all:
			next = puzzle.Case{Start: Unrank(i), Goal: c.Goal}
		case byMoves:
			next = g.AtDistance(*moves)
		case *mixed:
			next = g.Mixed()
		default:
			next = g.ByParity(!*unsolvable)
		}
		text = c.AppendCase(text, next)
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
