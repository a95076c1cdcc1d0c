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
type cell int

// shift gives the first bit of a cell's digit. The % 64 changes nothing, but
// it lets the compiler leave out a test for shifts that are too long.
func (c cell) shift() uint { return uint(4*c) % 64 }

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
	digits := board(t) << c.shift()
	if t == blank {
		digits = board(c) << blankShift
	}
	return b | digits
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

func moveOf(letter byte) move { return move(strings.IndexByte(moveLetters, letter)) }

var opposite = [...]move{up: down, down: up, left: right, right: left, noMove: noMove}

// A path is a string of move letters.
type path []byte

// An answer is a shortest path, or the fact that there is none.
type answer struct {
	solved bool
	moves  path
}

// An order lists the moves as an alphabet, to say which of two paths is first.
type order [4]move

// allowed[m] has a 1 for each cell from which move m stays on the board.
var allowed = [...][cellCount]uint8{
	up:    {0, 0, 0, 1, 1, 1, 1, 1, 1},
	down:  {1, 1, 1, 1, 1, 1, 0, 0, 0},
	left:  {0, 1, 1, 0, 1, 1, 0, 1, 1},
	right: {1, 1, 0, 1, 1, 0, 1, 1, 0},
}

func (b board) allows(m move) bool { return allowed[m][b.blankCell()] == 1 }

var step = [...]cell{up: -side, down: +side, left: -1, right: +1}

// slide makes a move that the board allows. The tile leaves its digit for the
// blank's digit, and the digit that says where the blank is changes by a step.
func (b board) slide(m move) board {
	from, to := b.blankCell(), b.blankCell()+step[m]
	t := board(b.at(to))
	return b + board(step[m])<<blankShift - t<<to.shift() + t<<from.shift()
}
