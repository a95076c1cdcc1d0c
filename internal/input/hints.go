package input

import "eight/internal/puzzle"

const (
	blankHint = "; perhaps a space, a word or a sign stands for the blank, or a spreadsheet dropped a leading 0" +
		"; if so, write x, or use -blank"
	numberHint = "; perhaps a number, letter, dot, _ or * stands beside the board" +
		`; if so, remove it, or write as in "Case 1: 1234567x8"`
	sideBySideHint = "; perhaps two boards stand side by side; if so, write one below the other"
	pairsAdvice    = "use -pairs if each start is followed by its goal"
	headerHint     = "if it is a count, use -count; if it is a size, remove it; in both cases, trust no answer so far"
)

// hint guesses at the cause when the draft and some more cells make no board.
func (r *Reader) hint(d *draft, more []byte) string {
	isLeftOver := !r.inOpening && d.filled+len(more) < puzzle.CellCount-1 // More than a blank is missing.
	isBarelyBegun := len(more) == 0 && d.filled <= puzzle.Side
	isLarger := len(more) > 0 && r.line.isOfLargerPuzzle()
	switch {
	case len(more) > 0 && r.line.hasNumberBesideBoard():
		return numberHint
	case isLeftOver || isBarelyBegun || isLarger || d.seen&(1<<puzzle.Blank) != 0 || hasBlank(more):
		return ""
	}
	return blankHint
}

// sizeHint is for a count of 3 above only two boards. Above one board, it was taken for the size.
func (r *Reader) sizeHint() string {
	if r.count != puzzle.Side || r.format.Counted || r.format.Pairs {
		return ""
	}
	return "; perhaps 3 is the size; " + pairsAdvice
}

// mayBeSideBySide looks for two rows on each line so far. The cells of the latest line are not in the draft yet.
func (d *draft) mayBeSideBySide(more []byte) bool {
	isSecondLine := d.lineCount == 1 && isTwoRows(d.cells[:d.filled])
	return isTwoRows(more) && (d.filled == 0 || isSecondLine)
}

func isTwoRows(cells []byte) bool {
	const n = puzzle.Side
	return len(cells) == 2*n && different(cells[:n]) == n && different(cells[n:]) == n
}
