// Eight solves the 8-puzzle. For each board that it reads, it prints a
// shortest string of the blank's moves, or "unsolvable".
//
//	$ echo "2 3 4 1 5 x 7 6 8" | eight
//	ullddrurdllurdruldr
//
// To learn the method, read answerAll below, then solvable.go, cantor.go and
// astar.go.
package main

import (
	"bufio"
	"io"
	"os"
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

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run is the whole program. It returns the exit code.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	std := streams{stdin, bufio.NewWriterSize(stdout, bufferSize), stderr}
	command := ""
	if len(args) > 0 {
		command = args[0]
	}
	switch command {
	case "bundle":
		return std.finish(runBundle(args[1:], std))
	case "check":
		return std.finishWithVerdict(runCheck(args[1:], std))
	case "stress":
		return std.finishWithVerdict(runStress(args[1:], std))
	case "gen":
		return std.finish(runGen(args[1:], std))
	case "explain":
		return std.finish(runExplain(args[1:], std))
	}
	return std.finish(runSolve(args, std))
}

func runSolve(args []string, std streams) error {
	c, files, err := newFlags(solveHelp).parse(args, std)
	if err != nil {
		return err
	}
	return answerAll(c, newFileCases(c, files, std), std.out)
}

// answerAll reads each case, tests its parity, searches and prints.
func answerAll(c *contract, cases caseSource, out *bufio.Writer) error {
	solver := newSolver(c.order)
	for number := 1; ; number++ {
		start, goal, err := cases.next()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		var a answer
		if solvable(start, goal) {
			a = answer{solved: true, moves: solver.shortestPath(start, goal)}
		}
		c.writeAnswer(out, number, a)
	}
}
