package main

// A* finds a shortest path by always expanding the open board with the lowest
// f = g + h, where g counts the moves made and h estimates the moves left.
//
// A move adds one to g and takes at most one from h, so f never falls along a
// path. Hence a board first leaves the open list by a shortest path, and only
// then may it be closed: a board that is merely queued can still be reached
// more cheaply.

// A search holds the memory that A* needs, to be used again for each board.
type search struct {
	closed *closedList
	open   frontier
}

func newSearch() *search {
	return &search{closed: new(closedList), open: newFrontier()}
}

// run returns the first shortest path in the given order, and the number of
// boards that it expanded. The goal must be reachable.
func (s *search) run(start, goal board, ties order, h heuristic) (moves path, expanded int) {
	s.closed.reset()
	s.open.reset(visit{board: start, op: noMove, f: h(start)})
	for {
		v := s.open.pop()
		n := s.closed.at(v.board.rank())
		if *n != unseen { // already reached by a path at least as short
			continue
		}
		*n = closedBy(v.op)
		if v.board == goal {
			return s.backtrack(goal, v.g), expanded
		}
		expanded++
		for i := len(ties) - 1; i >= 0; i-- { // the last pushed is the first popped
			if m := ties[i]; v.board.allows(m) && m != v.op.opposite() {
				next, g := v.board.slide(m), v.g+1
				s.open.push(visit{board: next, op: m, g: g, f: g + h(next)})
			}
		}
	}
}

// backtrack walks from the goal to the start. At each board, op is the move
// that reached it and prev is the board before.
func (s *search) backtrack(b board, length cost) path {
	moves := make(path, length)
	for i := len(moves) - 1; i >= 0; i-- {
		op := s.closed.at(b.rank()).op()
		prev := b.slide(op.opposite())
		moves[i], b = op.letter(), prev
	}
	return moves
}

// A cost is a number of moves.
type cost uint8

// A heuristic estimates the moves from a board to its goal. It is zero at the
// goal, and a move changes it by one at most.
type heuristic func(board) cost

// manhattan sums each tile's rows and columns from its place in the goal.
// The blank is left out: it moves with every tile, and would count twice.
func manhattan(goal board) heuristic {
	var away [cellCount][16]cost // by cell, then by the four bits of its tile
	for home := cell(0); home < cellCount; home++ {
		if t := goal.at(home); t != blank {
			for c := cell(0); c < cellCount; c++ {
				away[c][t] = apart(c.row(), home.row()) + apart(c.column(), home.column())
			}
		}
	}
	return func(b board) cost {
		return away[0][b.at(0)] + away[1][b.at(1)] + away[2][b.at(2)] +
			away[3][b.at(3)] + away[4][b.at(4)] + away[5][b.at(5)] +
			away[6][b.at(6)] + away[7][b.at(7)] + away[8][b.at(8)]
	}
}

func apart(a, b int) cost {
	if a < b {
		return cost(b - a)
	}
	return cost(a - b)
}

// A node records op alone, since undoing op gives prev. So it is one byte, and
// a search has few pages of memory to touch.
type node uint8

const unseen node = 0

func closedBy(op move) node { return node(op) + 1 }
func (n node) op() move     { return move(n - 1) }

// A closedList is a flat array of nodes, keyed by Cantor rank. Touching all of
// its pages takes longer than most searches, so a block is wiped on first use.
type closedList struct {
	nodes [boardCount]node
	wiped [boardCount / blockSize]bool
}

const blockSize = 5040 // the boards that share their first two cells

func (l *closedList) reset() { l.wiped = [len(l.wiped)]bool{} }

func (l *closedList) at(r rank) *node {
	if block := r / blockSize; !l.wiped[block] {
		l.wiped[block] = true
		nodes := l.nodes[block*blockSize:][:blockSize]
		for i := range nodes {
			nodes[i] = unseen
		}
	}
	return &l.nodes[r]
}

// A visit is a path on the open list, known by its last board and move.
type visit struct {
	board board
	op    move
	g, f  cost
}

// A frontier is the open list. Since f never falls, two stacks do the work of
// a heap: visits come off now, and those with f over the bound wait on later.
// Neither stack reorders them, so among equal f the path that is first in
// letter order comes out first. That is the whole tie-break.
type frontier struct {
	now, later []visit
	bound      cost
}

func newFrontier() frontier {
	const room = 8192 // growing a stack would touch more pages than reserving it
	return frontier{now: make([]visit, 0, room), later: make([]visit, 0, room)}
}

func (q *frontier) reset(first visit) {
	q.now, q.later, q.bound = append(q.now[:0], first), q.later[:0], first.f
}

func (q *frontier) push(v visit) { q.now = append(q.now, v) }

// pop removes the first of the visits with the lowest f.
func (q *frontier) pop() visit {
	for {
		if len(q.now) == 0 {
			q.raiseBound()
		}
		v := q.now[len(q.now)-1]
		q.now = q.now[:len(q.now)-1]
		if v.f <= q.bound {
			return v
		}
		q.later = append(q.later, v)
	}
}

// raiseBound brings back the waiting visits, under the lowest f among them.
func (q *frontier) raiseBound() {
	q.bound = q.later[0].f
	for i := len(q.later) - 1; i >= 0; i-- {
		q.push(q.later[i])
		if f := q.later[i].f; f < q.bound {
			q.bound = f
		}
	}
	q.later = q.later[:0]
}
