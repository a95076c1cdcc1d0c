package input

import (
	"bytes"
	"strings"
)

// eraseBareDots turns each "1." between square brackets into "1 ", in place. NumPy prints
// the float 1 as "1.", and its dot would be read as a blank. Every later rule sees whole numbers.
func eraseBareDots(text []byte) {
	if bytes.IndexByte(text, '[') < 0 { // This is much quicker than the loop.
		return
	}
	inBrackets := false
	for at, char := range text {
		switch {
		case char == '[' || char == ']':
			inBrackets = char == '['
		case char == '.' && inBrackets && isBareDot(text[:at], text[at+1:]):
			text[at] = ' '
		}
	}
}

// isBareDot reports whether a dot ends a number of one digit. The text before it holds a [.
func isBareDot(before, after []byte) bool {
	last := len(before) - 1
	followsLoneDigit := countLeadingDigits(before[last:]) == 1 && isGapInArray(before[last-1])
	endsNumber := len(after) == 0 || isGapInArray(after[0])
	return followsLoneDigit && endsNumber && !leadsToNumberSign(after)
}

func isGapInArray(char byte) bool { return strings.IndexByte(" \t,[]", char) >= 0 }
