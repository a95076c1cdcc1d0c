package input

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// A label is the words before a board, on the same line. A heading is a line with no board.
// A mark is a label, a heading or a comment that calls a board a goal.
//
// The rules that stop the run accept many words, because a stop is never silent.
// The rule that gives a board no answer is stricter, and takes only simple words.

// goalWords are the beginnings of the words for a goal. The last two are Chinese and Korean.
var goalWords = []string{"goal", "target", "final", "目标", "목표"}

func isGoalWord(word []byte) bool {
	word = bytes.ToLower(word)
	for _, beginning := range goalWords {
		if bytes.HasPrefix(word, []byte(beginning)) {
			return true
		}
	}
	return false
}

// hasGoalWord also looks inside words, because Chinese has no spaces between them.
func hasGoalWord(text []byte) bool {
	text = bytes.ToLower(text)
	for _, word := range goalWords {
		if bytes.Contains(text, []byte(word)) {
			return true
		}
	}
	return false
}

// namesGoal reports whether the first or second word is a word for a goal.
func namesGoal(text []byte) bool {
	first, rest := firstWord(text, unicode.IsLetter)
	second, _ := firstWord(rest, unicode.IsLetter)
	return isGoalWord(first) || isGoalWord(second)
}

// marksGoal reports whether a label calls its board a goal, at its start or after its last comma.
func marksGoal(label []byte) bool {
	comma := bytes.IndexByte(label, ',')
	if comma < 0 {
		return namesGoal(label)
	}
	return namesGoal(afterLastComma(label)) || namesGoal(label) && !namesOtherValue(label[:comma])
}

func afterLastComma(text []byte) []byte { return text[bytes.LastIndexByte(text, ',')+1:] }

// namesOtherValue spots a field that says nothing of the board. It has a key
// in quotes, as in JSON, or a number as its value, as in "goal depth: 3".
func namesOtherValue(field []byte) bool {
	colon := bytes.IndexFunc(field, isColon)
	if colon < 0 || bytes.ContainsRune(field, '(') { // A remark in brackets belongs to the label.
		return false
	}
	key := bytes.TrimSpace(field[:colon])
	isQuoted := bytes.HasSuffix(key, []byte(`"`)) || bytes.HasSuffix(key, []byte("'"))
	return isQuoted || !hasRune(field[colon:], unicode.IsLetter)
}

// csvPadding is what a spreadsheet puts around a heading, as in "Goal state:,,".
const csvPadding = `", `

// isGoalHeading reports whether a line with no board calls the next board a goal. It is
// stricter than marksGoal, because many headings only speak of a goal, as "Goal depth: 3" does.
func isGoalHeading(text []byte) bool {
	if isShortGoalHeading(text) || isSimpleGoalHeading(text) {
		return true
	}
	return isColonGoalHeading(text) && !isNumberedTitle(text)
}

// isShortGoalHeading spots a word for a goal with at most one word after it, as in "Goal config".
func isShortGoalHeading(text []byte) bool {
	first, rest := firstWord(text, isLetterOrDigit)
	_, rest = firstWord(rest, isLetterOrDigit)
	return !hasRune(rest, isLetterOrDigit) && isGoalWord(first)
}

// isNumberedTitle spots a title that may end in a colon too, such as "Final round 2:".
func isNumberedTitle(text []byte) bool {
	return hasFinal(text) && hasRune(text, unicode.IsDigit)
}

// isColonGoalHeading spots words for a goal that end in a :, = or [, as "Goal config 1:" and "goal = array([" do.
func isColonGoalHeading(text []byte) bool {
	words := bytes.TrimRightFunc(text, isNotLetterOrDigit)
	ending := text[len(words):]
	leadsOn := hasRune(ending, isColon) || bytes.ContainsRune(ending, '[')
	return leadsOn && marksGoal(bytes.TrimRight(text, csvPadding))
}

// hasFinal spots the one word for a goal that titles often have too, as in "Final exam".
func hasFinal(text []byte) bool { return bytes.Contains(bytes.ToLower(text), []byte("final")) }

// takeGoalMark copies what the words of the latest line say about the draft. A line may
// hold several boards, and the index says which of them the draft is.
func (r *Reader) takeGoalMark(d *draft, index int) {
	mark := strings.TrimSpace(r.line.goalMarks[index])
	if d.firstMark == "" {
		d.firstMark = mark
	}
	wordsComeFirst := mark != "" || !r.line.opensWithBoard
	if d.filled == 0 && wordsComeFirst {
		d.last.words = mark // This is empty if the words do not call the board a goal.
	}
}

// goalMark gives the words, if any, that call the draft a goal. A comment never stops the run
// at the goal in use, because a test file may call its solved board "# goal state".
func (r *Reader) goalMark(d *draft) string {
	if d.firstMark != "" || r.isGoalInUse(d) {
		return d.firstMark
	}
	return d.last.comment
}

func (r *Reader) isGoalInUse(d *draft) bool { return !r.format.Pairs && d.board == r.format.Goal }

// misplacedGoal is the fault of a goal that stands in the place of a start.
func (r *Reader) misplacedGoal(d *draft) error {
	advice := "remove the board and these words"
	if !r.isGoalInUse(d) {
		advice += " and use -goal " + string(d.cells[:])
	}
	advice += ", or " + pairsAdvice
	if r.format.Pairs {
		advice = "put each start before its goal"
	}
	const cause = "%.40q seems to call this board a goal; if so, %s; if not, change these words"
	return r.fault(d.firstLine, fmt.Sprintf(cause, r.goalMark(d), advice))
}
