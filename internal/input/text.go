package input

import (
	"bytes"
	"unicode"
)

const digits = "0123456789"

// firstWord finds the first run of characters that may be in a word, and gives the text after it too.
func firstWord(text []byte, isInWord func(rune) bool) (word, rest []byte) {
	text = bytes.TrimLeftFunc(text, func(char rune) bool { return !isInWord(char) })
	rest = bytes.TrimLeftFunc(text, isInWord)
	return text[:len(text)-len(rest)], rest
}

func hasRune(text []byte, isWanted func(rune) bool) bool {
	return bytes.IndexFunc(text, isWanted) >= 0
}

func isNotLetter(char rune) bool        { return !unicode.IsLetter(char) }
func isNotLetterOrDigit(char rune) bool { return !isLetterOrDigit(char) }
func isLetterOrDigit(char rune) bool    { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// isColon spots the marks that end a label: a colon, the wide colon of Chinese text, and an equals sign.
func isColon(char rune) bool { return char == ':' || char == '\uff1a' || char == '=' }

func countLeadingDigits(text []byte) int { return len(text) - len(bytes.TrimLeft(text, digits)) }
