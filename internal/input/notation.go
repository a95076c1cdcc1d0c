package input

import (
	"bytes"
	"unicode"

	"eight/internal/puzzle"
)

const unknownForm = "holds every tile, so it may be a board in an unknown form; write it as in 1234567x8"

// mayBeUnknownForm spots a whole board in any notation. Each tile is a number of its own, or all are in one field.
func mayBeUnknownForm(text []byte, inTitle bool) bool {
	numbers := smallNumbers(text)
	if inTitle && isHeader(text, numbers) {
		return false
	}
	return hasAllTiles(numbers) || hasFieldOfTiles(text)
}

// smallNumbers gives a digit for each number below ten, even one that stands inside a word.
func smallNumbers(text []byte) (numbers []byte) {
	for {
		number, rest := firstWord(text, unicode.IsDigit)
		if len(number) == 0 {
			return numbers
		}
		if len(bytes.TrimLeft(number, "0")) <= 1 {
			numbers = append(numbers, number[len(number)-1])
		}
		text = rest
	}
}

// isHeader spots nine names whose numbers count up, as in "pos1,pos2".
func isHeader(text, numbers []byte) bool {
	countsUp := bytes.Contains(numbers, []byte("012345678")) || bytes.Contains(numbers, []byte("123456789"))
	return countsUp && hasNineGaps(text)
}

// hasNineGaps looks for nine gaps. A gap is a run of characters that are not letters, and each
// column name ends in one, as "pos1," does. It keeps no list, because the line may be very long.
func hasNineGaps(text []byte) bool {
	for gaps := 0; gaps < puzzle.CellCount; gaps++ {
		gap, rest := firstWord(text, isNotLetter)
		if len(gap) == 0 {
			return false
		}
		text = rest
	}
	return true
}

// hasFieldOfTiles looks for a field that has all the tiles, and one more at most. A field ends at
// each : or =, so the parts of a time, or the figures of a log, do not add up to a board.
func hasFieldOfTiles(text []byte) bool {
	var tiles []byte
	for _, char := range string(text) + ":" {
		switch {
		case isColon(char) && len(tiles) <= puzzle.CellCount && hasAllTiles(tiles):
			return true
		case isColon(char):
			tiles = tiles[:0]
		case '1' <= char && char <= '8':
			tiles = append(tiles, byte(char))
		}
	}
	return false
}

func hasAllTiles(cells []byte) bool {
	for _, tile := range []byte("12345678") {
		if bytes.IndexByte(cells, tile) < 0 {
			return false
		}
	}
	return true
}
