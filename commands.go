package main

import (
	"embed"
	"fmt"
	"io"

	"eight/internal/bundle"
	"eight/internal/check"
	"eight/internal/cli"
	"eight/internal/gen"
	"eight/internal/puzzle"
	"eight/internal/stress"
)

const solveHelp = `Usage: eight [FLAGS] [FILE...]

Prints a shortest string of the blank's moves (u, d, l, r) for each board in
the files or on standard input, or "unsolvable".

Example:
  echo "2 3 4 1 5 x 7 6 8" | eight

Other commands, each with its own -h:
  eight bundle    print one Go file to submit to a judge
  eight stress    find a small board on which your own solver fails
  eight check     judge any solver's answers
  eight gen       make test data
  eight explain   show the parity, the steps and the cost of five searches
`

// The plain bundle is these files in one package. So they must keep to Go 1.12,
// and their top-level names must all differ.
//
//go:embed main.go solvable.go cantor.go astar.go table.go
//go:embed internal/puzzle/board.go internal/puzzle/move.go internal/judge/format.go
//go:embed internal/input/cases.go internal/input/lines.go internal/input/reader.go internal/input/draft.go
//go:embed internal/input/parse.go internal/input/words.go internal/input/damage.go internal/input/cells.go
//go:embed internal/input/goals.go internal/input/notation.go internal/input/times.go internal/input/text.go
//go:embed internal/input/comments.go internal/input/piece.go internal/input/simple.go internal/input/floats.go
//go:embed internal/input/hints.go
var sources embed.FS

// run is the whole program, and returns the exit code. No package can import
// main, so run hands each command the part of the solver that it needs.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	std := cli.NewStreams(stdin, stdout, stderr)
	facts := gen.Facts{Solvable: solvable, SolverFor: solverFor}
	commands := map[string]func(args []string) int{
		"bundle":  func(args []string) int { return std.Finish(bundle.Run(args, std, sources)) },
		"check":   func(args []string) int { return check.Finish(std, check.Run(args, std, solverFor)) },
		"stress":  func(args []string) int { return stress.Run(args, std, facts) },
		"gen":     func(args []string) int { return std.Finish(gen.Run(args, std, facts)) },
		"explain": func(args []string) int { return std.Finish(runExplain(args, std)) },
	}
	std.IsCommand = func(word string) bool { return commands[word] != nil }
	if len(args) > 0 && std.IsCommand(args[0]) {
		return commands[args[0]](args[1:])
	}
	return std.Finish(runSolve(args, std))
}

func runSolve(args []string, std cli.Streams) error {
	flags := cli.NewFlags(solveHelp)
	version := flags.Bool("version", false, "print this build's commit and its date, and do nothing else")
	c, files, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	if *version {
		_, err = fmt.Fprintln(std.Out, cli.Version())
		return err
	}
	return answerAll(std.Cases(c.Input, files), &c.Output, std.Out)
}

// solverFor gives the parity test and the search as one function.
func solverFor(order puzzle.Order) puzzle.Solver {
	solver := newSolver(order)
	return func(c puzzle.Case) puzzle.Answer {
		if !solvable(c.Start, c.Goal) {
			return puzzle.Answer{}
		}
		return puzzle.Answer{Solved: true, Moves: solver.shortestPath(c.Start, c.Goal)}
	}
}
