// Package short is the solver that "eight bundle -short" prints. It is written to
// be read and edited, and it gives the same answers as the faster solver.
//
// Nothing imports it: the bundle puts these files, whole, below a main function.
// So they keep to Go 1.12, and TestBundleSizes limits their length.
package short

import (
	"math/bits"
	"strings"
)

// A board lists the tiles row by row, with 0 for the blank.
type board [9]byte

// A move is u, d, l or r: the direction in which the blank goes.
type move byte

const noMove move = '.' // This marks the board where a search began.

var opposite = [256]move{'u': 'd', 'd': 'u', 'l': 'r', 'r': 'l'}
var rowStep, columnStep = [256]int{'u': -1, 'd': 1}, [256]int{'l': -1, 'r': 1}

// slide returns the board after a move, and false if the blank would leave it.
func (b board) slide(m move) (board, bool) {
	blank := strings.IndexByte(string(b[:]), 0)
	row, column := blank/3+rowStep[m], blank%3+columnStep[m]
	if row < 0 || row > 2 || column < 0 || column > 2 {
		return b, false
	}
	b[blank], b[3*row+column] = b[3*row+column], 0
	return b, true
}

// An inversion is a pair of tiles with the larger one first. A move carries a tile
// past none or two others, so an odd count of inversions always stays odd.
func (b board) parity() (odd bool) {
	for i := range b {
		for _, later := range b[i+1:] {
			if later != 0 && later < b[i] {
				odd = !odd
			}
		}
	}
	return odd
}

const boardCount = 362880 // This is 9 factorial.

// The Cantor rank is a board's place in the sorted list of all boards. At each cell,
// a smaller tile that comes later adds n!, where n counts the cells that follow.
func (b board) rank() (place int) {
	later := uint(1<<9 - 1) // Bit t is set until we have passed tile t.
	for cell, tile := range b {
		smaller := bits.OnesCount(later & (1<<tile - 1))
		place = place*(9-cell) + smaller // Step by step, this builds the factorials.
		later -= 1 << tile
	}
	return place
}
