package main

// When many boards share a goal, one breadth-first search outwards from that
// goal answers them all. It visits the 181,440 boards that can reach it.

// A solver uses A* until it has done so much for one goal that a long input is
// likely, and a table from then on. The two give the same path.
type solver struct {
	search *search
	table  *table
	goal   board
	filled bool
	moves  path
}

func newSolver(o order) *solver { return &solver{search: newSearch(o)} }

// shortestPath needs a start that can reach the goal. The path is good until
// the next call.
func (s *solver) shortestPath(start, goal board) path {
	const workPerSearch, workBeforeTable = 100, 15000 // These count boards expanded.
	if goal != s.goal {
		s.goal, s.search.expanded, s.filled = goal, 0, false
	}
	if s.search.expanded < workBeforeTable {
		s.search.expanded += workPerSearch
		return s.search.shortestPath(start, goal)
	}
	if !s.filled {
		if s.table == nil {
			s.table = new(table)
		}
		s.table.fill(goal, s.search.order)
		s.filled = true
	}
	s.moves = s.table.appendPath(s.moves[:0], start)
	return s.moves
}

// solve is the parity test and the search in one call.
func (s *solver) solve(start, goal board) answer {
	if !solvable(start, goal) {
		return answer{}
	}
	return answer{solved: true, moves: s.shortestPath(start, goal)}
}

// A table holds a link for each board, keyed by Cantor rank.
type table [boardCount]link

// fill links every board to its first shortest path in the given order.
func (t *table) fill(goal board, ties order) {
	type entry struct {
		board  board
		toward link // the way to the goal from this board, with room for an op
		op     move // its first move
	}
	const widestLayer = 25000
	layer := append(make([]entry, 0, widestLayer), entry{goal, linkTo(goal.rank()), noMove})
	next := make([]entry, 0, widestLayer)
	var seen rankSet
	seen.add(goal.rank())
	t[goal.rank()] = linkTo(goal.rank())
	for ; len(layer) > 0; layer, next = next, layer[:0] {
		for _, op := range ties { // the earliest op to claim a board keeps it
			back := opposite[op]
			for _, prev := range layer {
				if back == prev.op || !prev.board.allows(back) {
					continue
				}
				b := prev.board.slide(back)
				if r := b.rank(); seen.add(r) {
					toward := prev.toward.after(op)
					t[r] = toward
					if toward.full() {
						toward = linkTo(r)
					}
					next = append(next, entry{b, toward, op})
				}
			}
		}
	}
}

// appendPath follows prev/op from a board that can reach the goal.
func (t *table) appendPath(moves path, start board) path {
	for l := t[start.rank()]; l.ops() != noOps; l = t[l.prev()] {
		for ops := l.ops(); ops != noOps; ops = ops.rest() {
			moves = append(moves, moveLetters[ops.first()])
		}
	}
	return moves
}

// A link packs a board's first few moves towards the goal with prev, the rank
// that they lead to. Each link followed is a likely cache miss, so one holds
// as many moves as fit beside a rank: six.
type link uint32

const opsBits = 13

func linkTo(prev rank) link { return link(prev)<<opsBits | link(noOps) }
func (l link) prev() rank   { return rank(l >> opsBits) }
func (l link) ops() opList  { return opList(l % (1 << opsBits)) }
func (l link) full() bool   { return l.ops() >= 1<<(opsBits-1) }

// after returns the link that makes op and then does as l does.
func (l link) after(op move) link { return link(l.prev())<<opsBits | link(l.ops()<<2) | link(op) }

// An opList has two bits for each move, the first lowest, under a closing 1.
type opList uint32

const noOps opList = 1

func (o opList) first() move  { return move(o & 3) }
func (o opList) rest() opList { return o >> 2 }

// A rankSet has a bit for each rank. Unlike a table, it stays in the cache.
type rankSet [boardCount / 32]uint32

// add reports whether r is new to the set.
func (s *rankSet) add(r rank) bool {
	word, bit := s[r/32], uint32(1)<<(r%32)
	s[r/32] = word | bit
	return word&bit == 0
}
