package main

import (
	"math/bits"

	"eight/internal/puzzle"
)

// Half of all boards cannot reach the goal, and parity tells which half.
//
// Read the tiles row by row, without the blank. An inversion is a pair in which
// the larger tile comes first. A move left or right does not change the order.
// A move up or down carries one tile past two others. Each of those two pairs
// gains or loses an inversion, so an even count stays even and an odd one odd.
//
// So the start and the goal need the same parity, and that is also enough. We
// must count for the goal too: 12345678x has 0 inversions, but 1238x4765 has 7.
func solvable(start, goal puzzle.Board) bool {
	return inversions(start)%2 == inversions(goal)%2
}

// inversions adds up, for each tile, the larger tiles that came before it.
func inversions(b puzzle.Board) (count int) {
	b = b.BlankFirst() // Now the tiles are in cells 1 to 8.
	var seen uint      // Bit t is set once tile t has been read.
	for c := puzzle.Cell(1); c < puzzle.CellCount; c++ {
		t := b.At(c)
		count += bits.OnesCount8(uint8(seen >> t))
		seen |= 1 << t
	}
	return count
}
