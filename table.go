package main

import "eight/internal/puzzle"

// A solver makes many cases cheap. It keeps a table of the boards near the goal,
// so A* can stop at the table's edge and the table gives the rest.
//
// Nine tables are enough for all goals: one for each cell of the goal's blank.
// A path names only the blank's moves, so renaming the tiles in the start and the
// goal changes no path. And renaming can turn a goal into any other whose blank is
// in the same cell. So a table keeps its first goal, and later cases are renamed to fit.
//
// A whole table costs as much as A* on hundreds of boards. So it starts empty,
// and gains a layer whenever A* has expanded more boards than the table holds.
type solver struct {
	search  *search
	tables  [puzzle.CellCount]*table
	renamed int // This counts the cases that had to be renamed.
	moves   puzzle.Path
}

// Work is counted in boards expanded. These two values were found by timing.
const (
	workBeforeTable = 5500 // Touching a table's memory takes about this long.
	workPerSearch   = 20   // Each search also wipes some of the closed list.
)

// With many goals, each table gets only some of the cases, and pays off later. So
// the first renamed cases grow no table. HDU 3567 has at most this many.
const renamedBeforeTables = 200

func newSolver(o puzzle.Order) *solver { return &solver{search: newSearch(o)} }

// shortestPath needs a start that can reach the goal. The path is good until
// the next call, which may use the same memory.
func (s *solver) shortestPath(start, goal puzzle.Board) puzzle.Path {
	t := s.tableFor(goal)
	mayGrow := t.work >= workBeforeTable
	if goal != t.goal {
		start = puzzle.Case{Start: start, Goal: goal}.WithGoal(t.goal).Start
		s.renamed++
		mayGrow = mayGrow && s.renamed > renamedBeforeTables
	}
	for mayGrow && t.size < t.work && t.size < slotCount {
		t.grow(s.search.order)
	}
	if t.depth == 0 {
		found := s.search.toGoal(start, t.goal)
		s.moves = found.moves
		t.work += found.expanded
	} else if first := t.signAt(start); first != noSign {
		s.moves = t.appendPath(s.moves[:0], start, first)
	} else {
		found := s.search.aStar(start, t.holds, t.estimate)
		s.moves = t.appendPath(append(s.moves[:0], found.moves...), found.end, t.signAt(found.end))
		t.work += found.expanded + workPerSearch
	}
	return s.moves
}

// tableFor gives the table for the cell of the goal's blank. It may have been made for an earlier goal.
func (s *solver) tableFor(goal puzzle.Board) *table {
	cell := goal.BlankCell()
	if s.tables[cell] == nil {
		s.tables[cell] = &table{goal: goal}
	}
	return s.tables[cell]
}

// A table knows the first shortest path of each board within depth moves of the goal.
// It is kept small, because touching new memory costs more than a short search.
type table struct {
	goal        puzzle.Board
	depth       cost
	size        int
	work        int // A* has done this much work on the cases that use this table.
	manhattan   heuristic
	signs       *[slotCount]sign
	nearRoutes  []route // These go all the way to the goal.
	layer, next []entry // The layer holds the boards exactly depth moves away.
}

// Only half of all boards can reach the goal, so the table has only so many slots.
const slotCount = puzzle.BoardCount / 2

// slotOf combines the blank's cell and the order of the tiles. The orders of rank 2k
// and 2k+1 differ by one swap, so only one of them has the goal's parity.
func slotOf(b puzzle.Board) rank {
	return rank(b.BlankCell())*(slotCount/puzzle.CellCount) + rankOf(b.BlankFirst())/2
}

// A route is a path of up to 15 moves in one number. Each move has two bits, the
// first move lowest, and a 1 stands above the last.
type route uint32

const emptyRoute route = 1

func (r route) first() puzzle.Move        { return puzzle.Move(r & 3) }
func (r route) rest() route               { return r >> 2 }
func (r route) after(m puzzle.Move) route { return r<<2 | route(m) }

// A sign shows the way from one board. Far from the goal, it is a route of a few
// moves, to a board with the next sign. Making those moves is slow, so near the goal
// a sign is firstNear plus the place of a whole path in nearRoutes.
type sign uint16

const (
	nearDepth         = 15 // A route holds this many moves.
	movesPerSign      = 7  // A route of this many moves is below firstNear.
	noSign       sign = 0
	firstNear    sign = 1 << 15
)

func (t *table) routeAt(s sign) route {
	if s >= firstNear {
		return t.nearRoutes[s-firstNear]
	}
	return route(s)
}

// signFor gives the sign of a board in the layer that is being added. From that board,
// the move m leads to one in the last layer, whose route is rest.
func (t *table) signFor(m puzzle.Move, rest route) sign {
	if t.depth < nearDepth {
		t.nearRoutes = append(t.nearRoutes, rest.after(m))
		return firstNear + sign(len(t.nearRoutes)-1)
	}
	if (t.depth-nearDepth)%movesPerSign == 0 { // No more moves fit, so the next sign must give the rest.
		rest = emptyRoute
	}
	return sign(rest.after(m))
}

// An entry is a board and its sign in one number, which halves the size of a layer.
type entry uint64

func entryOf(b puzzle.Board, s sign) entry { return entry(b)<<16 | entry(s) }
func (e entry) board() puzzle.Board        { return puzzle.Board(e >> 16) }
func (e entry) sign() sign                 { return sign(e) }

// start makes a table that holds only the goal.
func (t *table) start() {
	const widestLayer, mostNear = 25000, 9000
	t.size = 1
	t.manhattan = manhattan(t.goal)
	t.signs = new([slotCount]sign)
	*t.signs = [slotCount]sign{} // Reading a new page before writing to it would cost two page faults.
	t.signs[slotOf(t.goal)] = firstNear
	t.nearRoutes = append(make([]route, 0, mostNear), emptyRoute)
	t.layer = append(make([]entry, 0, widestLayer), entryOf(t.goal, firstNear))
	t.next = make([]entry, 0, widestLayer)
}

// grow adds one layer of a breadth-first search from the goal. It tries the moves
// in letter order, so each new board keeps the first move that leads closer.
func (t *table) grow(o puzzle.Order) {
	if t.depth == 0 {
		t.start()
	}
	next := t.next[:0]
	for _, m := range o {
		for _, closer := range t.layer {
			rest := t.routeAt(closer.sign())
			if !closer.board().Allows(m.Opposite()) || t.depth > 0 && m.Opposite() == rest.first() {
				continue
			}
			b := closer.board().Slide(m.Opposite()) // From b, the move m leads closer.
			if slot := &t.signs[slotOf(b)]; *slot == noSign {
				*slot = t.signFor(m, rest)
				next = append(next, entryOf(b, *slot))
			}
		}
	}
	t.layer, t.next = next, t.layer
	t.depth++
	t.size += len(next)
}

func (t *table) signAt(b puzzle.Board) sign { return t.signs[slotOf(b)] }
func (t *table) holds(b puzzle.Board) bool  { return t.signAt(b) != noSign }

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

// appendPath follows the signs to the goal, from a board whose sign is s.
func (t *table) appendPath(moves puzzle.Path, b puzzle.Board, s sign) puzzle.Path {
	for ; s < firstNear; s = t.signAt(b) {
		for r := t.routeAt(s); r != emptyRoute; r = r.rest() {
			moves = append(moves, r.first().Letter())
			b = b.Slide(r.first())
		}
	}
	for r := t.routeAt(s); r != emptyRoute; r = r.rest() {
		moves = append(moves, r.first().Letter())
	}
	return moves
}
