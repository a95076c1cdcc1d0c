package gen

import "eight/internal/puzzle"

// A Level holds cases whose shortest paths are equally long.
type Level []puzzle.Case

// ByDepth sorts cases by the length of their shortest path, and otherwise keeps their order.
func (g Generator) ByDepth(cases []puzzle.Case) (levels []Level, unsolvable []puzzle.Case) {
	for _, c := range cases {
		if answer := g.Solve(c); answer.Solved {
			depth := len(answer.Moves)
			for len(levels) <= depth {
				levels = append(levels, nil)
			}
			levels[depth] = append(levels[depth], c)
		} else {
			unsolvable = append(unsolvable, c)
		}
	}
	return levels, unsolvable
}

// levelsLike shares one set of levels among the goals with the blank in the same
// cell, because renaming the tiles changes no distance.
func (g Generator) levelsLike(goal puzzle.Board) []Level {
	if g.levels[goal.BlankCell()] == nil {
		g.levels[goal.BlankCell()], _ = g.ByDepth(All(goal))
	}
	return g.levels[goal.BlankCell()]
}

// All gives every board, in sorted order, as a start for one goal.
func All(goal puzzle.Board) []puzzle.Case {
	cases := make([]puzzle.Case, puzzle.BoardCount)
	for place := range cases {
		cases[place] = puzzle.Case{Start: unrank(place), Goal: goal}
	}
	return cases
}

// allThatCanOccur gives, in sorted order, every board that the problem's files may hold.
func (g Generator) allThatCanOccur() (cases []puzzle.Case) {
	for _, c := range All(g.Goal) {
		if g.canOccur(c) {
			cases = append(cases, c)
		}
	}
	return cases
}

// unrank gives the board at a place in the sorted list of all boards. Dividing by
// each factorial in turn gives the counts that cantor.go describes, and a count
// of k picks the unused tile that has k smaller ones.
func unrank(place int) (b puzzle.Board) {
	unused := []puzzle.Tile{puzzle.Blank, 1, 2, 3, 4, 5, 6, 7, 8}
	factorial := puzzle.BoardCount
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		factorial /= len(unused)
		count := place / factorial
		place %= factorial
		b = b.With(c, unused[count])
		unused = append(unused[:count], unused[count+1:]...)
	}
	return b
}
