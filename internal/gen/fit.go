package gen

import (
	"strings"

	"eight/internal/puzzle"
)

// A boardSet holds boards that were chosen for one goal, with spaces between them.
type boardSet struct{ goal, starts string }

// fittedCases gives the boards of the set that suits the goal, if the judge can have them.
// With pairs it still takes only that set, and all cases have that goal.
func (g Generator) fittedCases(sets []boardSet) (cases Batch) {
	for _, set := range sets {
		for _, start := range strings.Fields(set.starts) {
			if c, fits := fitted(caseOf(start, set.goal), g.Goal); fits && g.canOccur(c) {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

func caseOf(start, goal string) puzzle.Case {
	return puzzle.Case{Start: puzzle.BoardOf(start), Goal: puzzle.BoardOf(goal)}
}

// fitted turns a case and renames its tiles, so that it has the given goal. A turn
// takes the blank only from corner to corner, or from edge to edge, so not every case fits.
func fitted(c puzzle.Case, goal puzzle.Board) (result puzzle.Case, fits bool) {
	for turns := 0; turns < 4; turns++ {
		if c.Goal.BlankCell() == goal.BlankCell() {
			return c.WithGoal(goal), true
		}
		c = puzzle.Case{Start: quarterTurn(c.Start), Goal: quarterTurn(c.Goal)}
	}
	return puzzle.Case{}, false
}

// quarterTurn turns a board clockwise, so that its top row becomes its right column.
func quarterTurn(b puzzle.Board) (turned puzzle.Board) {
	for from, to := range [puzzle.CellCount]puzzle.Cell{2, 5, 8, 1, 4, 7, 0, 3, 6} {
		turned = turned.With(to, b.At(puzzle.Cell(from)))
	}
	return turned
}
