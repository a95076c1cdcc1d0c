package puzzle

import "strings"

const tileNames = "x12345678"

// BoardOf takes a valid board in the compact form, such as "12345678x".
func BoardOf(text string) (b Board) {
	for c, name := range text {
		b = b.With(Cell(c), Tile(strings.IndexRune(tileNames, name)))
	}
	return b
}

// String gives the compact form.
func (b Board) String() string {
	var text [CellCount]byte
	for c := range text {
		text[c] = tileNames[b.At(Cell(c))]
	}
	return string(text[:])
}

// MoveOf takes one of the Letters.
func MoveOf(letter byte) Move { return Move(strings.IndexByte(Letters, letter)) }

// Letters gives an order as text, such as "udlr".
func (o Order) Letters() (text string) {
	for _, m := range o {
		text += string(m.Letter())
	}
	return text
}
