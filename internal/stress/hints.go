package stress

import (
	"bytes"
	"fmt"
	"unicode"

	"eight/internal/cli"
	"eight/internal/input"
)

// unsolvableHint names -solvable last, because that flag drops the unsolvable boards from the tests.
func unsolvableHint(printed []byte) string {
	text := "\nthis board is unsolvable"
	if len(printed) > 0 {
		text += "; if the problem has another word for that, add -impossible WORD"
	}
	return text + "; if the problem promises that every board can be solved, add -solvable"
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

// silenceHint is for a solver that printed nothing, and has passed no board but the solved one.
const silenceHint = "\nthe solver must use standard input and output; if it opens files, as with freopen, remove that"

// contractHint is for a solver that has passed no board but the solved one.
// It may be a right solver for another problem.
func contractHint(sent []byte) string {
	return fmt.Sprintf("\nthe input was %.120q; if the solver expects another form or goal, "+
		"describe it with -layout, -blank, -goal, -count or -pairs", sent)
}
