package short

import "log"

// A visit is a board that we reached in g moves, the last of which was op.
type visit struct {
	board board
	op    move
	g     int
}

// aStar always expands a board with the lowest f = g + manhattan. A move adds 0
// or 2 to f, so two stacks replace the heap: one for this f and one for the next.
// Of several shortest paths, it returns the first in the given order of letters.
func aStar(start, goal board, order []move) string {
	op := make([]move, boardCount) // Each rank keeps the move that reached it, or 0.
	now, later := []visit{{start, noMove, 0}}, []visit{}
	for f := manhattan(start, goal); len(now) > 0; f += 2 {
		for len(now) > 0 {
			v := now[len(now)-1]
			now = now[:len(now)-1]
			if v.g+manhattan(v.board, goal) > f {
				later = append(later, v)
			} else if r := v.board.rank(); op[r] == 0 {
				op[r] = v.op // Close a board only now, when no shorter path can come.
				if v.board == goal {
					return backtrack(op, goal)
				}
				for i := len(order) - 1; i >= 0; i-- { // The last pushed is the first popped.
					if next, ok := v.board.slide(order[i]); ok && order[i] != opposite[v.op] {
						now = append(now, visit{next, order[i], v.g + 1})
					}
				}
			}
		}
		// The visits reached "later" in letter order. Reversed, the first is popped first again.
		for ; len(later) > 0; later = later[:len(later)-1] {
			now = append(now, later[len(later)-1])
		}
	}
	log.Fatalf("A* found no path; the order %q must have each of u, d, l and r", order)
	return ""
}

// backtrack undoes each op to get the previous board, from the goal to the start.
func backtrack(op []move, b board) (path string) {
	for m := op[b.rank()]; m != noMove; m = op[b.rank()] {
		path = string(m) + path
		b, _ = b.slide(opposite[m])
	}
	return path
}

// manhattan adds up how many rows and columns each tile is from its home. It
// leaves out the blank, so it is never more than the moves that are needed.
func manhattan(b, goal board) (sum int) {
	gap := [3][3]int{{0, 1, 2}, {1, 0, 1}, {2, 1, 0}}
	var home [9]int
	for cell, tile := range goal {
		home[tile] = cell
	}
	for cell, tile := range b {
		if tile != 0 {
			sum += gap[cell/3][home[tile]/3] + gap[cell%3][home[tile]%3]
		}
	}
	return sum
}
