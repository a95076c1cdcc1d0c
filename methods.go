package main

// The searches that explain compares with the solver's own.

// A method is a way to search, guided by a heuristic for the goal.
type method struct {
	name      string
	heuristic func(goal board) heuristic
	run       func(start, goal board, ties order, h heuristic) (moves path, expanded int)
}

func methods() []method {
	return []method{
		{"A*    none", noEstimate, aStar},
		{"A*    misplaced tiles", misplacedTiles, aStar},
		{"A*    Manhattan (the solver)", manhattan, aStar},
		{"A*    Manhattan + linear conflict", linearConflict, aStar},
		{"IDA*  Manhattan", manhattan, idaStar},
	}
}

func aStar(start, goal board, ties order, h heuristic) (moves path, expanded int) {
	s := newSearch(ties)
	moves, _ = s.aStar(start, func(b board) bool { return b == goal }, h)
	return moves, s.expanded
}

// noEstimate turns A* into breadth-first search.
func noEstimate(board) heuristic { return func(board) cost { return 0 } }

// misplacedTiles counts the tiles that must move at least once.
func misplacedTiles(goal board) heuristic {
	return func(b board) (count cost) {
		for c := cell(0); c < cellCount; c++ {
			if t := b.at(c); t != blank && t != goal.at(c) {
				count++
			}
		}
		return count
	}
}

// linearConflict adds to Manhattan distance two moves for each tile that must
// step out of its own row or column, and back, to let others pass.
func linearConflict(goal board) heuristic {
	var home [cellCount]cell
	for c := cell(0); c < cellCount; c++ {
		home[goal.at(c)] = c
	}
	lines := [...][side]cell{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}}
	distance := manhattan(goal)
	return func(b board) cost {
		total := distance(b)
		for _, line := range lines {
			homes := make([]cell, 0, side) // of the tiles that are in this line and belong there
			for _, c := range line {
				if t := b.at(c); t != blank && (home[t] == line[0] || home[t] == line[1] || home[t] == line[2]) {
					homes = append(homes, home[t])
				}
			}
			total += 2 * mustStepOut(homes)
		}
		return total
	}
}

// mustStepOut is the fewest of up to three tiles to remove so that the rest
// are in order. That is one for each neighbour out of order. Counting every
// such pair would overestimate: 3 2 1 has three, yet two tiles' leaving will do.
func mustStepOut(homes []cell) (count cost) {
	for i := 1; i < len(homes); i++ {
		if homes[i-1] > homes[i] {
			count++
		}
	}
	return count
}

// idaStar searches depth first wherever f is within a bound, and raises the
// bound until it meets the goal. It remembers nothing but the current path,
// so it expands some boards many times. The goal must be reachable.
func idaStar(start, goal board, ties order, h heuristic) (moves path, expanded int) {
	var bound cost
	var descend func(b board, op move) bool
	descend = func(b board, op move) bool {
		if cost(len(moves))+h(b) > bound {
			return false
		}
		if b == goal {
			return true
		}
		expanded++
		for _, m := range ties {
			if b.allows(m) && m != opposite[op] {
				moves = append(moves, moveLetters[m])
				if descend(b.slide(m), m) {
					return true
				}
				moves = moves[:len(moves)-1]
			}
		}
		return false
	}
	// Each move changes Manhattan distance by exactly one, so f moves in twos.
	for bound = h(start); !descend(start, noMove); {
		bound += 2
	}
	return moves, expanded
}
