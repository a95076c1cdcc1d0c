package input

import (
	"bytes"

	"eight/internal/puzzle"
)

// isFraction spots a time such as 0.25 or 1.5ms, whose digits may look like a board by chance.
// It leaves out a row such as 1.3 and a whole board, where the dot is the blank.
func isFraction(token []byte) bool {
	dot := countLeadingDigits(token)
	hasFraction := 0 < dot && dot < len(token) && token[dot] == '.' && countLeadingDigits(token[dot+1:]) > 0
	return hasFraction && len(token) > len("1.3") && !(len(token) == puzzle.CellCount && holdsBoard(token))
}

// isTimePart spots two digits, as in 13:47, or seconds with a fraction, as in 58.125.
func isTimePart(token []byte) bool {
	return len(token) == 2 || isFraction(token) && !isNearlyBoard(token)
}

// opensWithDate spots a year such as 2026, or a date such as 20261225, whose month is 12 at most.
func opensWithDate(token []byte) bool {
	size := countLeadingDigits(token)
	return bytes.HasPrefix(token, []byte("20")) && (size == 4 || size >= 8 && string(token[4:6]) <= "12")
}

// isClock spots a time such as 1345 or 134558. It may be joined to its day, as in 17_1345 or 17T1345.
func isClock(token []byte) bool {
	if countLeadingDigits(token) == 2 && len(token) > 2 {
		token = token[len("17_"):]
	}
	size := countLeadingDigits(token)
	hasRightSize := size == 4 || size == 6 && token[4] < '6'
	return hasRightSize && string(token[:2]) < "24" && token[2] < '6'
}
