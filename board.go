package main

import "strings"

// Boards, and the four moves that change them.

const (
	side      = 3
	cellCount = side * side
)

// A tile is 1 to 8, or the blank.
type tile uint

const (
	blank     tile = 0
	tileNames      = "x12345678"
)

// A cell is a place on the board, from 0 to 8 in reading order.
type cell uint

const offBoard cell = cellCount

func (c cell) row() int    { return int(c / side) }
func (c cell) column() int { return int(c % side) }

// A move is the direction in which the blank goes.
type move uint8

const (
	up move = iota
	down
	left
	right
	noMove // how the first board of a search is reached
)

const moveLetters = "udlr"

func (m move) letter() byte   { return moveLetters[m] }
func (m move) opposite() move { return m ^ 1 }

// moveOf is the inverse of move.letter.
func moveOf(letter byte) move { return move(strings.IndexByte(moveLetters, letter)) }

// A path is a string of move letters.
type path []byte

// An order says which of several shortest paths comes first.
type order [4]move

// neighbor[c][m] is the cell that m leads to from c.
var neighbor = [cellCount][4]cell{
	{offBoard, 3, offBoard, 1}, {offBoard, 4, 0, 2}, {offBoard, 5, 1, offBoard},
	{0, 6, offBoard, 4}, {1, 7, 3, 5}, {2, 8, 4, offBoard},
	{3, offBoard, offBoard, 7}, {4, offBoard, 6, 8}, {5, offBoard, 7, offBoard},
}

// A board fits one word: four bits for each cell's tile, from the lowest up,
// then four that say where the blank is. Zero is no board.
type board uint64

const blankShift = 4 * cellCount

// shift is where a cell's bits start. The mask spares a range check.
func (c cell) shift() uint { return uint(4 * c & 63) }

func (b board) at(c cell) tile  { return tile(b >> c.shift() & 15) }
func (b board) blankCell() cell { return cell(b >> blankShift & 15) }

// with puts a tile on a board that is being built up from zero.
func (b board) with(c cell, t tile) board {
	added := board(t) << c.shift()
	if t == blank {
		added = board(c) << blankShift
	}
	return b | added
}

func (b board) allows(m move) bool { return neighbor[b.blankCell()][m] != offBoard }

// slide makes a move that the board allows.
func (b board) slide(m move) board {
	from := b.blankCell()
	to := neighbor[from][m]
	t := board(b.at(to))
	return b ^ t<<to.shift() ^ t<<from.shift() ^ board(from^to)<<blankShift
}

// String gives the compact form, such as 12345678x.
func (b board) String() string {
	var text [cellCount]byte
	for c := range text {
		text[c] = tileNames[b.at(cell(c))]
	}
	return string(text[:])
}

// boardOf is the inverse of String. The text must be a valid board.
func boardOf(text string) board {
	var b board
	for c, name := range text {
		b = b.with(cell(c), tile(strings.IndexRune(tileNames, name)))
	}
	return b
}
