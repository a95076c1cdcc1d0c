package main

import "eight/internal/puzzle"

// A* always expands the open board with the lowest f = g + h, where g counts
// the moves made and h estimates the moves left. A move adds 1 to g and takes
// at most 1 from h, so f never falls along a path. Therefore a board first
// leaves the open list by a shortest path, and only then may we close it.
// Closing it when it is pushed is a common bug: a shorter path may still come.
type search struct {
	order  puzzle.Order
	open   openList
	closed *closedList
}

func newSearch(o puzzle.Order) *search {
	const room = 8192 // Reserving room is faster than letting the stacks grow.
	open := openList{now: make([]visit, 0, room), later: make([]visit, 0, room)}
	return &search{order: o, open: open, closed: new(closedList)}
}

// A finding is a path, the board at its end, and the work that it took.
type finding struct {
	moves    puzzle.Path
	end      puzzle.Board
	expanded int
}

// toGoal needs a start that can reach the goal.
func (s *search) toGoal(start, goal puzzle.Board) finding {
	return s.aStar(start, func(b puzzle.Board) bool { return b == goal }, manhattan(goal))
}

// aStar finds a shortest path to any board that counts as a goal. Of several, it
// gives the one that comes first in the order of letters.
func (s *search) aStar(start puzzle.Board, isGoal func(puzzle.Board) bool, h heuristic) finding {
	s.closed.reset()
	s.open.reset(visit{board: start, op: puzzle.NoMove, f: h(start)})
	for expanded := 0; ; {
		v := s.open.pop()
		n := s.closed.at(rankOf(v.board))
		if *n != unseen {
			continue
		}
		*n = closedBy(v.op)
		if v.f == v.g && isGoal(v.board) { // At a goal h is 0, which is quicker to test.
			return finding{s.backtrack(v.board, v.g), v.board, expanded}
		}
		expanded++
		for i := len(s.order) - 1; i >= 0; i-- { // The last pushed is the first popped.
			if m := s.order[i]; v.board.Allows(m) && m != v.op.Opposite() {
				next := v.board.Slide(m)
				s.open.push(visit{board: next, op: m, g: v.g + 1, f: v.g + 1 + h(next)})
			}
		}
	}
}

// backtrack undoes op, the move that reached a board, to get prev, the one before.
func (s *search) backtrack(b puzzle.Board, length cost) puzzle.Path {
	moves := make(puzzle.Path, length)
	for i := len(moves) - 1; i >= 0; i-- {
		op := s.closed.at(rankOf(b)).op()
		prev := b.Slide(op.Opposite())
		moves[i] = op.Letter()
		b = prev
	}
	return moves
}

// A cost is a number of moves.
type cost uint8

// A heuristic is 0 at a goal, and a move changes it by at most 1.
type heuristic func(puzzle.Board) cost

// manhattan adds up how many rows and columns each tile is from its home.
// The blank is left out, or one move could lower the sum by 2.
func manhattan(goal puzzle.Board) heuristic {
	gap := [puzzle.Side][puzzle.Side]cost{{0, 1, 2}, {1, 0, 1}, {2, 1, 0}}
	// away[c][t] is how far cell c is from tile t's home. With room for any hex
	// digit, the compiler need not check that t is in range.
	var away [puzzle.CellCount][16]cost
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		for home := puzzle.Cell(0); home < puzzle.CellCount; home++ {
			away[c][goal.At(home)] = gap[c/puzzle.Side][home/puzzle.Side] + gap[c%puzzle.Side][home%puzzle.Side]
		}
		away[c][puzzle.Blank] = 0
	}
	return func(b puzzle.Board) cost {
		return away[0][b.At(0)] + away[1][b.At(1)] + away[2][b.At(2)] +
			away[3][b.At(3)] + away[4][b.At(4)] + away[5][b.At(5)] +
			away[6][b.At(6)] + away[7][b.At(7)] + away[8][b.At(8)]
	}
}

// Because f never falls, two stacks can replace the priority queue. We finish
// all visits with the lowest f, the bound, before we need any other. A visit
// with a higher f waits on the stack "later" until the stack "now" is empty.
//
// The stacks also break ties. The paths on "now" are always in letter order, the
// first on top, because a path is replaced by its own extensions in that order.
// They go to "later" one by one and return in the same order. So among equal f
// the first path is popped first, and the answer is the first shortest path.
type openList struct {
	now, later []visit
	bound      cost
}

// A visit is a path on the open list, known by its last board and last move.
type visit struct {
	board puzzle.Board
	op    puzzle.Move
	g, f  cost
}

func (l *openList) reset(first visit) {
	*l = openList{now: append(l.now[:0], first), later: l.later[:0], bound: first.f}
}

func (l *openList) push(v visit) { l.now = append(l.now, v) }

func (l *openList) pop() visit {
	for {
		if len(l.now) == 0 {
			l.raiseBound()
		}
		v := l.now[len(l.now)-1]
		l.now = l.now[:len(l.now)-1]
		if v.f <= l.bound {
			return v
		}
		l.later = append(l.later, v)
	}
}

// raiseBound brings back the waiting visits, and their lowest f is the new bound.
func (l *openList) raiseBound() {
	l.bound = l.later[0].f
	for i := len(l.later) - 1; i >= 0; i-- {
		l.push(l.later[i])
		if l.later[i].f < l.bound {
			l.bound = l.later[i].f
		}
	}
	l.later = l.later[:0]
}

// A closedList is a flat array of 9! nodes, keyed by Cantor rank. Wiping it all
// takes longer than an easy search, so we wipe each block when it is first used.
type closedList struct {
	nodes [puzzle.BoardCount]node
	wiped [puzzle.BoardCount / blockSize]bool
}

const blockSize = 720 // A block is the 6! boards that share their first three cells.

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

// A node is 0 for an unseen board, or 1 more than the move that reached it.
type node uint8

const unseen node = 0

func closedBy(op puzzle.Move) node { return node(op) + 1 }
func (n node) op() puzzle.Move     { return puzzle.Move(n - 1) }
