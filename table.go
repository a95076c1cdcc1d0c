package main

import (
	"sort"

	"eight/internal/puzzle"
)

// A solver makes many boards with one goal cheap. It keeps a table of the boards
// near the goal, so A* can stop at the table's edge and the table gives the rest.
//
// The whole table costs as much as A* on hundreds of boards. So it starts empty,
// and gains a layer whenever A* has expanded more boards than the table holds.
type solver struct {
	search *search
	table  table
	work   int // This is what A* has done for the table's goal.
	moves  puzzle.Path
}

// Work is counted in boards expanded. These two values were found by timing.
const (
	workBeforeTable = 6000 // Touching the table's memory takes about this long.
	workPerSearch   = 20   // Each search also wipes some of the closed list.
)

func newSolver(o puzzle.Order) *solver { return &solver{search: newSearch(o)} }

// shortestPath needs a start that can reach the goal. The path is good until
// the next call, which uses the same memory.
func (s *solver) shortestPath(start, goal puzzle.Board) puzzle.Path {
	t := &s.table
	if goal != t.goal {
		t.goal, t.depth, t.size, s.work = goal, 0, 0, 0
	}
	for s.work >= workBeforeTable && t.size < s.work && t.size < puzzle.BoardCount/2 {
		t.grow(s.search.order)
	}
	found := finding{end: start}
	if t.depth == 0 {
		found = s.search.toGoal(start, goal)
	} else if !t.holds(start) {
		found = s.search.aStar(start, t.holds, t.estimate)
		s.work += workPerSearch
	}
	s.work += found.expanded
	s.moves = t.appendPath(append(s.moves[:0], found.moves...), found.end)
	return s.moves
}

// A table knows the first shortest path of each board within depth moves of the goal.
type table struct {
	goal        puzzle.Board
	depth       cost
	size        int
	manhattan   heuristic
	routes      *[puzzle.BoardCount]route // The key is the Cantor rank.
	layer, next []entry                   // The layer holds the boards exactly depth moves away.
}

type entry struct {
	board puzzle.Board
	route route
}

// A route holds the first four moves of a path, two bits each, the first lowest.
// Zero would mean four moves up, which no board allows, so it marks an empty slot.
type route uint8

const movesPerRoute = 4

func (r route) first() puzzle.Move        { return puzzle.Move(r & 3) }
func (r route) rest() route               { return r >> 2 }
func (r route) after(m puzzle.Move) route { return r<<2 | route(m) }

// grow adds one layer of a breadth-first search from the goal. It tries the moves
// in letter order, so each new board keeps the first move that leads closer.
func (t *table) grow(o puzzle.Order) {
	if t.routes == nil {
		const widestLayer = 25000
		t.routes, t.layer, t.next = new([puzzle.BoardCount]route), make([]entry, widestLayer), make([]entry, widestLayer)
	}
	if t.depth == 0 {
		const arrived = ^route(0) // The goal's moves are never made, but its slot must be full.
		*t.routes, t.manhattan = [puzzle.BoardCount]route{}, manhattan(t.goal)
		t.routes[rankOf(t.goal)], t.layer, t.size = arrived, append(t.layer[:0], entry{t.goal, arrived}), 1
	}
	next := t.next[:0]
	for _, m := range o {
		for _, near := range t.layer {
			if !near.board.Allows(m.Opposite()) || t.depth > 0 && m.Opposite() == near.route.first() {
				continue
			}
			b := near.board.Slide(m.Opposite()) // From b, the move m leads to near.
			if slot := &t.routes[rankOf(b)]; *slot == 0 {
				*slot = near.route.after(m)
				next = append(next, entry{b, *slot})
			}
		}
	}
	t.layer, t.next, t.depth, t.size = next, t.layer, t.depth+1, t.size+len(next)
}

func (t *table) holds(b puzzle.Board) bool { return t.routes[rankOf(b)] != 0 }

// estimate is a heuristic for the moves to the table's edge. A board outside
// needs at least one. Its Manhattan distance and its true distance are both odd
// or both even, so if that is also the parity of the depth, it needs at least two.
func (t *table) estimate(b puzzle.Board) cost {
	distance := t.manhattan(b)
	switch {
	case distance > t.depth:
		return distance - t.depth
	case t.holds(b):
		return 0
	}
	return 2 - (t.depth-distance)%2
}

// appendPath follows the routes from a board that the table holds to the goal.
func (t *table) appendPath(moves puzzle.Path, b puzzle.Board) puzzle.Path {
	for b != t.goal {
		r := t.routes[rankOf(b)]
		for i := 0; i < movesPerRoute && b != t.goal; i++ {
			moves = append(moves, r.first().Letter())
			b, r = b.Slide(r.first()), r.rest()
		}
	}
	return moves
}

// boardsByDistance lists the boards that are 0, 1, 2 and so on moves from a goal.
// Each list is in the order of rank.
func boardsByDistance(goal puzzle.Board) [][]puzzle.Board {
	lists, t := [][]puzzle.Board{{goal}}, table{goal: goal}
	for t.size < puzzle.BoardCount/2 {
		t.grow(puzzle.Order{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right})
		boards := make([]puzzle.Board, len(t.layer))
		for i, e := range t.layer {
			boards[i] = e.board
		}
		sort.Slice(boards, func(i, j int) bool { return rankOf(boards[i]) < rankOf(boards[j]) })
		lists = append(lists, boards)
	}
	return lists
}
