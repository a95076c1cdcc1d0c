package main

// Inversion parity tells, with no search, whether a board can reach a goal.
// A sideways move keeps the tiles in the same reading order, and a move up or
// down carries one tile past two others. So no move turns an odd number of
// inversions even. The converse holds too: boards of one parity all connect.

// solvableTo returns the test of whether a board can reach the goal.
func solvableTo(goal board) func(start board) bool {
	parity := goal.inversions() % 2
	return func(start board) bool { return start.inversions()%2 == parity }
}

// inversions counts the pairs of tiles that are out of order when the board
// is read row by row. The blank is not a tile here.
func (b board) inversions() int {
	count, later := 0, allTiles
	for c := cell(0); c < cellCount; c++ {
		smaller, rest := later.take(b.at(c))
		count, later = count+int(smaller), rest
	}
	// The blank was read as 0, and so was out of order with each tile before it.
	return count - int(b.blankCell())
}
