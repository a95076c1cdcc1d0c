package main

import "strings"

const (
	side      = 3
	cellCount = side * side
)

// A board is one number. Counted from the right, hex digits 0 to 8 are the
// tiles in cells 0 to 8, and hex digit 9 is the cell that holds the blank.
type board uint64

const blankShift = 4 * cellCount

// A cell is a place on the board, from 0 to 8 in reading order.
type cell uint

// shift gives the first bit of a cell's digit. The % 64 changes nothing, but
// it lets the compiler leave out a test for shifts that are too long.
func (c cell) shift() uint { return uint(4 * c % 64) }

// A tile is 1 to 8, or 0 for the blank.
type tile uint

const (
	blank     tile = 0
	tileNames      = "x12345678"
)

func (b board) at(c cell) tile  { return tile(b >> c.shift() & 0xf) }
func (b board) blankCell() cell { return cell(b >> blankShift) }

// with puts a tile in a cell of a board that is being built up from zero.
func (b board) with(c cell, t tile) board {
	if t == blank {
		return b | board(c)<<blankShift
	}
	return b | board(t)<<c.shift()
}

// boardOf takes a valid board in the compact form, such as "12345678x".
func boardOf(text string) (b board) {
	for c, name := range text {
		b = b.with(cell(c), tile(strings.IndexRune(tileNames, name)))
	}
	return b
}

// A move is the direction in which the blank goes.
type move uint8

const (
	up move = iota
	down
	left
	right
	noMove // The start of a path is reached by no move.
)

const moveLetters = "udlr"

var opposite = [...]move{up: down, down: up, left: right, right: left, noMove: noMove}

// A path is a string of move letters.
type path []byte

// An order lists the moves as an alphabet, to say which of two paths is first.
type order [4]move

// neighbor[c][m] is the cell that move m leads to from cell c.
var neighbor = [cellCount][4]cell{
	{offBoard, 3, offBoard, 1}, {offBoard, 4, 0, 2}, {offBoard, 5, 1, offBoard},
	{0, 6, offBoard, 4}, {1, 7, 3, 5}, {2, 8, 4, offBoard},
	{3, offBoard, offBoard, 7}, {4, offBoard, 6, 8}, {5, offBoard, 7, offBoard},
}

const offBoard cell = cellCount

func (b board) allows(m move) bool { return neighbor[b.blankCell()][m] != offBoard }

// slide makes a move that the board allows: a tile and the blank swap cells.
func (b board) slide(m move) board {
	from := b.blankCell()
	to := neighbor[from][m]
	t := board(b.at(to))
	return b - t<<to.shift() + t<<from.shift() + (board(to)-board(from))<<blankShift
}
