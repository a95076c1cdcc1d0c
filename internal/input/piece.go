package input

import (
	"bytes"
	"unicode"

	"eight/internal/puzzle"
)

// A piece is a part of a line with words. Such a line is cut at each word, : and =.
type piece struct {
	cellRun
	text      []byte
	name      []byte // This word, in lower case, stands before the piece, with no other cells between them.
	afterWord bool   // The piece comes right after a word, with no : or = between them.
}

// dropFullStop takes back a dot that ends the piece, if a board stands before it.
// That board may have a cell too many.
func (p *piece) dropFullStop() {
	followsBoard := len(p.cells) == puzzle.CellCount+1 || len(p.cells) == puzzle.CellCount+2
	text := bytes.TrimSpace(p.text)
	if followsBoard && bytes.HasSuffix(text, []byte(".")) {
		p.cells = p.cells[:len(p.cells)-1]
		p.text = text[:len(text)-1]
	}
}

// pass steps over the word, : or = that ends the piece.
func (p *piece) pass(stop []byte) {
	p.afterWord = !hasRune(stop, isColon)
	if p.afterWord {
		p.name = bytes.ToLower(stop)
	} else if len(p.cells) > 0 {
		p.name = nil
	}
}

// opensGrid spots the brackets before a first row in source code, as in "array([[1, 0, 3],".
// Without them, three cells right after a word are no row.
func (p *piece) opensGrid() bool {
	opening := p.text[:bytes.IndexAny(p.text, digits)] // A row always has a digit.
	opening = bytes.ReplaceAll(opening, []byte(" "), nil)
	return bytes.Contains(opening, []byte("[[")) || bytes.Contains(opening, []byte("{{"))
}

// isSeed is strict, because a number further from the word may be a board.
func (p *piece) isSeed() bool {
	hasLetter := hasRune(p.text, unicode.IsLetter)
	return p.tokens == 1 && !hasLetter && bytes.HasSuffix(p.name, []byte("seed"))
}
