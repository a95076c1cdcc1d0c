package main

import (
	"fmt"
	"io"
	"strings"
)

const explainHelp = `Usage: eight explain [FLAGS] [FILE...]

Shows why each board is solvable or not, every step of its shortest path, and
how much work five search methods do on it.

Example:
  echo 1x3426758 | eight explain
`

func runExplain(args []string, std streams) error {
	c, files, err := newFlags(explainHelp).parse(args, std)
	if err != nil {
		return err
	}
	cases, p := newFileCases(c, files, std), page{std.out, newSearch(c.order)}
	for number := 1; ; number++ {
		start, goal, err := cases.next()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		if number > 1 {
			p.say("")
		}
		p.say("Case %d\n", number)
		p.parity(start, goal)
		if solvable(start, goal) {
			p.steps(start, goal)
			p.comparison(start, goal)
		} else {
			p.otherGoal(start)
		}
	}
}

// A page writes the text for a case, at most 80 columns wide.
type page struct {
	out    io.Writer
	search *search
}

func (p page) say(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

// grids draws boards side by side under their labels, then an empty line.
func (p page) grids(width int, labels []string, boards ...board) {
	var lines [1 + side]string
	for i, b := range boards {
		drawn := labels[i] + "\n" + string(threeRows.appendBoard(nil, b, 'x'))
		for n, text := range strings.Split(drawn, "\n")[:len(lines)] {
			lines[n] += fmt.Sprintf("%-*s", width, text)
		}
	}
	for _, line := range lines {
		p.say("  %s", strings.TrimRight(line, " "))
	}
	p.say("")
}

func (p page) parity(start, goal board) {
	count := func(b board) string { return howMany(b.inversions(), "inversion") }
	evenOrOdd := func(b board) string { return [2]string{"even", "odd"}[b.inversions()%2] }
	p.grids(24, []string{"board: " + count(start), "goal: " + count(goal)}, start, goal)
	p.say("An inversion is a pair of tiles out of order, reading row by row without x.")
	if solvable(start, goal) {
		p.say("Both counts are %s, so the board is solvable.\n", evenOrOdd(goal))
		return
	}
	p.say("The board's count is %s and the goal's is %s, so the board is unsolvable.", evenOrOdd(start), evenOrOdd(goal))
	p.say("No moves can help: a sideways move keeps the order, and a move up or down")
	p.say("carries one tile past two others, so the count stays %s.\n", evenOrOdd(start))
}

// otherGoal names the well-known goal that a board can reach. The two goals
// differ in parity, so there is always one.
func (p page) otherGoal(start board) {
	goal := standardGoal
	if !solvable(start, goal) {
		goal = spiralGoal
	}
	length := howMany(len(p.search.shortestPath(start, goal)), "move")
	p.say("It can reach the well-known goal %s in %s. To solve for that:\n", compactForm(goal), length)
	p.say("  echo %s | eight -goal %s", compactForm(start), compactForm(goal))
}

func (p page) steps(b, goal board) {
	if b == goal {
		p.say("It is at the goal already, so the answer is an empty line.\n")
		return
	}
	moves := p.search.shortestPath(b, goal)
	p.say("The blank takes %s: %s\n", howMany(len(moves), "move"), moves)
	labels, boards := []string{"start"}, []board{b}
	for i, letter := range moves {
		b = b.slide(moveOf(letter))
		labels, boards = append(labels, fmt.Sprintf("%d %c", i+1, letter)), append(boards, b)
	}
	const perRow, width = 10, 8
	for ; len(boards) > perRow; labels, boards = labels[perRow:], boards[perRow:] {
		p.grids(width, labels, boards[:perRow]...)
	}
	p.grids(width, labels, boards...)
}

func (p page) comparison(start, goal board) {
	const columns = "  %-34v %9v %9v %7v"
	p.say(columns, "Method and heuristic", "Estimate", "Expanded", "Length")
	for _, m := range methods {
		h := m.heuristic(goal)
		p.search.expanded = 0
		moves, _ := m.run(p.search, start, func(b board) bool { return b == goal }, h)
		p.say(columns, m.name, h(start), p.search.expanded, len(moves))
	}
}

// methods lists the searches that explain compares.
var methods = []struct {
	name      string
	heuristic func(goal board) heuristic
	run       func(s *search, start board, isGoal func(board) bool, h heuristic) (path, board)
}{
	{"A*    none", noEstimate, (*search).aStar},
	{"A*    misplaced tiles", misplacedTiles, (*search).aStar},
	{"A*    Manhattan (the solver)", manhattan, (*search).aStar},
	{"A*    Manhattan + linear conflict", linearConflict, (*search).aStar},
	{"IDA*  Manhattan", manhattan, idaStar},
}

// noEstimate turns A* into breadth-first search.
func noEstimate(board) heuristic { return func(board) cost { return 0 } }

// misplacedTiles counts the tiles that must move at least once.
func misplacedTiles(goal board) heuristic {
	return func(b board) (count cost) {
		for c := cell(0); c < cellCount; c++ {
			if t := b.at(c); t != blank && t != goal.at(c) {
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
func linearConflict(goal board) heuristic {
	var home [cellCount]cell
	for c := cell(0); c < cellCount; c++ {
		home[goal.at(c)] = c
	}
	lines := [...][side]cell{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}}
	distance := manhattan(goal)
	return func(b board) cost {
		total := distance(b)
		for _, line := range lines {
			var homeBefore cell
			for _, c := range line {
				if t := b.at(c); t != blank && (home[t] == line[0] || home[t] == line[1] || home[t] == line[2]) {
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
func idaStar(s *search, start board, isGoal func(board) bool, h heuristic) (moves path, end board) {
	bound := h(start)
	var descend func(b board, op move) bool
	descend = func(b board, op move) bool {
		if cost(len(moves))+h(b) > bound {
			return false
		}
		if end = b; isGoal(b) {
			return true
		}
		s.expanded++
		for _, m := range s.order {
			if b.allows(m) && m != opposite[op] {
				moves = append(moves, moveLetters[m])
				if descend(b.slide(m), m) {
					return true
				}
				moves = moves[:len(moves)-1]
			}
		}
		return false
	}
	for !descend(start, noMove) {
		bound += 2 // A move changes Manhattan distance by exactly 1, so f grows by 0 or 2.
	}
	return moves, end
}
