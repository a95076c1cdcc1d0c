package main

// When many boards share a goal, one breadth-first search outwards from that
// goal answers them all. It visits the 181,440 boards that can reach it.

// A table holds a link for each board, keyed by Cantor rank.
type table [boardCount]link

// A link packs op, a board's first move towards the goal, with prev, the rank
// that op leads to. Storing prev spares the backtrack a rank at every step.
type link uint32

const unlinked link = 0

func linkTo(prev rank, op move) link { return link(prev)<<3 | link(op+1) }
func (l link) prev() rank            { return rank(l >> 3) }
func (l link) op() move              { return move(l&7 - 1) }

// fill links every board to its first shortest path in the given order.
func (t *table) fill(goal board, ties order) {
	type entry struct {
		board board
		rank  rank
		op    move
	}
	const widestLayer = 25000
	layer := append(make([]entry, 0, widestLayer), entry{goal, goal.rank(), noMove})
	next := make([]entry, 0, widestLayer)
	*t = table{}
	t[goal.rank()] = linkTo(0, noMove)
	for ; len(layer) > 0; layer, next = next, layer[:0] {
		for _, op := range ties { // the earliest op to claim a board keeps it
			back := op.opposite()
			for _, prev := range layer {
				if back == prev.op || !prev.board.allows(back) {
					continue
				}
				b := prev.board.slide(back)
				if r := b.rank(); t[r] == unlinked {
					t[r] = linkTo(prev.rank, op)
					next = append(next, entry{b, r, op})
				}
			}
		}
	}
}

// appendPath follows prev/op from a board that can reach the goal.
func (t *table) appendPath(moves path, start board) path {
	for l := t[start.rank()]; l.op() != noMove; l = t[l.prev()] {
		moves = append(moves, l.op().letter())
	}
	return moves
}
