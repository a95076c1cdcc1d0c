// Package puzzle defines a board, its moves and an answer. It does no searching.
package puzzle

const (
	Side       = 3
	CellCount  = Side * Side
	BoardCount = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2
)

// A Board is one number. Counted from the right, hex digits 0 to 8 are the
// tiles in cells 0 to 8, and hex digit 9 is the cell that holds the blank.
type Board uint64

const blankShift = 4 * CellCount

// A Cell is a place on the board, from 0 to 8 in reading order.
type Cell int

// shift gives the first bit of a cell's digit. The % 64 changes nothing, but
// it lets the compiler leave out a test for shifts that are too long.
func (c Cell) shift() uint { return uint(4*c) % 64 }

// A Tile is 1 to 8, or 0 for the blank.
type Tile uint

const Blank Tile = 0

func (b Board) At(c Cell) Tile  { return Tile(b >> c.shift() & 0xf) }
func (b Board) BlankCell() Cell { return Cell(b >> blankShift) }

// With puts a tile in a cell of a board that is being built up from zero.
func (b Board) With(c Cell, t Tile) Board {
	digits := Board(t) << c.shift()
	if t == Blank {
		digits = Board(c) << blankShift
	}
	return b | digits
}

// BlankFirst moves the blank to cell 0, and keeps the tiles in their order.
func (b Board) BlankFirst() Board {
	before := b & (1<<b.BlankCell().shift() - 1)
	return (b - before + before<<4) % (1 << blankShift)
}

// A Case asks for the way from one board to another.
type Case struct{ Start, Goal Board }

// WithGoal renames the tiles of a case, so that its goal becomes the given one.
// The two goals must have their blank in the same cell.
func (old Case) WithGoal(goal Board) Case {
	var name [CellCount]Tile
	for c := Cell(0); c < CellCount; c++ {
		name[old.Goal.At(c)] = goal.At(c)
	}
	var start Board
	for c := Cell(0); c < CellCount; c++ {
		start = start.With(c, name[old.Start.At(c)])
	}
	return Case{Start: start, Goal: goal}
}
