package main

// A solver picks the cheapest way to each answer: parity, then A*, then a
// table once A* has done so much for one goal that a long input is likely.
// A* and the table give the same path.
type solver struct {
	ties   order
	search *search
	table  *table
	moves  path

	goal   board // the latest goal, which the fields below describe
	work   int
	filled bool
}

// Work is counted in boards expanded.
const (
	workPerSearch   = 100   // wiping the nodes
	workBeforeTable = 15000 // about twenty typical boards
)

func newSolver(ties order) *solver {
	return &solver{ties: ties, search: newSearch(ties)}
}

// solve returns the first shortest path, good until the next call, or false
// if there is none.
func (s *solver) solve(start, goal board) (path, bool) {
	if goal != s.goal {
		s.goal, s.work, s.filled = goal, 0, false
	}
	if !solvable(start, goal) {
		return nil, false
	}
	if s.work < workBeforeTable {
		s.search.expanded = 0
		moves := s.search.shortestPath(start, goal)
		s.work += workPerSearch + s.search.expanded
		return moves, true
	}
	if !s.filled {
		if s.table == nil {
			s.table = new(table)
		}
		s.table.fill(goal, s.ties)
		s.filled = true
	}
	s.moves = s.table.appendPath(s.moves[:0], start)
	return s.moves, true
}
