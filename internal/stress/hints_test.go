package stress

import (
	"regexp"
	"strings"
	"testing"

	"eight/internal/check"
	"eight/internal/gen"
	"eight/internal/judge"
	"eight/internal/naive"
)

var errCrash = check.WrongAnswer.Because("a crash")

func printing(text string) outcome { return outcome{printed: []byte(text)} }

// detailsFor reports on a solver that has the same outcome in every run. No run is made smaller.
func detailsFor(t *testing.T, c *judge.Contract, boards string, o outcome) string {
	t.Helper()
	test := testerOf(func([]string) outcome { return o })
	test.contract = c
	test.solve = naive.Solver(c.Order)
	failed := test.firstFailure([]gen.Batch{batchOf(strings.Fields(boards)...)})
	if failed == nil {
		t.Fatalf("%q passes for %s", o.printed, boards)
	}
	return test.details(failed)
}

func matches(pattern, text string) string {
	return strings.Join(regexp.MustCompile(pattern).FindAllString(text, -1), " ")
}

func TestFlagsForAnUnsolvableBoardNeedTheirEvidence(t *testing.T) {
	const flags, both, unsolvable = "-impossible|-solvable", "-impossible -solvable", "12345687x"
	for _, c := range []struct {
		boards string
		outcome
		want string
	}{
		{unsolvable, printing("No solution\n"), both},
		{unsolvable, printing("Unsolvable\r\n"), both},
		{unsolvable, printing("-1"), both},
		{unsolvable, printing("ulldr\n"), "-solvable"},
		{unsolvable, printing(" ulldr \r\n"), "-solvable"},
		{unsolvable, printing("31\n"), "-solvable"},
		{unsolvable, printing("\nNo solution\n"), "-solvable"},
		{unsolvable, printing(""), "-solvable"},
		{unsolvable, printing("unsolvable\ndone\n"), "-solvable"},
		{unsolvable, printing("unsolvable\x00\n"), "-solvable"},
		{unsolvable, outcome{printed: []byte("unsol"), err: errCrash}, "-solvable"},
		{unsolvable, outcome{printed: []byte("searching\n"), err: errTimeOut}, "-solvable"},
		{"1234567x8", printing("No solution\n"), ""},
		{"12345687x 21345678x", outcome{err: errTimeOut}, ""},
	} {
		if got := detailsFor(t, judge.Default(), c.boards, c.outcome); matches(flags, got) != c.want {
			t.Errorf("%q for %s: got %q, want %q", c.printed, c.boards, got, c.want)
		}
		if got := detailsFor(t, judge.Named("hdu1043"), c.boards, c.outcome); matches(flags, got) != "" {
			t.Errorf("%q for %s under a judge: got %q", c.printed, c.boards, got)
		}
	}
}

func TestTheRightWordIsThatOfTheContract(t *testing.T) {
	c := judge.Default()
	c.NoMoves = " NO "
	for printed, want := range map[string]string{"NO\ndone\n": "", "unsolvable\n": "-impossible"} {
		if got := detailsFor(t, c, "12345687x", printing(printed)); matches("-impossible", got) != want {
			t.Errorf("%q: got %q", printed, got)
		}
	}
}

func TestHintsOnSilenceAndOnEndlessOutput(t *testing.T) {
	for _, c := range []struct {
		outcome
		want string
	}{
		{printing(""), "freopen"},
		{outcome{logged: []byte("a log\n")}, "freopen"},
		{printing("\n"), ""},
		{outcome{err: errCrash}, ""},
		{outcome{err: errTimeOut}, ""},
		{outcome{printed: []byte("r\nr\n"), err: program{}.floodError()}, "end of the input"},
	} {
		got := detailsFor(t, judge.Named("hdu1043"), "1234567x8", c.outcome)
		if matches("freopen|end of the input", got) != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// The solver prints only in one run, which is not the one that is reported.
func TestOutputInAnyRunRulesOutFreopen(t *testing.T) {
	const speaks, silent = "1234567x8", "123456x78"
	for name, runs := range map[string][]gen.Batch{
		"an earlier run":            {batchOf(speaks), batchOf(silent)},
		"a later run beside it":     {batchOf(silent), batchOf(speaks)},
		"the run before it was cut": {batchOf(speaks, silent)},
	} {
		test := testerOf(func(run []string) outcome {
			if run[0] == speaks {
				return answering(speaks)
			}
			return outcome{}
		})
		if got := test.details(test.shrink(test.firstFailure(runs))); strings.Contains(got, "freopen") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAWrongNumberOfLinesIsNamedOnlyForSeveralGradedCases(t *testing.T) {
	const two = "1234567x8 1x3426758"
	for _, c := range []struct {
		judge, boards string
		outcome
		want string
	}{
		{"hdu1043", two, printing("rddr"), "1 line, but a right answer has 2"},
		{"hdu1043", two, printing(""), "0 lines, but a right answer has 2"},
		{"hdu1043", two, printing("r\n\nddr\n\n"), "4 lines, but a right answer has 2"},
		{"hdu1043", "12345678x 1x3426758", printing("ddr\n"), "1 line, but a right answer has 2"},
		{"hdu1043", two, printing("r\r\nr"), ""},
		{"hdu1043", two, printing("r\n\n"), ""},
		{"hdu1043", two, printing("r\nr\n \n\n"), ""},
		{"hdu1043", "1234567x8 12345678x", printing("r\nr\n"), ""},
		{"hdu1043", "1234567x8", printing("r\nr\n"), ""},
		{"hdu1043", two, outcome{err: errCrash}, ""},
		{"hdu1043", two, outcome{err: errTimeOut}, ""},
		{"uva652", two, printing("r\nddr\n"), "2 lines, but a right answer has 3"},
		{"uva652", two, printing("r\n\nr\n"), ""},
		{"hdu3567", two, printing("Case 1: 1\nCase 2: 3\n"), "2 lines, but a right answer has 4"},
		{"hdu3567", two, printing("Case 1: 1\nr\nCase 2: 1\nr\n"), ""},
	} {
		got := detailsFor(t, judge.Named(c.judge), c.boards, c.outcome)
		if matches(`\d+ lines?, [^;]*`, got) != c.want {
			t.Errorf("%s, %q for %s: got %q", c.judge, c.printed, c.boards, got)
		}
	}
}
