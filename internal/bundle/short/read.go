package short

import (
	"bufio"
	"strings"
)

// readBoard skips every character that is neither a tile nor one of the blanks.
// It returns false if the input ends or a tile repeats.
func readBoard(in *bufio.Reader, blanks string) (b board, ok bool) {
	var seen [9]bool
	for cell := 0; cell < 9; {
		char, _, err := in.ReadRune()
		if '1' <= char && char <= '8' {
			b[cell] = byte(char - '0')
		} else if err == nil && !strings.ContainsRune(blanks, char) {
			continue
		}
		if err != nil || seen[b[cell]] {
			return b, false
		}
		seen[b[cell]] = true
		cell++
	}
	return b, true
}
