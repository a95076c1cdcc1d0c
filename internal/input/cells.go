package input

import (
	"bytes"
	"math/bits"
	"unicode"
	"unicode/utf8"

	"eight/internal/puzzle"
)

// A cellRun is cells that stand together, with only separators between them.
type cellRun struct {
	cells     []byte // A digit stands for itself, and x for any other blank.
	tokens    int    // A token is cells with no separator between them.
	twoDigits []byte // This is the first token of just two digits, as in a larger puzzle.
	stray     []byte // This is the first character that is neither a cell nor a separator.
	hasColon  bool   // A : or = served as a separator.

	// If this is set, the tokens that it picks give no cells. It sees the tokens of
	// several bytes from left to right, so it may remember an earlier one.
	leaveOut func(token []byte) bool
}

// A character that is not a cell is one of these. They are all below the digit 0.
const (
	unknown = iota
	separator
	colon
	commentMark
	strayChar
)

// kinds holds the common characters, so that only the others need kindOf.
var kinds = [256]byte{
	' ': separator, 'x': 'x', 'X': 'x', '.': 'x',
	'0': '0', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9',
}

// kindOf tells what the first character of a text is, and how many bytes it has.
func kindOf(text []byte, blank rune) (kind byte, size int) {
	char, size := utf8.DecodeRune(text)
	switch {
	case kinds[text[0]] != unknown:
		return kinds[text[0]], size
	case char == blank || char == '_' || char == '*' || unicode.IsLetter(char):
		return 'x', size
	case isColon(char):
		return colon, size
	case char == '#':
		return commentMark, size
	case char == '\t' || ' ' < char && char <= '~',
		char != utf8.RuneError && unicode.In(char, unicode.White_Space, unicode.P, unicode.S, unicode.Cf):
		return separator, size
	}
	return strayChar, size
}

// cut fills the run with the cells that open a text, reusing its memory. The run
// ends at text[end]. There stands stop, which is a word or, if atColons is set, a : or =.
// At a # or the end of the text, stop is nil.
func (r *cellRun) cut(text []byte, blank rune, atColons bool) (end int, stop []byte) {
	*r = cellRun{cells: r.cells[:0], leaveOut: r.leaveOut}
	for start, at := 0, 0; ; { // The token in hand is text[start:at].
		start, at = r.takeCommon(text, start, at)
		kind, size := byte(commentMark), 0 // The end of the text ends a run as a comment does.
		if at < len(text) {
			kind, size = kindOf(text[at:], blank)
		}
		if kind == separator && text[at] == '+' && isDecimalTile(text[start:at+1]) {
			kind = 'x' // The sign of an exponent stays in its token, as the dot and the e do.
		}
		if kind >= '0' {
			r.cells = append(r.cells, kind)
			at += size
			continue
		}
		if at-start > 1 && !r.takeToken(text[start:at]) {
			return start, text[start:at]
		}
		if at > start {
			r.tokens++
		}
		switch {
		case kind == commentMark:
			return at, nil
		case kind == colon && atColons:
			return at, text[at : at+size]
		case kind == colon:
			r.hasColon = true
		case kind == strayChar && r.stray == nil:
			r.stray = text[at : at+size]
		}
		at += size
		start = at
	}
}

// takeCommon does the bulk of cut's work: common cells, and the space after a lone cell.
// This small loop runs much faster than the same steps would in cut's large one,
// so the compiler must not inline it.
//
//go:noinline
func (r *cellRun) takeCommon(text []byte, start, at int) (newStart, newAt int) {
	for ; at < len(text); at++ {
		if kind := kinds[text[at]]; kind >= '0' {
			r.cells = append(r.cells, kind)
		} else if kind == separator && at-start <= 1 {
			r.tokens += at - start
			start = at + 1
		} else {
			break
		}
	}
	return start, at
}

// takeToken looks again at a token of several bytes, whose cells are the last ones.
// If it is a word, they are taken back and the result is false.
func (r *cellRun) takeToken(token []byte) bool {
	first := len(r.cells) - utf8.RuneCount(token)
	blanks := bytes.Count(r.cells[first:], []byte("x"))
	switch {
	case blanks > 1 && isWord(token):
		r.cells = r.cells[:first]
		return false
	case blanks > 0 && isDecimalTile(token):
		r.cells = r.cells[:first+1]
	case r.leaveOut != nil && r.leaveOut(token):
		r.cells = r.cells[:first]
	case blanks == 0 && len(token) == 2 && r.twoDigits == nil:
		r.twoDigits = token
	}
	return true
}

// isDecimalTile spots the tile 5 as a spreadsheet writes it, 5.0, or as NumPy does, 5.000e+00.
func isDecimalTile(token []byte) bool {
	if len(token) < len("5.0") || string(token[1:3]) != ".0" || !unicode.IsDigit(rune(token[0])) {
		return false
	}
	exponent := bytes.Trim(token[len("5."):], "0")
	return len(exponent) == 0 || bytes.EqualFold(exponent, []byte("e+"))
}

// isWord looks for two different letters in a row, two letters beyond ASCII, or
// several letters and nothing else.
func isWord(token []byte) bool {
	before := ' '
	beyondASCII := 0
	for _, char := range string(token) {
		if unicode.IsLetter(char) && char >= utf8.RuneSelf {
			beyondASCII++
		}
		areLetters := unicode.IsLetter(before) && unicode.IsLetter(char)
		if beyondASCII == 2 || areLetters && unicode.ToLower(before) != unicode.ToLower(char) {
			return true
		}
		before = char
	}
	return utf8.RuneCount(token) > 1 && len(bytes.TrimFunc(token, unicode.IsLetter)) == 0
}

// tileOf gives the tile that a cell names. Any other name is the blank.
var tileOf = [256]uint8{'1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8}

// different counts the different cells. All blanks count as one.
func different(cells []byte) int {
	var seen uint
	for _, name := range cells {
		seen |= 1 << tileOf[name]
	}
	return bits.OnesCount(seen)
}

// holdsDifferent reports whether some nine cells in a row have at least count different ones.
func holdsDifferent(cells []byte, count int) bool {
	for len(cells) > puzzle.CellCount && different(cells[:puzzle.CellCount]) < count {
		cells = cells[1:]
	}
	return different(cells) >= count
}

func holdsBoard(cells []byte) bool { return holdsDifferent(cells, puzzle.CellCount) }
func hasBlank(cells []byte) bool   { return bytes.ContainsAny(cells, "09x") }

// isBoards reports whether the run is one or more whole boards.
func (r *cellRun) isBoards() bool {
	rest := r.cells
	for len(rest) >= puzzle.CellCount && different(rest[:puzzle.CellCount]) == puzzle.CellCount {
		rest = rest[puzzle.CellCount:]
	}
	return len(rest) == 0 && len(r.cells) > 0 && r.twoDigits == nil
}

func (r *cellRun) isRow() bool {
	return len(r.cells) == puzzle.Side && r.tokens == puzzle.Side && different(r.cells) == puzzle.Side
}

// isOfLargerPuzzle looks for numbers of at most two digits: a row of them, or a tile of a 4x4 board.
func (r *cellRun) isOfLargerPuzzle() bool {
	hasShortNumbers := r.twoDigits != nil && len(r.cells) <= 2*r.tokens
	return hasShortNumbers && (r.tokens >= puzzle.Side || string(r.twoDigits) <= "15")
}

func (r *cellRun) hasNumberBesideBoard() bool {
	const cellsOf4x4 = (puzzle.Side + 1) * (puzzle.Side + 1)
	isLargerBoard := r.isOfLargerPuzzle() && r.tokens >= cellsOf4x4
	return r.tokens > 1 && len(r.cells) > puzzle.CellCount && holdsBoard(r.cells) && !isLargerBoard
}

func (r *cellRun) isNumber() bool { return r.tokens == 1 && bytes.IndexByte(r.cells, 'x') < 0 }
