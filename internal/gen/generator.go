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
	random   *rand.Rand
	Solve    puzzle.Solver
	solvable func(start, goal puzzle.Board) bool
	levels   map[puzzle.Cell][]Level // The key is the cell of the goal's blank.
}

func New(c *judge.Contract, seed int64, facts Facts) Generator {
	random := rand.New(rand.NewSource(seed))
	return Generator{c, random, facts.SolverFor(c.Order), facts.Solvable, map[puzzle.Cell][]Level{}}
}

func (g Generator) anyBoard() puzzle.Board { return unrank(g.random.Intn(puzzle.BoardCount)) }

func (g Generator) anyGoal() puzzle.Board {
	if g.Pairs {
		return g.anyBoard()
	}
	return g.Goal
}

// mixed draws evenly from all cases, solvable or not.
func (g Generator) mixed() puzzle.Case { return puzzle.Case{Goal: g.anyGoal(), Start: g.anyBoard()} }

// byParity draws evenly from the solvable cases, or from the unsolvable ones.
func (g Generator) byParity(solvable bool) puzzle.Case {
	goal := g.anyGoal()
	for {
		if start := g.anyBoard(); g.solvable(start, goal) == solvable {
			return puzzle.Case{Start: start, Goal: goal}
		}
	}
}

// farthest is the most moves that any board needs to reach the judge's goal.
func (g Generator) farthest() int { return len(g.levelsLike(g.Goal)) - 1 }

// atDistance draws evenly from the cases that take so many moves. It may have to
// draw another goal, because no board is 31 moves from a blank in the centre.
func (g Generator) atDistance(moves int) puzzle.Case {
	for {
		goal := g.anyGoal()
		if levels := g.levelsLike(goal); moves < len(levels) {
			return levels[moves][g.random.Intn(len(levels[moves]))].WithGoal(goal)
		}
	}
}

// Each of these shows one mistake that a solver may make. Their files in testdata name the mistakes.
const witnesses = "1234567x8 16248x735 48x375621 8672543x1 x87654321 64785x321 2831647x5"

// MaxTricky stays well below the number of boards, where a new one is hard to draw.
const MaxTricky = 100_000

// tricky picks n different cases. The solved board, an unsolvable one and the
// witnesses come first, so that a small n has them too. Then each round adds a
// case of every depth.
func (g Generator) tricky(n int) (cases []puzzle.Case) {
	seen := map[puzzle.Case]bool{}
	add := func(c puzzle.Case) {
		if !seen[c] && g.canOccur(c) {
			seen[c] = true
			cases = append(cases, c)
		}
	}
	depths := g.farthest() + 1
	add(g.atDistance(0))
	add(g.byParity(false))
	for _, text := range strings.Fields(witnesses) {
		add(puzzle.Case{Start: puzzle.BoardOf(text), Goal: g.Goal})
	}
	for len(cases) < n {
		for _, depth := range g.random.Perm(depths) {
			add(g.atDistance(depth))
		}
		add(g.byParity(false))
		add(g.byParity(false))
	}
	return cases[:n]
}

// canOccur reports whether the judge's own files may hold a case.
func (g Generator) canOccur(c puzzle.Case) bool {
	return !g.OnlySolvable || g.solvable(c.Start, c.Goal)
}
