package short

// searchBack is one breadth-first search from the goal. It finds the first move of
// every board's path. In each layer, the earliest letter to reach a board keeps it.
func searchBack(goal board, order []move) (first []move) {
	first = make([]move, boardCount)
	first[goal.rank()] = noMove
	for layer := []board{goal}; len(layer) > 0; {
		var next []board
		for _, m := range order {
			for _, near := range layer {
				if b, ok := near.slide(opposite[m]); ok && first[b.rank()] == 0 {
					first[b.rank()] = m
					next = append(next, b)
				}
			}
		}
		layer = next
	}
	return first
}

// shortestPath follows the first moves, or uses A* if the board has none.
func shortestPath(b, goal board, order, first []move) string {
	if first == nil || first[b.rank()] == 0 {
		return aStar(b, goal, order)
	}
	var path []byte
	for m := first[b.rank()]; m != noMove; m = first[b.rank()] {
		path = append(path, byte(m))
		b, _ = b.slide(m)
	}
	return string(path)
}
