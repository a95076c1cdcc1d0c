package main

import "math/bits"

// Inversion parity tells, with no search, whether a board can reach a goal.
// A sideways move keeps the tiles in the same reading order, and a move up or
// down carries one tile past two others. So no move turns an odd number of
// inversions even. The converse holds too: boards of one parity all connect.

func solvable(start, goal board) bool {
	return start.inversions()%2 == goal.inversions()%2
}

// inversions counts the pairs of tiles that are out of order when the board
// is read row by row. The blank is not a tile here.
func (b board) inversions() int {
	count := 0
	var earlier uint // bit t is set once tile t has been read
	for c := cell(0); c < cellCount; c++ {
		if t := b.at(c); t != blank {
			count += bits.OnesCount(earlier >> t)
			earlier |= 1 << t
		}
	}
	return count
}
