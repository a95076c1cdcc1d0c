package main

import "math/bits"

// Half of all boards cannot reach the goal, and parity tells which half.
//
// Read the tiles row by row, without the blank. An inversion is a pair in which
// the larger tile comes first. A move left or right does not change the order.
// A move up or down carries one tile past two others. Each of those two pairs
// gains or loses an inversion, so an even count stays even and an odd one odd.
//
// So the start and the goal need the same parity, and that is also enough. We
// must count for the goal too: 12345678x has 0 inversions, but 1238x4765 has 7.
func solvable(start, goal board) bool {
	return start.inversions()%2 == goal.inversions()%2
}

// inversions adds up, for each tile, the larger tiles that came before it.
func (b board) inversions() (count int) {
	var seen uint // Bit t is set once tile t has been read.
	for c := cell(0); c < cellCount; c++ {
		if t := b.at(c); t != blank {
			count += bits.OnesCount8(uint8(seen >> t))
			seen |= 1 << t
		}
	}
	return count
}
