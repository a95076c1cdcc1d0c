package main

// A solver makes many boards with one goal cheap. It keeps a table of the boards
// near the goal, so A* can stop at the table's edge and the table gives the rest.
//
// The whole table costs as much as A* on hundreds of boards. So it starts empty,
// and gains a layer whenever A* has expanded more boards than the table holds.
type solver struct {
	search *search
	table  table
	moves  path
}

// Work is counted in boards expanded. These two values were found by timing.
const (
	workBeforeTable = 6000 // Touching the table's memory takes about this long.
	workPerSearch   = 20   // Each search also wipes some of the closed list.
)

func newSolver(o order) *solver { return &solver{search: newSearch(o)} }

// shortestPath needs a start that can reach the goal. The path is good until
// the next call.
func (s *solver) shortestPath(start, goal board) path {
	t, search := &s.table, s.search
	if goal != t.goal {
		t.goal, t.depth, t.size, search.expanded = goal, 0, 0, 0
	}
	for search.expanded >= workBeforeTable && t.size < search.expanded && t.size < boardCount/2 {
		t.grow(search.order)
	}
	if t.depth == 0 {
		return search.shortestPath(start, goal)
	}
	moves, edge := path(nil), start
	if !t.holds(start) {
		search.expanded += workPerSearch
		moves, edge = search.aStar(start, t.holds, t.estimate)
	}
	s.moves = t.appendPath(append(s.moves[:0], moves...), edge)
	return s.moves
}

// solve is the parity test and the search in one call.
func (s *solver) solve(start, goal board) answer {
	if !solvable(start, goal) {
		return answer{}
	}
	return answer{solved: true, moves: s.shortestPath(start, goal)}
}

// A table knows the first shortest path of each board within depth moves of the goal.
type table struct {
	goal        board
	depth       cost
	size        int
	manhattan   heuristic
	routes      *[boardCount]route // The key is the Cantor rank.
	layer, next []entry            // The layer holds the boards exactly depth moves away.
}

type entry struct {
	board board
	route route
}

// A route holds the first four moves of a path, two bits each, the first lowest.
// Zero would mean four moves up, which no board allows, so it marks an empty slot.
type route uint8

const movesPerRoute = 4

func (r route) first() move        { return move(r & 3) }
func (r route) rest() route        { return r >> 2 }
func (r route) after(m move) route { return r<<2 | route(m) }

// grow adds one layer of a breadth-first search from the goal. It tries the moves
// in letter order, so each new board keeps the first move that leads closer.
func (t *table) grow(o order) {
	if t.routes == nil {
		const widestLayer = 25000
		t.routes, t.layer, t.next = new([boardCount]route), make([]entry, widestLayer), make([]entry, widestLayer)
	}
	if t.depth == 0 {
		const arrived = ^route(0) // The goal's moves are never made, but its slot must be full.
		*t.routes, t.manhattan = [boardCount]route{}, manhattan(t.goal)
		t.routes[t.goal.rank()], t.layer, t.size = arrived, append(t.layer[:0], entry{t.goal, arrived}), 1
	}
	next := t.next[:0]
	for _, m := range o {
		for _, near := range t.layer {
			if !near.board.allows(opposite[m]) || t.depth > 0 && opposite[m] == near.route.first() {
				continue
			}
			b := near.board.slide(opposite[m]) // From b, the move m leads to near.
			if slot := &t.routes[b.rank()]; *slot == 0 {
				*slot = near.route.after(m)
				next = append(next, entry{b, *slot})
			}
		}
	}
	t.layer, t.next, t.depth, t.size = next, t.layer, t.depth+1, t.size+len(next)
}

func (t *table) holds(b board) bool { return t.routes[b.rank()] != 0 }

// estimate is a heuristic for the moves to the table's edge. A board outside
// needs at least one. Its Manhattan distance and its true distance are both odd
// or both even, so if that is also the parity of the depth, it needs at least two.
func (t *table) estimate(b board) cost {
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
func (t *table) appendPath(moves path, b board) path {
	for b != t.goal {
		r := t.routes[b.rank()]
		for i := 0; i < movesPerRoute && b != t.goal; i++ {
			moves = append(moves, moveLetters[r.first()])
			b, r = b.slide(r.first()), r.rest()
		}
	}
	return moves
}
