package stress

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"eight/internal/cli"
	"eight/internal/input"
	"eight/internal/puzzle"
)

// hints chooses the advice for the failure that is reported. Each hint needs its evidence,
// because wrong advice costs more than none: a flag that loosens the contract can hide the bug.
func (t *tester) hints(f *failure, right []byte) (text string) {
	hasSeveral := len(f.cases) > 1
	if errors.Is(f.err, errFlood) {
		text += "\nthe solver may not stop at the end of the input; for example, while (scanf(...)) goes on for ever"
	}
	if f.endedNormally && t.runsWithOutput == 0 {
		text += "\nthe solver must use standard input and output; if it opens files, as with freopen, remove that"
	}
	if f.endedNormally && hasSeveral {
		text += lineCountHint(f.printed, right)
	}
	if hasSeveral && errors.Is(f.err, errTimeOut) {
		text += fmt.Sprintf("\nthis run has %d cases; "+
			"the solver may be too slow for so many, or it may carry state between cases", len(f.cases))
	} else if f.halvesPass {
		text += fmt.Sprintf("\neach half of these %d cases passes, "+
			"so the solver may carry state between cases, or not read them all", len(f.cases))
	}
	isUnsolvable := !hasSeveral && !t.solve(f.cases[0]).Solved
	if isUnsolvable {
		text += "\nthis board is unsolvable"
	}
	if t.contract.IsNamed {
		return text // The other hints are about flags that change the contract.
	}
	if isUnsolvable && f.endedNormally && isOtherWord(firstLine(f.printed), firstLine(right)) {
		text += "; if the problem has another word for that, add -impossible WORD"
	}
	if isUnsolvable { // This flag comes second, because it drops the unsolvable boards from the tests.
		text += "; if the problem promises that every board can be solved, add -solvable"
	}
	if !t.passed.hasRealCase { // It may be a right solver for another problem.
		text += fmt.Sprintf("\nthe input was %.120q; if the solver expects another form or goal, "+
			"describe it with -layout, -blank, -goal, -count or -pairs", f.cases.Input(t.contract))
	}
	return text
}

// isOtherWord reports whether an answer is neither a path, a length nor the right word.
// An empty line is a path, and -1 is no length.
func isOtherWord(answer, rightWord string) bool {
	isPath := strings.Trim(answer, puzzle.Letters) == ""
	isLength := strings.Trim(answer, "0123456789") == ""
	return !isPath && !isLength && answer != rightWord
}

func firstLine(text []byte) string {
	line, _ := input.NewLines(bytes.NewReader(text)).Next()
	return strings.TrimSpace(string(line))
}

// lineCountHint explains why an answer may have been judged against the wrong board.
// As in grading, empty lines after the last answer do not matter.
func lineCountHint(printed, right []byte) string {
	got, want := countLines(printed), countLines(right)
	isTooMany := countLines(bytes.TrimRightFunc(printed, unicode.IsSpace)) > want
	if got >= want && !isTooMany {
		return ""
	}
	return fmt.Sprintf("\nthe solver printed %s, but a right answer has %d; "+
		"it may skip a case, or put line ends in the wrong places", cli.HowMany(got, "line"), want)
}

func countLines(text []byte) int {
	lines := input.NewLines(bytes.NewReader(text))
	for {
		if _, err := lines.Next(); err != nil {
			return lines.Number
		}
	}
}
