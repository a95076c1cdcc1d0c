package main

// Cantor ranks number the boards in lexicographic order, the blank lowest.
// A rank has a digit for each cell: how many smaller tiles come after it.
// A cell with n cells after it weighs n!, the ways to arrange those.

const boardCount = 362880 // 9!

// A rank is in [0, boardCount).
type rank uint32

// rank is written out cell by cell because every search step calls it.
func (b board) rank() rank {
	d0, rest := allTiles.take(b.at(0))
	d1, rest := rest.take(b.at(1))
	d2, rest := rest.take(b.at(2))
	d3, rest := rest.take(b.at(3))
	d4, rest := rest.take(b.at(4))
	d5, rest := rest.take(b.at(5))
	d6, rest := rest.take(b.at(6))
	d7, _ := rest.take(b.at(7))
	return d0*40320 + d1*5040 + d2*720 + d3*120 + d4*24 + d5*6 + d6*2 + d7
}

// board is the inverse of rank.
func (r rank) board() board {
	var b board
	rest := []tile{blank, 1, 2, 3, 4, 5, 6, 7, 8}
	weight := rank(boardCount)
	for c := cell(0); c < cellCount; c++ {
		weight /= rank(len(rest))
		digit := r / weight
		r %= weight
		b = b.with(c, rest[digit])
		rest = append(rest[:digit], rest[digit+1:]...)
	}
	return b
}

// A tally describes a set of tiles: its hex digit t, from the right, counts
// the members smaller than tile t.
type tally uint64

var allTiles tally = 0x876543210

// take returns how many members are smaller than t, and the set without t.
func (s tally) take(t tile) (rank, tally) {
	const oneForEachLarger = 0x111111110
	return rank(s >> (4 * t) & 15), s - oneForEachLarger<<(4*t)
}
