package input

import (
	"bytes"
	"fmt"
	"unicode"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// parseWords keeps the runs that are whole boards or rows, and ignores the words.
// Nine different cells rarely stand together by chance, so any words may label a board.
func (l *line) parseWords(text []byte, format *judge.Input, aboveBoards bool) error {
	mayBeTitle := aboveBoards && bytes.IndexFunc(text, unicode.IsLetter) == bytes.IndexFunc(text, isLetterOrDigit)
	left, nearBoard, err := l.takeRuns(text, format.Blank, mayBeTitle)
	isHeading, has := len(l.cells) == 0, func(word string) bool { return bytes.Contains(left, []byte(word)) }
	mostTiles := 6 // Ignored text with more different tiles in a row may be a damaged board.
	if isHeading && mayBeTitle {
		mostTiles = 7 // A date may have seven.
	}
	switch {
	case err != nil:
		return err
	case isHeading && mayBeTitle && (has("seed") || countTokens(left, unicode.IsLetter) >= puzzle.CellCount):
		// A seed and the column names of a table only look like boards.
	case mayBeTitle && !nearBoard && !format.Pairs && spells(l.cells, format.Goal) &&
		(has("goal") || has("target") || has("final")):
		l.cells, l.goalAt = l.cells[:0], noMark // The title only restates the goal in force.
	case nearBoard || tilesInARow(left, !isHeading) > mostTiles:
		return fmt.Errorf("%.40q may hold a board with a mistake; write it as in \"name: 1234567x8\" "+
			"(-blank names another blank), or put // before the line", text)
	case isHeading && opensWith(left, "goal") && countTokens(left, isLetterOrDigit) <= 2:
		l.goalAt = 0
	}
	return nil
}

// takeRuns cuts a text at each word, : and =, and gives the line its boards and rows.
// It returns what is left, in lower case and with a newline for each run that it took,
// and whether a run there is a board but for one cell.
func (l *line) takeRuns(text []byte, blank rune, mayBeTitle bool) (left []byte, nearBoard bool, err error) {
	var r cellRun
	var afterWord, afterLabel, inSeed bool // A label is a word and then a : or =.
	l.cellRun, l.aside, left = cellRun{cells: l.cells[:0]}, "", make([]byte, 0, len(text))
	for at, label := 0, 0; ; {
		end, stop := r.cut(text[at:], blank, !afterLabel)
		// After a label, colons may separate cells, as in "row: 1:2:3". If that gives
		// neither boards nor a row, we cut again and stop at the first colon.
		if afterLabel && !r.isBoards() && !r.isRow() {
			end, stop = r.cut(text[at:], blank, true)
		}
		if len(r.cells) == puzzle.CellCount+1 && bytes.HasSuffix(bytes.TrimSpace(text[at:at+end]), []byte(".")) {
			r.cells = r.cells[:puzzle.CellCount] // That was a full stop.
		}
		switch {
		case inSeed:
		case r.isBoards() || r.isRow() && !afterWord:
			if l.goalAt == noMark && opensWith(left[label:], "goal", "target", "final") {
				l.goalAt = len(l.cells)
			}
			l.cells, left, label = append(l.cells, r.cells...), append(left, '\n'), len(left)
		case len(r.cells) == puzzle.Side:
			left, l.aside = append(left, text[at:at+end]...), string(r.cells)
		default:
			left, nearBoard = append(left, text[at:at+end]...), nearBoard || r.isNearBoard(mayBeTitle)
		}
		if at += end; stop == nil {
			err = checkComment(text, at, r.cells, blank)
			if err != nil || !isNumberSign(text[at:], afterWord && len(r.cells) == 0, len(l.cells) == 0) {
				return left, nearBoard, err
			}
			left, at, afterWord, afterLabel = append(left, '#'), at+1, true, false
			continue
		}
		lower := bytes.ToLower(stop)
		left, at = append(left, lower...), at+len(stop)
		afterLabel, afterWord = afterWord && !isWord(stop), isWord(stop)
		if afterWord {
			inSeed = mayBeTitle && bytes.Contains(lower, []byte("seed")) || inSeed && len(r.cells) == 0
		}
	}
}

// isNumberSign spots a # that starts no comment, as in "Case # 1" or "Set 2, #1".
func isNumberSign(text []byte, afterWord, beforeBoards bool) bool {
	number := bytes.TrimPrefix(text, []byte("#"))
	if afterWord {
		number = bytes.TrimLeft(number, " \t")
	}
	digits := len(number) - len(bytes.TrimLeft(number, "0123456789"))
	return (afterWord || beforeBoards) && 0 < digits && digits < 8
}

// tilesInARow counts the most different tiles that follow one another, whatever
// stands between them. A newline starts the count again. Beside a board, so does a
// number of two digits, which is most likely part of a date or a time.
func tilesInARow(text []byte, besideBoard bool) (most int) {
	var streak []byte
	digits := 0 // This many digits stand right before the character in hand.
	for _, char := range string(text) + "\n" {
		if char == '\n' || besideBoard && digits == 2 && !unicode.IsDigit(char) {
			streak = nil
		}
		if '１' <= char && char <= '８' {
			char += '1' - '１' // These full-width digits look like tiles.
		}
		if '1' <= char && char <= '8' {
			streak = append(streak[bytes.IndexRune(streak, char)+1:], byte(char))
		}
		if digits++; !unicode.IsDigit(char) {
			digits = 0
		}
		if len(streak) > most {
			most = len(streak)
		}
	}
	return most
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

func isLetterOrDigit(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// opensWith looks at the first letters of a text, past any decoration.
func opensWith(text []byte, prefixes ...string) bool {
	start := bytes.IndexFunc(text, isLetterOrDigit)
	for _, prefix := range prefixes {
		if start >= 0 && bytes.HasPrefix(text[start:], []byte(prefix)) {
			return true
		}
	}
	return false
}

func spells(cells []byte, b puzzle.Board) bool {
	for c, name := range cells {
		if puzzle.Tile(tileOf[name]) != b.At(puzzle.Cell(c)) {
			return false
		}
	}
	return len(cells) == puzzle.CellCount
}
