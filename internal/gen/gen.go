// Package gen makes test data in a judge's own shape.
package gen

import (
	"fmt"
	"os"
	"time"

	"eight/internal/cli"
	"eight/internal/puzzle"
)

const help = `Usage: eight gen [FLAGS]

Prints an input file in the judge's own shape. By default it holds one board,
drawn evenly from the solvable ones. Where cases are pairs, goals are drawn too.
With -dir, it saves a whole test set instead: the runs of eight stress, as
numbered files NN.in and NN.out. The folder may not hold such files already.

Example:
  eight gen -judge luogu-p1379 -dir tests
`

const (
	maxCount      = 9_999_999 // The reader could take a count of eight digits for a board that lacks a cell.
	defaultTricky = 50        // This is enough for every depth.
)

// A choice says which cases go into one file.
type choice struct {
	n, moves                                          int
	byMoves, solvable, unsolvable, mixed, tricky, all bool
}

// Run is the command eight gen.
func Run(args []string, std cli.Streams, facts Facts) error {
	want := choice{n: 1}
	seed := FreshSeed()
	flags := cli.NewFlags(help)
	cli.DecimalVar(flags, &want.n, "n", "the `number` of cases (default 1, or 50 with -tricky or -dir)")
	cli.DecimalVar(flags, &want.moves, "moves", "only boards whose shortest path has this `length`")
	flags.BoolVar(&want.unsolvable, "unsolvable", false, "only unsolvable boards")
	flags.BoolVar(&want.mixed, "mixed", false, "draw from all boards, solvable or not")
	flags.BoolVar(&want.tricky, "tricky", false, "different boards of every depth")
	flags.BoolVar(&want.all, "all", false, "all 362,880 boards in order, or all that -moves or -solvable allows")
	folder := flags.String("dir", "", "save a test set, with its answers, in this `folder`")
	cli.DecimalVar(flags, &seed, "seed", "a `number` that gives the same cases every time")
	c, operands, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	want.byMoves = flags.Given("moves")
	want.solvable = flags.Solvable
	toFolder := flags.Given("dir")
	if !flags.Given("n") && (want.tricky || toFolder) {
		want.n = defaultTricky
	}
	g := New(c, seed, facts)
	switch {
	case len(operands) > 0:
		return cli.Usagef("gen takes only flags, not %q", operands[0])
	case countTrue(want.byMoves || want.all, want.unsolvable, want.mixed, want.tricky, toFolder) > 1:
		return cli.Usagef("choose one of -moves, -unsolvable, -mixed, -tricky, -all and -dir, or -all with -moves")
	case want.solvable && (want.unsolvable || want.mixed):
		return cli.Usagef("-unsolvable and -mixed make unsolvable boards, so they cannot go with -solvable")
	case toFolder && *folder == "":
		return cli.Usagef("-dir needs the name of a folder")
	case want.all && flags.Given("n"):
		return cli.Usagef("-n does not apply to -all")
	case want.n < 1:
		return cli.Usagef("-n must be at least 1")
	case want.n > MaxTricky && (want.tricky || toFolder):
		return cli.Usagef("-n must be at most %d with -tricky or -dir", MaxTricky)
	case want.n > maxCount && c.Counted:
		return cli.Usagef("-n must be at most %d where the file opens with a count", maxCount)
	case want.byMoves && (want.moves < 0 || want.moves > g.farthest()):
		return cli.Usagef("-moves must be from 0 to %d for this goal", g.farthest())
	}
	if !toFolder {
		return g.printFile(want, std)
	}
	runs := g.SampleRuns(want.n)
	files := g.testFiles(*folder, runs)
	if err = saveAll(*folder, files); err == nil {
		std.Note(fmt.Sprintf("wrote %d files to %q, for %d tests; seed %d", len(files), *folder, len(runs), seed))
	}
	return err
}

// printFile writes the cases as it draws them, so a large file needs no memory.
func (g Generator) printFile(want choice, std cli.Streams) (err error) {
	var listed []puzzle.Case // This stays nil if the cases are drawn one by one.
	switch {
	case want.all && want.byMoves:
		listed = g.levelsLike(g.Goal)[want.moves]
	case want.all && want.solvable:
		listed = g.allThatCanOccur()
	case want.all:
		listed = All(g.Goal)
	case want.tricky:
		listed = g.tricky(want.n)
	}
	if listed != nil {
		want.n = len(listed)
	}
	if g.Limit > 0 && want.n > g.Limit {
		std.Note("an input for this problem has at most " + cli.HowMany(g.Limit, "case"))
	}
	if g.OnlySolvable && (want.unsolvable || want.mixed || want.all && !want.byMoves && !want.solvable) {
		std.Note("this judge's own files hold no unsolvable board")
	}
	std.Out.Write(g.Head(want.n))
	var text []byte
	for i := 0; i < want.n && err == nil; i++ {
		var next puzzle.Case
		switch {
		case listed != nil:
			next = listed[i]
		case want.byMoves:
			next = g.atDistance(want.moves)
		case want.mixed:
			next = g.mixed()
		default:
			next = g.byParity(!want.unsolvable)
		}
		text = g.AppendCase(text[:0], next)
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
