package short

import (
	"bufio"
	"log"
	"strings"
)

// readBoard skips every character that is neither a tile nor one of the blanks.
// It returns false if the input ends, or with a message if a tile repeats.
func readBoard(in *bufio.Reader, blanks string) (b board, ok bool) {
	var seen uint // Bit t is set once we have read tile t.
	for cell := 0; cell < 9; {
		char, _, err := in.ReadRune()
		if err != nil {
			return b, false
		} else if '1' <= char && char <= '8' {
			b[cell] = byte(char - '0')
		} else if !strings.ContainsRune(blanks, char) {
			continue
		}
		seen |= 1 << b[cell]
		cell++
	}
	if seen != 1<<9-1 {
		log.Printf("a tile repeats in %v, so the input is read no further", b)
		return b, false
	}
	return b, true
}
