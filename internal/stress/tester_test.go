package stress

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"eight/internal/check"
	"eight/internal/gen"
	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// testerOf stands a function in for the solver's process. It gets the boards of a run.
func testerOf(solver func(boards []string) outcome) *tester {
	c := judge.Named("hdu1043")
	run := func(input []byte, _ stopwatch) outcome {
		return solver(strings.Fields(strings.ReplaceAll(string(input), " ", "")))
	}
	return &tester{contract: c, solve: naive.Solver(c.Order), run: run, atOnce: 3, progress: func(int, int) {}}
}

func answering(boards ...string) outcome {
	return outcome{printed: []byte(naive.Output(judge.StandardGoal, boards...))}
}

func batchOf(boards ...string) (cases gen.Batch) {
	for _, b := range boards {
		cases = append(cases, puzzle.Case{Start: puzzle.BoardOf(b), Goal: puzzle.BoardOf(judge.StandardGoal)})
	}
	return cases
}

func TestEarliestFailureIsShrunkToItsBoard(t *testing.T) {
	boards := naive.SomeBoards(1, 100)
	for first := range boards {
		test := testerOf(func(run []string) outcome {
			for _, b := range run {
				if strings.Contains(fmt.Sprint(boards[first:]), b) {
					return outcome{err: check.WrongAnswer.Because("a crash")}
				}
			}
			return answering(run...)
		})
		failed := test.firstFailure(gen.Chunks(batchOf(boards...), 13))
		if failed == nil {
			t.Fatalf("the crash on board %d went unseen", first)
		}
		if got := test.shrink(failed).cases; len(got) != 1 || got[0].Start.String() != boards[first] {
			t.Errorf("got %v, want %s", got, boards[first])
		}
	}
}

func TestRunsOfASliceAreUnderWayTogether(t *testing.T) {
	var started sync.WaitGroup
	started.Add(3)
	test := testerOf(func(run []string) outcome {
		started.Done()
		started.Wait()
		o := answering(run...)
		o.watch.total = time.Duration(len(o.printed))
		return o
	})
	failed := test.firstFailure(gen.Chunks(batchOf("1234567x8", "1x3426758", "123456x78"), 1))
	if failed != nil || test.passed.slowest != 4 {
		t.Errorf("got %v, and the slowest run took %v", failed, test.passed.slowest)
	}
}

func TestOnlyATimeOutBesideOtherRunsIsTriedAlone(t *testing.T) {
	const board, other = "1234567x8", "123456x78"
	right, wrong := answering(board), outcome{printed: []byte("uuu\n")}
	crash := outcome{err: check.WrongAnswer.Because("a crash")}
	late := outcome{err: fmt.Errorf("%w of 5s", errTimeOut), watch: stopwatch{total: time.Minute}}
	for _, c := range []struct {
		boards []string // Each gets a run, and three runs are under way at once.
		tries  []outcome
		cause  string
	}{
		{[]string{board, other}, []outcome{late, right}, ""},
		{[]string{other, other, board}, []outcome{late, right}, ""},
		{[]string{board, other}, []outcome{late, wrong}, "leaves the board"},
		{[]string{board, other}, []outcome{late, late}, "time limit"},
		{[]string{board, other}, []outcome{crash}, "a crash"},
		{[]string{board}, []outcome{late}, "time limit"},
		{[]string{other, other, other, board}, []outcome{late}, "time limit"},
	} {
		tried := 0
		test := testerOf(func(run []string) outcome {
			if run[0] != board {
				return answering(run...)
			}
			if tried++; tried > len(c.tries) {
				return crash
			}
			return c.tries[tried-1]
		})
		failed := test.firstFailure(gen.Chunks(batchOf(c.boards...), 1))
		passed := failed == nil && c.cause == "" && test.passed.slowest == 0 && test.passed.onlyAlone == 1
		rejected := failed != nil && c.cause != "" && strings.Contains(failed.err.Error(), c.cause)
		if tried != len(c.tries) || !passed && !rejected {
			t.Errorf("%+v: got %v and %v after %d tries", c, failed, test.passed.slowest, tried)
		}
	}
}

// A strict stopwatch would add the pause to the solver's time, and blame the solver.
func TestAPauseInTheTryAloneIsNotTheSolversTime(t *testing.T) {
	const board, other = "1234567x8", "123456x78"
	test := testerOf(nil)
	tried := 0
	test.run = func(input []byte, watch stopwatch) outcome {
		if string(input) != string(batchOf(board).Input(test.contract)) {
			return answering(other)
		}
		tried++
		if tried == 2 {
			watch.lap(watch.last.Add(time.Hour))
		}
		if tried == 1 || watch.total > time.Minute {
			return outcome{err: errTimeOut}
		}
		o := answering(board)
		o.watch = watch
		return o
	}
	failed := test.firstFailure(gen.Chunks(batchOf(board, other), 1))
	if failed != nil || tried != 3 || test.passed.onlyAlone != 1 {
		t.Errorf("got %v after %d tries; the record is %+v", failed, tried, test.passed)
	}
}

// The solver is wrong only on one case of a run, whichever board that is.
func TestCarriedStateGivesTheSmallestRunThatFailed(t *testing.T) {
	for wrongCase, want := range map[int]struct{ cases, lines int }{3: {3, 9}, 25: {32, 1}, 600: {1000, 1}} {
		test := testerOf(func(run []string) outcome {
			if len(run) >= wrongCase {
				run[wrongCase-1] = judge.StandardGoal
			}
			return answering(run...)
		})
		failed := test.firstFailure([]gen.Batch{batchOf(naive.SomeBoards(1, 1000)...)})
		failed = test.shrink(failed)
		details := test.details(failed)
		if len(failed.cases) != want.cases || !strings.Contains(details, "carry state") ||
			strings.Count(details, "\n") != want.lines {
			t.Errorf("case %d: %d cases are left; the details are %q", wrongCase, len(failed.cases), details)
		}
	}
}

// The run of 100 cases and its first half fail. The next try does not finish.
func TestShrinkingThatIsCutShortKeepsTheSmallestFailure(t *testing.T) {
	for _, cause := range []error{errInterrupted, errors.New("disk full")} {
		test := testerOf(func(run []string) outcome {
			if len(run) < 50 {
				return outcome{err: cause}
			}
			return outcome{err: errCrash}
		})
		failed := test.shrink(test.firstFailure([]gen.Batch{batchOf(naive.SomeBoards(1, 100)...)}))
		want := "\nthe search for a smaller input ended early: " + cause.Error()
		if got := test.details(failed); len(failed.cases) != 50 || failed.err != errCrash || got != want {
			t.Errorf("%d cases are left, with %v and %q", len(failed.cases), failed.err, got)
		}
	}
}

// The solver is wrong only if one board comes before another, at any distance.
func TestTwoBoardsThatFailTogetherComeOutAlone(t *testing.T) {
	boards := naive.SomeBoards(1, gen.SmallRun)
	for i, first := range boards {
		for _, second := range boards[i+1:] {
			test := testerOf(func(run []string) outcome {
				if _, later, _ := strings.Cut(fmt.Sprint(run), first); strings.Contains(later, second) {
					return outcome{err: check.WrongAnswer.Because("a crash")}
				}
				return answering(run...)
			})
			got := test.shrink(test.firstFailure([]gen.Batch{batchOf(boards...)})).cases
			if want := batchOf(first, second); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
	}
}

// Each mistake turns the right line for a board into what is printed. It sees the line before too.
func TestThePlanShowsEachMistakeBetweenCasesOnTwoBoards(t *testing.T) {
	const solved, unsolvable = "\n", "unsolvable\n"
	g := gen.New(judge.Named("hdu1043"), 31, gen.Facts{Solvable: naive.Solvable, SolverFor: naive.Solver})
	runs := g.SampleRuns(1)
	for name, mistake := range map[string]func(before, line string) string{
		"no line ends": func(_, line string) string { return strings.TrimSpace(line) },
		"no line for the solved board": func(_, line string) string {
			return strings.TrimPrefix(line, solved)
		},
		"the last path for an unsolvable board": func(before, line string) string {
			if line == unsolvable && len(before) > len(solved) {
				return before
			}
			return line
		},
		"a wrong path when a board comes twice": func(before, line string) string {
			if line == before && line != solved && line != unsolvable {
				return line[1:]
			}
			return line
		},
	} {
		test := testerOf(func(run []string) (o outcome) {
			before := ""
			for _, b := range run {
				line := naive.Output(judge.StandardGoal, b)
				o.printed = append(o.printed, mistake(before, line)...)
				before = line
			}
			return o
		})
		if failed := test.firstFailure(runs); failed == nil {
			t.Errorf("%s: the solver passes", name)
		} else if got := test.shrink(failed).cases; len(got) != 2 {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestOnlyUVaNeedsTheLastLineEnd(t *testing.T) {
	for _, c := range []struct {
		judge, board, printed string
		want                  check.Verdict
	}{
		{"uva652", "1234567x8", "r\r\n", check.Accepted},
		{"uva652", "1234567x8", "r", check.WrongFormat},
		{"uva652", "1234567x8", "l", check.WrongAnswer},
		{"uva652", "12345678x", "", check.WrongFormat},
		{"uva652", "12345678x", "\n", check.Accepted},
		{"hdu1043", "1234567x8", "r", check.Accepted},
	} {
		test := testerOf(nil)
		test.contract = judge.Named(c.judge)
		if err := test.grade(batchOf(c.board), []byte(c.printed)); check.VerdictOf(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestNoOutputUnderUVaIsAMissingAnswer(t *testing.T) {
	test := testerOf(nil)
	test.contract = judge.Named("uva652")
	for _, board := range []string{"12345678x", "1234567x8"} {
		if err := test.grade(batchOf(board), nil); !strings.Contains(fmt.Sprint(err), "the answer is missing") {
			t.Errorf("%s: got %v", board, err)
		}
	}
}

func TestSummaryCountsTheRunsThatPassedOnlyAlone(t *testing.T) {
	runs := gen.Chunks(batchOf("1234567x8", "1x3426758", "123456x78"), 1)
	const bare = "3 cases in 3 runs; slowest run 7 ms"
	const rest = " ran out of time beside others, and passed only alone" +
		"; the machine may be busy, or the solver may hang now and then"
	for onlyAlone, want := range []string{bare, bare + "; 1 run" + rest, bare + "; 2 runs" + rest} {
		if got := summary(runs, record{slowest: 7 * time.Millisecond, onlyAlone: onlyAlone}, true, 1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOkNamesOnlyTheFlagThatAddsUntriedRuns(t *testing.T) {
	for _, c := range []struct {
		tests         judge.Tests
		want, withAll string
	}{
		{judge.Default().Tests, "-many", "-many"},
		{judge.Named("hdu1043").Tests, "-limit", ""},
		{judge.Named("poj1077").Tests, "", ""},
		{judge.Named("hihocoder1312").Tests, "", ""},
	} {
		for all, want := range map[bool]string{false: c.want, true: c.withAll} {
			note := untriedNote(c.tests, all)
			if !strings.Contains(note, want) || want == "" && note != "" {
				t.Errorf("%+v, all %v: got %q, want %q", c.tests, all, note, want)
			}
		}
	}
}

func TestDetailsOfATimeOut(t *testing.T) {
	timedOut := outcome{logged: []byte("log\x1b\n"), err: errTimeOut}
	got := testerOf(nil).details(&failure{cases: batchOf("1234567x8", "1x3426758"), outcome: timedOut})
	const want = `
this run has 2 cases; the solver may be too slow for so many, or it may carry state between cases
the solver printed: nothing
on standard error:
  "log\x1b"
a right answer:
  "r"
  "ddr"`
	if got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestOnlyAStrictStopwatchCountsALongLap(t *testing.T) {
	for isStrict, want := range map[bool]time.Duration{false: 114 * time.Millisecond, true: 60_215 * time.Millisecond} {
		watch := stopwatch{isStrict: isStrict}
		for i, ms := range []time.Duration{10, 100, 101, 4, 60_000} {
			watch.lap(watch.last.Add(ms * time.Millisecond))
			if watch.lostSight != (i >= 2 && !isStrict) {
				t.Errorf("after lap %d: %+v", i, watch)
			}
		}
		if watch.total != want {
			t.Errorf("got %v, want %v", watch.total, want)
		}
	}
}

func TestOnlyRightAnswersDuringAPauseGetASecondTry(t *testing.T) {
	right, wrong := answering("1234567x8"), outcome{printed: []byte("uuu\n")}
	crash, late := outcome{err: check.WrongAnswer.Because("a crash")}, outcome{err: errTimeOut}
	for _, c := range []struct {
		pause time.Duration // It comes in every try.
		tries []outcome
		cause string
	}{
		{0, []outcome{right}, ""},
		{time.Minute, []outcome{wrong}, "leaves the board"},
		{time.Minute, []outcome{crash}, "a crash"},
		{time.Minute, []outcome{late}, "time limit"},
		{time.Minute, []outcome{right, right}, ""},
		{time.Minute, []outcome{right, wrong}, "leaves the board"},
		{time.Minute, []outcome{right, late}, "time limit"},
	} {
		test, tried := testerOf(nil), 0
		test.run = func(_ []byte, watch stopwatch) outcome {
			if tried++; tried > len(c.tries) {
				return crash
			}
			o := c.tries[tried-1]
			o.watch = watch
			o.watch.lap(watch.last.Add(c.pause))
			return o
		}
		failed := test.firstFailure([]gen.Batch{batchOf("1234567x8")})
		passed := failed == nil && c.cause == "" && test.passed.slowest == c.pause
		rejected := failed != nil && c.cause != "" && strings.Contains(failed.err.Error(), c.cause)
		if tried != len(c.tries) || !passed && !rejected {
			t.Errorf("%+v: got %v and %v after %d tries", c, failed, test.passed.slowest, tried)
		}
	}
}

func TestBytesThatAJudgeRejects(t *testing.T) {
	for printed, cause := range map[string]string{
		"\ufeffr\n": "byte-order mark", "r\x00\n": "NUL", "r\n\x1a": "Ctrl-Z", "r\xff\n": "UTF-8",
	} {
		err := testerOf(nil).grade(batchOf("1234567x8"), []byte(printed))
		if check.VerdictOf(err) != check.WrongFormat || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %s", printed, err, cause)
		}
	}
}
