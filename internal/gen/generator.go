package gen

import (
	"math/rand"
	"strings"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// Facts is what a Generator needs from the solver.
type Facts struct {
	Solvable  func(start, goal puzzle.Board) bool
	SolverFor func(puzzle.Order) puzzle.Solver
}

// A Generator draws cases. A seed must make the same file in every release, so
// the order in which it draws random numbers may not change.
type Generator struct {
	*judge.Contract
	Random   *rand.Rand
	Solve    puzzle.Solver
	solvable func(start, goal puzzle.Board) bool
	levels   map[puzzle.Cell][]Level // The key is the cell of the goal's blank.
}

// A Level holds cases whose shortest paths are equally long.
type Level []puzzle.Case

func New(c *judge.Contract, seed int64, facts Facts) Generator {
	return Generator{c, rand.New(rand.NewSource(seed)), facts.SolverFor(c.Order), facts.Solvable, map[puzzle.Cell][]Level{}}
}

func (g Generator) anyBoard() puzzle.Board { return unrank(g.Random.Intn(puzzle.BoardCount)) }

func (g Generator) anyGoal() puzzle.Board {
	if g.Pairs {
		return g.anyBoard()
	}
	return g.Goal
}

// Mixed draws evenly from all cases, solvable or not.
func (g Generator) Mixed() puzzle.Case { return puzzle.Case{Goal: g.anyGoal(), Start: g.anyBoard()} }

// ByParity draws evenly from the solvable cases, or from the unsolvable ones.
func (g Generator) ByParity(solvable bool) puzzle.Case {
	goal := g.anyGoal()
	for {
		if start := g.anyBoard(); g.solvable(start, goal) == solvable {
			return puzzle.Case{Start: start, Goal: goal}
		}
	}
}

// Farthest is the most moves that any board needs to reach the judge's goal.
func (g Generator) Farthest() int { return len(g.levelsLike(g.Goal)) - 1 }

// AtDistance draws evenly from the cases that take so many moves. It may have to
// draw another goal, because no board is 31 moves from a blank in the centre.
func (g Generator) AtDistance(moves int) puzzle.Case {
	for {
		goal := g.anyGoal()
		if levels := g.levelsLike(goal); moves < len(levels) {
			return withGoal(levels[moves][g.Random.Intn(len(levels[moves]))], goal)
		}
	}
}

// These boards catch common mistakes. Their files in testdata name the mistakes.
const witnesses = "1234567x8 16248x735 48x375621 8672543x1 x87654321 64785x321 2831647x5"

// MaxTricky stays well below the number of boards, where a new one is hard to draw.
const MaxTricky = 100_000

// Tricky picks n different cases. The solved board, an unsolvable one and the
// witnesses come first, so that a small n has them too. Then each round adds a
// case of every depth.
func (g Generator) Tricky(n int) (cases []puzzle.Case) {
	seen := map[puzzle.Case]bool{}
	add := func(c puzzle.Case) {
		if !seen[c] && g.CanOccur(c) {
			seen[c] = true
			cases = append(cases, c)
		}
	}
	depths := g.Farthest() + 1
	add(g.AtDistance(0))
	add(g.ByParity(false))
	for _, text := range strings.Fields(witnesses) {
		add(puzzle.Case{Start: puzzle.BoardOf(text), Goal: g.Goal})
	}
	for len(cases) < n {
		for _, depth := range g.Random.Perm(depths) {
			add(g.AtDistance(depth))
		}
		add(g.ByParity(false))
		add(g.ByParity(false))
	}
	return cases[:n]
}

// CanOccur reports whether the judge's own files may hold a case.
func (g Generator) CanOccur(c puzzle.Case) bool {
	return !g.OnlySolvable || g.solvable(c.Start, c.Goal)
}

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

// withGoal renames the tiles of a case, so that its goal becomes the given one.
func withGoal(old puzzle.Case, goal puzzle.Board) puzzle.Case {
	var name [puzzle.CellCount]puzzle.Tile
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		name[old.Goal.At(c)] = goal.At(c)
	}
	var start puzzle.Board
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		start = start.With(c, name[old.Start.At(c)])
	}
	return puzzle.Case{Start: start, Goal: goal}
}

// All gives every board, in sorted order, as a start for one goal.
func All(goal puzzle.Board) []puzzle.Case {
	cases := make([]puzzle.Case, puzzle.BoardCount)
	for place := range cases {
		cases[place] = puzzle.Case{Start: unrank(place), Goal: goal}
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
