package input

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"eight/internal/puzzle"
)

const (
	stubCells     = puzzle.CellCount - puzzle.Side // A stub is a board that was cut short, by a row at most.
	maxLoneDigits = 4                              // More digits than this, each standing apart, may be a board.

	damaged = "may be a damaged board; fix it, with a space between it and any word (-blank names another blank)"
	lastRow = "may be the last row of a board; if two boards stand side by side, write one below the other" +
		`; if not, write each row as in "name: 1 2 3"`
)

// ignoredCells sums up what was ignored since the last board.
type ignoredCells struct {
	rows       latestRows
	stub       []byte // This piece may be a stub. It is refused if the line gives no board.
	loneDigits int    // Many of these on one line may be a board with a word in it, such as None.
}

// add refuses a piece that may be a damaged board. The text is what the line has ignored up to the piece's end.
func (ignored *ignoredCells) add(p *piece, text []byte, blank rune, inTitle bool) error {
	loneDigits := p.countLoneDigits(blank)
	ignored.loneDigits += loneDigits
	mayBeRow := len(p.cells) == puzzle.Side
	if mayBeRow {
		ignored.rows.add(p.cells)
	}
	switch {
	case p.hasNumberBesideBoard() && p.isDamagedBoard(blank):
		return refusal(p.text, "has more cells than a board"+numberHint)
	case p.isDamagedBoard(blank) || loneDigits > maxLoneDigits:
		return refusal(p.text, damaged)
	case ignored.loneDigits > maxLoneDigits:
		return refusal(text[bytes.IndexAny(text, digits):], damaged)
	case mayBeRow && ignored.rows.newestEndsBoard():
		return refusal(p.text, lastRow)
	case p.isStub(blank, inTitle):
		ignored.stub = p.text
	}
	return nil
}

func refusal(text []byte, cause string) error {
	return fmt.Errorf("%.40q %s, or put // before the line", bytes.Trim(text, " \t,\"{}"), cause)
}

// latestRows holds the latest pieces of three cells, from any lines. The newest is first.
type latestRows [5]string

func (rows *latestRows) add(row []byte) {
	copy(rows[1:], rows[:])
	rows[0] = string(row)
}

// newestEndsBoard also tries every second row, because the rows of two boards side by side come in turn.
func (rows *latestRows) newestEndsBoard() bool {
	return holdsBoard([]byte(rows[0]+rows[1]+rows[2])) || holdsBoard([]byte(rows[0]+rows[2]+rows[4]))
}

// isNearlyBoard looks for a board with a cell lost or wrong, or with cells added.
func isNearlyBoard(cells []byte) bool {
	isShort := len(cells) <= puzzle.CellCount && different(cells) == puzzle.CellCount-1
	isLong := len(cells) <= puzzle.CellCount+puzzle.Side && different(cells) == puzzle.CellCount
	return isShort || isLong || holdsBoard(cells)
}

// isDamagedBoard looks for what is nearly a board, or for digits beyond ASCII in a piece as long as a stub.
func (p *piece) isDamagedBoard(blank rune) bool {
	hasWideDigits := hasRune(p.stray, unicode.IsDigit) && utf8.RuneCount(p.text) >= stubCells
	return hasWideDigits || p.isVaried() && isNearlyBoard(p.cellsWithout(isFraction, blank))
}

// isVaried is a quick test. Most pieces fail it, and can skip the slow ones.
func (p *piece) isVaried() bool { return different(p.cells) >= stubCells }

// isStub looks for six different cells close together, which belong to no date or time.
func (p *piece) isStub(blank rune, inTitle bool) bool {
	if !p.isVaried() || inTitle && p.isSerialNumber() {
		return false
	}
	afterDate := false // Six digits can be a time of day only if a date comes before them.
	isDateOrTime := func(token []byte) bool {
		afterDate = afterDate || opensWithDate(token)
		isOfDate := opensWithDate(token) || afterDate && isClock(token)
		return isTimePart(token) || isOfDate && !isNearlyBoard(token)
	}
	return holdsDifferent(p.cellsWithout(isDateOrTime, blank), stubCells)
}

// isSerialNumber spots a number after a word, as in "Student 20231457". Some digit must come
// twice in it. A board that only lost cells has no digit twice, so it is still refused.
func (p *piece) isSerialNumber() bool {
	return p.name != nil && p.isNumber() && different(p.cells) < len(p.cells)
}

func (p *piece) cellsWithout(leaveOut func(token []byte) bool, blank rune) []byte {
	run := cellRun{cells: make([]byte, 0, len(p.cells)), leaveOut: leaveOut}
	run.cut(p.text, blank, true)
	return run.cells
}

// countLoneDigits counts the digits that stand apart, but not one that follows a word, as in "Column 1".
func (p *piece) countLoneDigits(blank rune) int {
	if p.name != nil && p.tokens <= 1 { // This common case can skip the slow work below.
		return 0
	}
	cells := p.cellsWithout(func(token []byte) bool { return len(token) > 1 }, blank)
	if p.name != nil && len(cells) > 0 {
		cells = cells[1:]
	}
	return len(cells) - bytes.Count(cells, []byte("x"))
}
