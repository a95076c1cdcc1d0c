package short

// searchBack is one breadth-first search from the goal. It finds the first move of
// every board's path. In each layer, the earliest letter to reach a board keeps it.
func searchBack(goal board, order []move) (first []move) {
	first = make([]move, boardCount)
	first[goal.rank()] = noMove
	for layer, next := []board{goal}, []board{}; len(layer) > 0; layer, next = next, nil {
		for _, m := range order {
			for _, near := range layer {
				if b, ok := near.slide(opposite[m]); ok && first[b.rank()] == 0 {
					first[b.rank()], next = m, append(next, b)
				}
			}
		}
	}
	return first
}

// shortestPath follows the first moves, or uses A* until there are any.
func shortestPath(b, goal board, order, first []move) string {
	if first == nil {
		return aStar(b, goal, order)
	}
	var path []byte
	for m := first[b.rank()]; m != noMove; m = first[b.rank()] {
		path = append(path, byte(m))
		b, _ = b.slide(m)
	}
	return string(path)
}
