package main

import (
	"fmt"
	"io"
	"strings"

	"eight/internal/cli"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

const explainHelp = `Usage: eight explain [FLAGS] [FILE...]

Shows why each board is solvable or not, every step of its shortest path, and
how much work five search methods do on it.

Example:
  echo 1x3426758 | eight explain
`

func runExplain(args []string, std cli.Streams) error {
	c, files, err := cli.NewFlags(explainHelp).Parse(args, std)
	if err != nil {
		return err
	}
	cases := std.Cases(c.Input, files)
	p := page{std.Out, newSearch(c.Order)}
	for cases.Next() {
		if cases.Number > 1 {
			p.say("")
		}
		p.say("Case %d\n", cases.Number)
		p.parity(cases.Start, cases.Goal)
		if solvable(cases.Start, cases.Goal) {
			p.steps(cases.Start, cases.Goal)
			p.comparison(cases.Start, cases.Goal)
		} else {
			p.otherGoal(cases.Start)
		}
		if err := std.Out.Flush(); err != nil { // The searches are slow, so stop once nobody can read them.
			return err
		}
	}
	return cases.Err
}

// A page writes the text for a case, at most 80 columns wide.
type page struct {
	out    io.Writer
	search *search
}

func (p page) say(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

// picture draws a board under its label.
func picture(label string, b puzzle.Board) string {
	return label + "\n" + string(judge.ThreeRows.AppendBoard(nil, b, 'x'))
}

// sideBySide prints pictures in columns of one width, then an empty line.
func (p page) sideBySide(width int, pictures ...string) {
	var lines [1 + puzzle.Side]string
	for _, drawn := range pictures {
		for n, text := range strings.Split(drawn, "\n")[:len(lines)] {
			lines[n] += fmt.Sprintf("%-*s", width, text)
		}
	}
	for _, line := range lines {
		p.say("  %s", strings.TrimRight(line, " "))
	}
	p.say("")
}

func (p page) parity(start, goal puzzle.Board) {
	count := func(b puzzle.Board) string { return cli.HowMany(inversions(b), "inversion") }
	evenOrOdd := func(b puzzle.Board) string { return [2]string{"even", "odd"}[inversions(b)%2] }
	p.sideBySide(24, picture("board: "+count(start), start), picture("goal: "+count(goal), goal))
	p.say("An inversion is a pair of tiles out of order, reading row by row without x.")
	if solvable(start, goal) {
		p.say("Both counts are %s, so the board is solvable.\n", evenOrOdd(goal))
		return
	}
	p.say("The board's count is %s and the goal's is %s, so the board is unsolvable.",
		evenOrOdd(start), evenOrOdd(goal))
	p.say("No moves can help: a sideways move keeps the order, and a move up or down")
	p.say("carries one tile past two others, so the count stays %s.\n", evenOrOdd(start))
}

// otherGoal names the well-known goal that a board can reach. The two goals
// differ in parity, so there is always one.
func (p page) otherGoal(start puzzle.Board) {
	goal := puzzle.BoardOf(judge.StandardGoal)
	if !solvable(start, goal) {
		goal = puzzle.BoardOf(judge.SpiralGoal)
	}
	length := cli.HowMany(len(p.search.toGoal(start, goal).moves), "move")
	p.say("It can reach the well-known goal %v in %s. To solve for that:\n", goal, length)
	p.say("  echo %v | eight -goal %v", start, goal)
}

func (p page) steps(b, goal puzzle.Board) {
	if b == goal {
		p.say("It is at the goal already, so the answer is an empty line.\n")
		return
	}
	moves := p.search.toGoal(b, goal).moves
	p.say("The blank takes %s: %s\n", cli.HowMany(len(moves), "move"), moves)
	pictures := []string{picture("start", b)}
	for i, letter := range moves {
		b = b.Slide(puzzle.MoveOf(letter))
		pictures = append(pictures, picture(fmt.Sprintf("%d %c", i+1, letter), b))
	}
	const perRow, width = 10, 8
	for ; len(pictures) > perRow; pictures = pictures[perRow:] {
		p.sideBySide(width, pictures[:perRow]...)
	}
	p.sideBySide(width, pictures...)
}

func (p page) comparison(start, goal puzzle.Board) {
	const columns = "  %-34v %9v %9v %7v"
	p.say(columns, "Method and heuristic", "Estimate", "Expanded", "Length")
	for _, m := range methods {
		h := m.heuristic(goal)
		found := m.run(p.search, start, func(b puzzle.Board) bool { return b == goal }, h)
		p.say(columns, m.name, h(start), found.expanded, len(found.moves))
	}
}

// methods lists the searches that explain compares.
var methods = []struct {
	name      string
	heuristic func(goal puzzle.Board) heuristic
	run       func(s *search, start puzzle.Board, isGoal func(puzzle.Board) bool, h heuristic) finding
}{
	{"A*    none", noEstimate, (*search).aStar},
	{"A*    misplaced tiles", misplacedTiles, (*search).aStar},
	{"A*    Manhattan (the solver)", manhattan, (*search).aStar},
	{"A*    Manhattan + linear conflict", linearConflict, (*search).aStar},
	{"IDA*  Manhattan", manhattan, idaStar},
}

// noEstimate turns A* into breadth-first search.
func noEstimate(puzzle.Board) heuristic { return func(puzzle.Board) cost { return 0 } }

// misplacedTiles counts the tiles that must move at least once.
func misplacedTiles(goal puzzle.Board) heuristic {
	return func(b puzzle.Board) (count cost) {
		for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
			if t := b.At(c); t != puzzle.Blank && t != goal.At(c) {
				count++
			}
		}
		return count
	}
}

// linearConflict adds two moves to Manhattan distance for each tile that must
// step out of its home row or column, and back, so that others can pass.
//
// Among up to three tiles, that is one tile for each pair of neighbours that is
// out of order. Counting every pair is a common bug: 3 2 1 has three pairs out
// of order, but only two of its tiles have to step out.
func linearConflict(goal puzzle.Board) heuristic {
	var home [puzzle.CellCount]puzzle.Cell
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		home[goal.At(c)] = c
	}
	lines := [...][puzzle.Side]puzzle.Cell{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}}
	distance := manhattan(goal)
	return func(b puzzle.Board) cost {
		total := distance(b)
		for _, line := range lines {
			var homeBefore puzzle.Cell
			for _, c := range line {
				if t := b.At(c); t != puzzle.Blank && (home[t] == line[0] || home[t] == line[1] || home[t] == line[2]) {
					if homeBefore > home[t] {
						total += 2
					}
					homeBefore = home[t]
				}
			}
		}
		return total
	}
}

// idaStar searches depth first wherever f is within a bound, and raises the
// bound until it meets the goal. It remembers nothing but the current path,
// so it expands some boards many times.
func idaStar(s *search, start puzzle.Board, isGoal func(puzzle.Board) bool, h heuristic) (found finding) {
	bound := h(start)
	var descend func(b puzzle.Board, op puzzle.Move) bool
	descend = func(b puzzle.Board, op puzzle.Move) bool {
		if cost(len(found.moves))+h(b) > bound {
			return false
		}
		if isGoal(b) {
			return true
		}
		found.expanded++
		for _, m := range s.order {
			if b.Allows(m) && m != op.Opposite() {
				found.moves = append(found.moves, m.Letter())
				if descend(b.Slide(m), m) {
					return true
				}
				found.moves = found.moves[:len(found.moves)-1]
			}
		}
		return false
	}
	for !descend(start, puzzle.NoMove) {
		bound += 2 // A move changes Manhattan distance by exactly 1, so f grows by 0 or 2.
	}
	return found
}
