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
// is read row by row, leaving out the blank. For each cell it adds the smaller
// tiles that come later, which is that cell's digit in the Cantor rank.
func (b board) inversions() int {
	count, later := 0, allTiles
	for c := cell(0); c < cellCount; c++ {
		smaller, rest := later.take(b.at(c))
		count, later = count+int(smaller), rest
	}
	// The blank is the smallest, so each tile before it has counted it once.
	return count - int(b.blankCell())
}
