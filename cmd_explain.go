package main

import (
	"bytes"
	"flag"
	"fmt"
	"strings"
)

const explainHelp = `Usage: eight explain [FLAGS] [FILE...]

Shows why each board is solvable or not, every step of its shortest path, and
how much work five search methods do on it.

Example:
  echo 1x3426758 | eight explain
`

func explainSetup(*flag.FlagSet) action {
	return func(j judge, files []string, con console) error {
		solver, methods, number := newSolver(j.ties), methods(), 0
		return con.readFiles(j, files, func(start, goal board) error {
			var p page
			if number++; number > 1 {
				p.say("")
			}
			p.say("Case %d\n", number)
			p.parity(start, goal)
			if moves, solved := solver.solve(start, goal); solved {
				p.steps(start, moves)
				p.comparison(methods, start, goal, j.ties)
			} else {
				p.otherGoal(solver, start)
			}
			_, err := p.WriteTo(con.out)
			return err
		})
	}
}

// A page is the text for one case, at most 80 columns wide.
type page struct{ bytes.Buffer }

func (p *page) say(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// grids draws boards side by side under their labels, then a blank line.
func (p *page) grids(width int, labels []string, boards []board) {
	var lines [1 + side]string
	for i, b := range boards {
		drawn := labels[i] + "\n" + string(shape{layout: threeRows, blank: 'x'}.appendBoard(nil, b))
		for n, text := range strings.Split(drawn, "\n")[:len(lines)] {
			lines[n] += fmt.Sprintf("%-*s", width, text)
		}
	}
	for _, line := range lines {
		p.say("  %s", strings.TrimRight(line, " "))
	}
	p.say("")
}

func (p *page) parity(start, goal board) {
	evenOrOdd := func(b board) string { return [2]string{"even", "odd"}[b.inversions()%2] }
	p.grids(24, []string{
		"board: " + howMany(start.inversions(), "inversion"),
		"goal: " + howMany(goal.inversions(), "inversion"),
	}, []board{start, goal})
	p.say("An inversion is a pair of tiles out of order, reading row by row without x.")
	if solvable(start, goal) {
		p.say("Both counts are %s, so the board is solvable.\n", evenOrOdd(goal))
		return
	}
	p.say("The board's count is %s and the goal's is %s, so the board is unsolvable.", evenOrOdd(start), evenOrOdd(goal))
	p.say("No moves can help: a sideways move keeps the order, and a move up or down")
	p.say("carries one tile past two others, so the count stays %s.\n", evenOrOdd(start))
}

// otherGoal names the well-known goal that a board can reach. The two differ
// in parity, so there is always one.
func (p *page) otherGoal(solver *solver, start board) {
	for _, goal := range []board{standardGoal, spiralGoal} {
		if moves, solved := solver.solve(start, goal); solved {
			p.say("It can reach the well-known goal %v in %s. To solve for that:\n", goal, howMany(len(moves), "move"))
			p.say("  echo %v | eight -goal %v", start, goal)
		}
	}
}

func (p *page) steps(b board, moves path) {
	if len(moves) == 0 {
		p.say("It is at the goal already, so the answer is an empty line.\n")
		return
	}
	p.say("The blank takes %s: %s\n", howMany(len(moves), "move"), moves)
	labels, boards := []string{"start"}, []board{b}
	for i, letter := range moves {
		b = b.slide(moveOf(letter))
		labels, boards = append(labels, fmt.Sprintf("%d %c", i+1, letter)), append(boards, b)
	}
	const perRow, width = 10, 8
	for ; len(boards) > perRow; labels, boards = labels[perRow:], boards[perRow:] {
		p.grids(width, labels, boards[:perRow])
	}
	p.grids(width, labels, boards)
}

func (p *page) comparison(methods []method, start, goal board, ties order) {
	const columns = "  %-34v %9v %9v %7v"
	p.say(columns, "Method and heuristic", "Estimate", "Expanded", "Length")
	for _, m := range methods {
		h := m.heuristic(goal)
		moves, expanded := m.run(start, goal, ties, h)
		p.say(columns, m.name, h(start), expanded, len(moves))
	}
}
