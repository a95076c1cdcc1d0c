package main

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// A line of text to the cells on it. A character is a cell, a separator, the
// start of a comment, or stray.

const digits = "0123456789"

// isCell holds the tiles 1 to 8 and the many ways to write the blank.
var isCell = byteSet("12345678" + "xX09_.*bB")

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// A row is what one line holds.
type row struct {
	line   int
	cells  []byte // as written
	groups int    // runs of cells with no separator inside
	number []byte // a run of just two digits, such as a tile of a 4x4 board
	stray  []byte // the first stray character, where scanning stopped
}

// scan reads text into the row, reusing its memory.
func (r *row) scan(line int, text []byte) {
	*r = row{line: line, cells: r.cells[:0]}
	cells := r.cells
	for i := 0; i < len(text); i++ {
		start := i
		for ; i < len(text) && isCell[text[i]]; i++ {
			cells = append(cells, text[i])
		}
		if i > start {
			r.groups++
		}
		if i-start == 2 && r.number == nil && allDigits(text[start:i]) {
			r.number = text[start:i]
		}
		if i == len(text) || text[i] == '#' {
			break
		}
		if text[i] != ' ' {
			char, size := utf8.DecodeRune(text[i:])
			if !isSeparator(char) {
				r.stray = text[i : i+size]
				break
			}
			i += size - 1
		}
	}
	r.cells = cells
}

func allDigits(text []byte) bool { return len(bytes.Trim(text, digits)) == 0 }

func isSeparator(char rune) bool {
	return char != utf8.RuneError && unicode.In(char, unicode.White_Space, unicode.P, unicode.S, unicode.Cf)
}

// tileOf gives the tile that a cell names. Any other name is the blank.
var tileOf = [256]uint8{'1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8}

// isTitle reports whether the row's text opens with a letter that is no cell
// and holds a word. One wrong letter among cells is a typing slip instead.
func (r *row) isTitle(text []byte) bool {
	if char, _ := utf8.DecodeRune(r.stray); !unicode.IsLetter(char) || bytes.ContainsAny(r.cells, digits) {
		return false
	}
	afterLetter := false
	for _, char := range string(bytes.SplitN(text, []byte("#"), 2)[0]) {
		if afterLetter && unicode.IsLetter(char) {
			return true
		}
		afterLetter = unicode.IsLetter(char)
	}
	return false
}

// isNumber reports whether the row is a lone number, shorter than a board.
func (r *row) isNumber() bool {
	return r.groups == 1 && len(r.cells) < cellCount && allDigits(r.cells)
}

// isCount tells whether a lone number on the first line counts the cases.
// It is cells instead if no digit repeats and either the next row has the same
// shape or it is a board less one cell.
func (r *row) isCount(next *row) bool {
	for i, digit := range r.cells {
		if bytes.IndexByte(r.cells[:i], digit) >= 0 {
			return true
		}
	}
	sameShape := next.groups == 1 && len(next.cells) == len(r.cells)
	return !sameShape && len(r.cells) < cellCount-1
}
