package input

import (
	"strings"
	"unicode"
)

// These words are plain, and so are the goalWords. The last two mean "state" in Chinese and Korean.
var otherPlainWords = [...]string{
	"the", "our", "is",
	"state", "board", "configuration", "position", "grid", "matrix", "puzzle", "node", "layout", "状态", "상태",
}

// isPlain reports whether a text has only plain words, with no number and no comma. The words
// may be joined, as in GoalState. They are listed, so a word that nobody thought of is never trusted.
func isPlain(text string) bool {
	text = strings.ToLower(text)
	for _, word := range append(goalWords[:], otherPlainWords[:]...) {
		text = strings.ReplaceAll(text, word, " ")
	}
	return strings.IndexFunc(text, mayChangeMeaning) < 0
}

// mayChangeMeaning counts a byte that is not UTF-8 too, because it may be a letter.
func mayChangeMeaning(char rune) bool {
	isComma := char == ',' || char == '\uff0c' // The second is the wide comma of Chinese text.
	return unicode.IsLetter(char) || unicode.IsNumber(char) || isComma || char == unicode.ReplacementChar
}
