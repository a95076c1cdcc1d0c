package input

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"eight/internal/puzzle"
)

const (
	digits        = "0123456789"
	stubCells     = puzzle.CellCount - puzzle.Side // A stub is a board that was cut short, by a row at most.
	maxLoneDigits = stubCells - 2                  // Six are refused even if the first follows a word.

	damaged = "may be a damaged board; mend it, with a space between it and any word (-blank names another blank)"
)

// ignoredCells sums up what was ignored since the last board.
type ignoredCells struct {
	rows       []byte // These are the latest pieces of three cells, from any lines.
	stub       []byte // This piece may be a stub. It is refused if the line gives no board.
	loneDigits int    // Many of these on one line may be a board with a word in it, such as None.
}

// add refuses a piece that may be a damaged board. The text is what the line has ignored up to the piece's end.
func (ignored *ignoredCells) add(p *piece, text []byte, blank rune, inTitle bool) error {
	if len(p.cells) == puzzle.Side {
		ignored.rows = append(ignored.rows, p.cells...)
	}
	if len(ignored.rows) > puzzle.CellCount {
		ignored.rows = ignored.rows[puzzle.Side:]
	}
	loneDigits := p.countLoneDigits(blank)
	ignored.loneDigits += loneDigits
	isVaried := different(p.cells) >= stubCells // Most pieces are not, and can skip the slow checks.
	isNear := isVaried && isNearlyBoard(p.cellsWithout(isFraction, blank))
	hasWideDigits := bytes.IndexFunc(p.stray, unicode.IsDigit) >= 0 && utf8.RuneCount(p.text) >= stubCells
	// A title may say "Student 20231457", because no digit repeats in a board that was cut short.
	isSerialNumber := inTitle && p.name != nil && p.isNumber() && different(p.cells) < len(p.cells)
	switch {
	case isNear && p.hasNumberBesideBoard():
		return refusal(p.text, "holds a board"+numberHint)
	case isNear || hasWideDigits || loneDigits > maxLoneDigits:
		return refusal(p.text, damaged)
	case ignored.loneDigits > maxLoneDigits:
		return refusal(text[bytes.IndexAny(text, digits):], damaged)
	case holdsBoard(ignored.rows):
		return refusal(p.text, `may be the last row of a board; write each row as in "name: 1 2 3"`)
	case isVaried && !isSerialNumber && holdsDifferent(p.cellsWithout(isDateOrTime, blank), stubCells):
		ignored.stub = p.text
	}
	return nil
}

func refusal(text []byte, cause string) error {
	return fmt.Errorf("%.40q %s, or put // before the line", bytes.Trim(text, " \t,\"{}"), cause)
}

// isNearlyBoard looks for a board with a cell lost or wrong, or with cells added.
func isNearlyBoard(cells []byte) bool {
	isShort := len(cells) <= puzzle.CellCount && different(cells) == puzzle.CellCount-1
	isLong := len(cells) <= puzzle.CellCount+puzzle.Side && different(cells) == puzzle.CellCount
	return isShort || isLong || holdsBoard(cells)
}

func (p *piece) cellsWithout(leaveOut func(token []byte) bool, blank rune) []byte {
	run := cellRun{leaveOut: leaveOut}
	run.cut(p.text, blank, true)
	return run.cells
}

// isFraction spots a time such as 0.25 or 1.5ms, whose digits may look like a board by chance.
// It leaves out a row such as 1.3 and a whole board, where the dot is the blank.
func isFraction(token []byte) bool {
	dot := countLeadingDigits(token)
	hasFraction := 0 < dot && dot < len(token) && token[dot] == '.' && countLeadingDigits(token[dot+1:]) > 0
	return hasFraction && len(token) > puzzle.Side && !(len(token) == puzzle.CellCount && holdsBoard(token))
}

func countLeadingDigits(text []byte) int { return len(text) - len(bytes.TrimLeft(text, digits)) }

// isDateOrTime spots the parts of 2026-12-25 13:47:58.125.
func isDateOrTime(token []byte) bool {
	isYear := len(token) == 4 && bytes.HasPrefix(token, []byte("20"))
	return isYear || len(token) == 2 || isFraction(token) && !isNearlyBoard(token)
}

// countLoneDigits counts the digits that stand apart, but not one that follows a word, as in "Column 1".
func (p *piece) countLoneDigits(blank rune) int {
	cells := p.cells
	if len(cells) > p.tokens {
		cells = p.cellsWithout(func(token []byte) bool { return len(token) > 1 }, blank)
	}
	if p.name != nil && len(cells) > 0 {
		cells = cells[1:]
	}
	return len(cells) - bytes.Count(cells, []byte("x"))
}
