package short

import "bufio"

// readCount reads the first number in the input.
func readCount(in *bufio.Reader) (count int) {
	for started := false; ; {
		char, _, err := in.ReadRune()
		if '0' <= char && char <= '9' {
			count = 10*count + int(char-'0')
			started = true
		} else if started || err != nil {
			return count
		}
	}
}
