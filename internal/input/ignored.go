package input

import (
	"bytes"
	"fmt"
	"unicode"

	"eight/internal/puzzle"
)

const (
	tileCount           = puzzle.CellCount - 1
	fewestInDoubt       = puzzle.CellCount - puzzle.Side // A board that lost a row has this many cells.
	longTitleWords      = puzzle.CellCount               // A table of boards has at least this many column names.
	maxGoalHeadingWords = 2                              // A longer heading may only speak of the goal.
)

// doubtRun asks for a note if the latest run, text[start:end], may be a damaged board.
// Six different cells are enough, but dates and column names have as many, so they need eight.
func (w *wordWalk) doubtRun(start, end int) {
	if holdsDifferent(w.run.cells, fewestInDoubt) {
		isColumnNames := bytes.Count(w.run.cells, []byte("x")) > puzzle.Side // In t1,t2,t3,t4 each t is a blank.
		w.doubtIf(isLikeBoard(w.run.cells) || !isColumnNames && !w.isDate(start, end))
	}
}

func (w *wordWalk) doubtIf(mayBeBoard bool) { w.inDoubt = w.inDoubt || mayBeBoard }

// Most dates and times show a number of two digits. These shapes, with 0 for any digit,
// spot the others, such as 14.3.2026, 3/4/2026 and the end of 13:47:58.123.
var dateShapes = []string{"0.0.0", "0.00.0", "0/0/0000", "0000/0/0", ":00.0"}

// isDate reports whether the latest run, text[start:end], holds a date or a time.
func (w *wordWalk) isDate(start, end int) bool {
	if w.run.twoDigits != nil {
		return true
	}
	if start > 0 && !w.afterLabel {
		start-- // This takes in the colon before the seconds.
	}
	shape := bytes.Map(digitToZero, w.text[start:end])
	for _, date := range dateShapes {
		if bytes.Contains(shape, []byte(date)) {
			return different(w.run.cells) < puzzle.CellCount // With a doubled row, a board may have two dots too.
		}
	}
	return false
}

func digitToZero(char rune) rune {
	if unicode.IsDigit(char) {
		return '0'
	}
	return char
}

// weighIgnored takes the line without its comment, and refuses it if a board may be lost.
// The first rule that fits decides. The reference lists them in the same order.
func (w *wordWalk) weighIgnored(text []byte) error {
	w.countTiles(text[w.ignoredFrom:])
	switch {
	case w.isLongTitle(text):
		return nil
	case w.suspect.isOneSlipOff() && !w.suspectIsTitlesNumber(text):
		return w.refusal()
	case w.restatesGoal(text):
		w.cells = nil
		w.goalAt = noMark
	case w.isSeedTitle(text): // Its date and time may have all the tiles, so these get only a note.
		w.doubtIf(w.mostTiles == tileCount)
	case w.ignoredTooManyTiles():
		return w.refusal()
	case w.isGoalHeading(text):
		w.goalAt = 0
	}
	return nil
}

// isBareTitle reports whether the line is a title that gave no cells.
func (w *wordWalk) isBareTitle() bool { return w.isTitle && len(w.cells) == 0 }

func (w *wordWalk) isLongTitle(text []byte) bool {
	return w.isBareTitle() && countTokens(text, unicode.IsLetter) >= longTitleWords
}

func (w *wordWalk) isSeedTitle(text []byte) bool {
	return w.isBareTitle() && matches(text, bytes.Contains, seedWord)
}

func (w *wordWalk) suspectIsTitlesNumber(text []byte) bool {
	return w.isTitle && w.suspect.isNumber() && (len(w.suspect.cells) >= puzzle.CellCount || w.isSeedTitle(text))
}

// restatesGoal reports whether the line is a title whose only board is the goal in force.
func (w *wordWalk) restatesGoal(text []byte) bool {
	if !w.isTitle || w.format.Pairs || len(w.cells) != puzzle.CellCount {
		return false
	}
	var d draft
	return d.place(w.cells, 0) == nil && d.board == w.format.Goal && matches(text, bytes.Contains, goalWords...)
}

// ignoredTooManyTiles lets a bare title have all tiles but one, as a date may.
func (w *wordWalk) ignoredTooManyTiles() bool {
	return w.mostTiles == tileCount || w.mostTiles == tileCount-1 && !w.isBareTitle()
}

// isGoalHeading leaves out the other goal words. They are too common in headings, as in "Final round".
func (w *wordWalk) isGoalHeading(text []byte) bool {
	return len(w.cells) == 0 && matches(text, bytes.HasPrefix, goalWord) &&
		countTokens(text, isLetterOrDigit) <= maxGoalHeadingWords
}

func (w *wordWalk) refusal() error {
	if w.suspect.hasNumberBesideBoard() {
		return fmt.Errorf("%.40q holds a board%s", w.text, numberHint)
	}
	return fmt.Errorf("%.40q may hold a board with a mistake; write it as in \"name: 1234567x8\" "+
		"(-blank names another blank), or put // before the line", w.text)
}

// countTiles looks for different tiles that follow one another, whatever stands between them.
// Beside a board, it starts again after a number of two digits, as in a date or a time.
func (w *wordWalk) countTiles(ignored []byte) {
	var streak []byte
	digits := 0 // This many digits stand right before the character in hand.
	for _, char := range string(ignored) {
		if len(w.cells) > 0 && digits == 2 && !unicode.IsDigit(char) {
			streak = nil
		}
		if '１' <= char && char <= '８' {
			char += '1' - '１' // These full-width digits look like tiles.
		}
		if '1' <= char && char <= '8' {
			streak = append(streak[bytes.IndexRune(streak, char)+1:], byte(char))
		}
		digits++
		if !unicode.IsDigit(char) {
			digits = 0
		}
		if len(streak) > w.mostTiles {
			w.mostTiles = len(streak)
		}
	}
}

// countTokens counts the groups of letters and digits whose first character fits.
func countTokens(text []byte, fits func(rune) bool) (count int) {
	before := ' '
	for _, char := range string(text) {
		if fits(char) && !isLetterOrDigit(before) {
			count++
		}
		before = char
	}
	return count
}
