// Eight solves the 8-puzzle. For each board that it reads, it prints a
// shortest string of the blank's moves, or "unsolvable".
//
//	$ echo "2 3 4 1 5 x 7 6 8" | eight
//	ullddrurdllurdruldr
//
// To learn the method, read answerAll below, then solvable.go, cantor.go and
// astar.go. The call to shortestPath goes through table.go. For one board it
// only calls toGoal in astar.go, so the rest of table.go can wait.
package main

import (
	"bufio"
	"os"

	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// answerAll reads each case, tests its parity, searches and prints.
func answerAll(cases *input.Cases, format *judge.Output, out *bufio.Writer) error {
	solver := newSolver(format.Order)
	for cases.Next() {
		var answer puzzle.Answer
		if solvable(cases.Start, cases.Goal) {
			answer = puzzle.Answer{Solved: true, Moves: solver.shortestPath(cases.Start, cases.Goal)}
		}
		format.WriteAnswer(out, cases.Number, answer)
	}
	return cases.Err
}
