package input

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// These words are simple, and so are the goalWords. The last two mean "state" in Chinese and Korean.
var otherSimpleWords = []string{
	"the", "our", "is",
	"state", "board", "configuration", "position", "grid", "matrix", "puzzle", "node", "layout", "状态", "상태",
}

// isSimple reports whether a text has only simple words, with no number and no comma. The words
// may be joined, as in GoalState. They are listed, so a word that nobody thought of is never trusted.
func isSimple(text string) bool {
	text = strings.ToLower(text)
	for _, word := range append(goalWords, otherSimpleWords...) {
		text = strings.ReplaceAll(text, word, " ")
	}
	return strings.IndexFunc(text, mayChangeMeaning) < 0
}

// mayChangeMeaning spots a letter, a number or a comma. It also spots a byte that
// is not UTF-8, because that may be a letter in another encoding.
func mayChangeMeaning(char rune) bool {
	isComma := char == ',' || char == '\uff0c' // The second is the wide comma of Chinese text.
	return unicode.IsLetter(char) || unicode.IsNumber(char) || isComma || char == unicode.ReplacementChar
}

// isSimpleGoalHeading spots a heading such as "The target board is" or "Goal state (3x3)".
// Most headings fail the first test, and so skip the slow ones.
func isSimpleGoalHeading(text []byte) bool {
	return namesGoal(text) && isSimpleGoal(withoutRemark(bytes.Trim(text, csvPadding)))
}

// isSimpleGoal spots words such as "goal state", with no number and no other word.
func isSimpleGoal(text []byte) bool {
	return namesGoal(text) && isSimple(string(text)) && !namesColumns(text)
}

// namesColumns spots a comma, tab, ; or | between words, as in "puzzle;goal".
func namesColumns(text []byte) bool {
	return bytes.ContainsAny(bytes.TrimFunc(text, isNotLetter), ",\uff0c\t;|")
}

// withoutRemark cuts a heading at its first digit or round bracket. These stay whole:
// "# (goal)", a value as in "# target: 26", and a sentence such as "Target 20 moves".
func withoutRemark(text []byte) []byte {
	at := bytes.IndexFunc(text, opensRemark)
	if at < 0 || !namesGoal(text[:at]) || hasRune(text[:at], isColon) || isSentence(text[at:]) {
		return text
	}
	return text[:at]
}

// isSentence looks for a letter outside round brackets. An x does not count, because of "Goal state 3x3".
func isSentence(text []byte) bool {
	depth := 0
	for _, char := range string(text) {
		switch {
		case char == '(':
			depth++
		case char == ')' && depth > 0:
			depth--
		case depth == 0 && unicode.IsLetter(char) && unicode.ToLower(char) != 'x':
			return true
		}
	}
	return false
}

func opensRemark(char rune) bool { return unicode.IsDigit(char) || char == '(' }

// restatesGoal reports whether the draft only repeats the goal in use. That board gets no answer.
// So two marks must be simple: the first one, and the last words before the board.
func (r *Reader) restatesGoal(d *draft) bool {
	return r.isGoalInUse(d) && isTrustedMark(d.firstMark) && isTrustedMark(d.last.words)
}

// isTrustedMark does not trust the word "final", because a title may have it too.
func isTrustedMark(mark string) bool {
	return mark != "" && isSimple(mark) && !hasFinal([]byte(mark))
}

func (r *Reader) noteRestatedGoal(d *draft) {
	const text = "line %d: this board gets no answer, because %.40q calls it the goal; if it is a case, change these words"
	r.note(fmt.Sprintf(text, d.firstLine, d.last.words))
}
