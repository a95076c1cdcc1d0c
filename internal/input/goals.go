package input

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// marksGoal reports whether a label calls its board a goal, at its start or after its last comma.
func marksGoal(label []byte) bool {
	start := label[:bytes.IndexByte(label, ',')+1] // In JSON, this part names something else, as "depth": 5 does.
	namesOtherValue := hasRune(start, isColon) && !bytes.ContainsRune(start, '(')
	return namesGoal(afterLastComma(label)) || len(start) > 0 && !namesOtherValue && namesGoal(label)
}

func afterLastComma(text []byte) []byte { return text[bytes.LastIndexByte(text, ',')+1:] }

// namesGoal reports whether the first or second word is a word for a goal.
func namesGoal(text []byte) bool {
	first, rest := firstWord(text, unicode.IsLetter)
	second, _ := firstWord(rest, unicode.IsLetter)
	return isGoalWord(first) || isGoalWord(second)
}

func isGoalWord(word []byte) bool {
	return opensWith(word, "goal") || opensWith(word, "target") || opensWith(word, "final")
}

func opensWith(word []byte, lowerCase string) bool {
	return bytes.HasPrefix(bytes.ToLower(word), []byte(lowerCase))
}

// isGoalHeading is stricter, because many headings only speak of a goal, as "Goal depth: 3" and "Final round" do.
func isGoalHeading(text []byte) bool {
	first, rest := firstWord(text, isLetterOrDigit)
	_, rest = firstWord(rest, isLetterOrDigit)
	return opensWith(first, "goal") && !hasRune(rest, isLetterOrDigit)
}

// takeGoalLabel marks the draft as a goal, if the line marks its board with this index.
func (r *Reader) takeGoalLabel(d *draft, index int) {
	if r.line.hasWords && d.goalLabel == "" {
		d.goalLabel = strings.TrimSpace(r.line.goalLabels[index])
	}
}

// restatesGoal reports whether the input opens by stating the goal in force. A label such as
// "Final 1" or "goal,easy" may be the name of a case, so it is not trusted.
func (r *Reader) restatesGoal(d *draft) bool {
	mayNameCase := strings.ContainsAny(d.goalLabel, digits) || !namesGoal(afterLastComma([]byte(d.goalLabel)))
	return r.boards == 1 && !r.format.Pairs && d.board == r.format.Goal && !mayNameCase
}

func (r *Reader) misplacedGoal(d *draft) error {
	advice := pairsHint + ", give one goal with -goal, or change these words"
	if r.format.Pairs {
		advice = "; put each start before its goal"
	}
	return r.fault(d.firstLine, fmt.Sprintf("%.40q marks a goal where a start is due%s", d.goalLabel, advice))
}
