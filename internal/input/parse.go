package input

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"eight/internal/puzzle"
)

// A line is what the latest line of text gives.
type line struct {
	cellRun
	hasWords       bool
	opensWithBoard bool           // The line has words, but none of them stands before its first board or row.
	comment        []byte         // On a line with no words, this is the comment, from its # on.
	isComment      bool           // The comment is the whole line.
	goalMarks      map[int]string // On a line with words, these mark goals. The key counts its boards from 0.
	ignored        ignoredCells
}

// isPlain spots the usual line, which has only cells, and one board at most.
func (l *line) isPlain() bool {
	return !l.hasWords && l.comment == nil && len(l.cells) <= puzzle.CellCount
}

// parse fills the line from its text, which is not empty. Above the first board, it may be a title.
func (l *line) parse(text []byte, blank rune, aboveBoards bool) error {
	if kinds[text[0]] < '0' { // Most lines open with a cell, and can skip this.
		if text = bytes.TrimSpace(text); bytes.HasPrefix(text, []byte("//")) {
			text = nil
		}
		eraseBareDots(text)
	}
	end, word := l.cut(text, blank, false)
	l.hasWords = word != nil
	l.comment = nil
	switch {
	case l.hasWords:
		return l.parseWords(text, blank, aboveBoards)
	case l.stray != nil && !utf8.Valid(l.stray):
		return fmt.Errorf("%q is not UTF-8; save the file as UTF-8", l.stray)
	case l.stray != nil:
		return fmt.Errorf("%q is not a tile, a blank or a separator", l.stray)
	case l.hasColon && letterLabel(text[:end]) != nil:
		return fmt.Errorf("%q may be a label or the blank; %s", letterLabel(text[:end]), letterAdvice)
	case end == len(text):
		return nil
	}
	return l.parseComment(text, end, blank)
}

const letterAdvice = `if it is a label, write a word and not one letter, as in "start:" or "goal:"` +
	"; if not, remove the : or = after it"

// letterLabel gives the letter that opens a line such as "A: 1 2 3", or nil. As the blank, it
// could make another board of one that lost its own. But in x:1:3, the colons only separate cells.
func letterLabel(text []byte) []byte {
	first, rest := firstWord(text, isLetterOrDigit)
	_, later := firstWord(rest, isLetterOrDigit)
	isLetter := utf8.RuneCount(first) == 1 && hasRune(first, unicode.IsLetter)
	if isLetter && hasRune(rest, isColon) && !hasRune(later, isColon) {
		return first
	}
	return nil
}
