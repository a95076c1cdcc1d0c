package stress

import (
	"bytes"
	"sync"
	"time"
	"unicode/utf8"

	"eight/internal/check"
	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A tester gives batches to the contestant's solver, and judges what it prints.
type tester struct {
	contract *judge.Contract
	anyPath  bool
	solve    puzzle.Solver
	run      func(input []byte) outcome
	atOnce   int // This many runs are under way at the same time.
	progress func(run, runs int)
}

// A failure is a batch whose outcome has an error.
type failure struct {
	cases batch
	outcome
}

// firstFailure tries the runs in order, a slice at a time. If they all pass, it
// returns nil and the time of the slowest.
func (t *tester) firstFailure(runs []batch) (_ *failure, slowest time.Duration) {
	for s, slice := range chunks(runs, t.atOnce) {
		t.progress(s*t.atOnce+1, len(runs))
		outcomes := make([]outcome, len(slice))
		var running sync.WaitGroup
		for i := range slice {
			running.Add(1)
			go func(i int) {
				defer running.Done()
				outcomes[i] = t.run(t.inputOf(slice[i]))
			}(i)
		}
		running.Wait()
		for i, o := range outcomes {
			if o.err == nil {
				o.err = t.grade(slice[i], o.printed)
			}
			if o.err != nil {
				return &failure{slice[i], o}, 0
			}
			if o.took > slowest {
				slowest = o.took
			}
		}
	}
	return nil, slowest
}

// shrink halves a failed batch for as long as one half fails too. It cannot go straight
// to a case, because a crash or a time-out does not tell which one failed.
func (t *tester) shrink(failed *failure) *failure {
	for len(failed.cases) > 1 && check.VerdictOf(failed.err) != check.JuryFault {
		half, _ := t.firstFailure(chunks(failed.cases, (len(failed.cases)+1)/2))
		if half == nil {
			break
		}
		failed = half
	}
	return failed
}

func (t *tester) inputOf(cases batch) []byte {
	text := t.contract.Head(len(cases))
	for _, c := range cases {
		text = t.contract.AppendCase(text, c)
	}
	return text
}

// grade is stricter than check: a judge does not forgive what an editor may do to a file.
func (t *tester) grade(cases batch, printed []byte) error {
	if bytes.Contains(printed, []byte(input.ByteOrderMark)) {
		return check.WrongFormat.Because("the solver printed a byte-order mark")
	}
	if !utf8.Valid(printed) || bytes.ContainsAny(printed, "\x00\x1a") {
		return check.WrongFormat.Because("the solver printed NUL, Ctrl-Z or bytes that are not UTF-8")
	}
	grader := check.NewGrader(t.contract, t.anyPath, bytes.NewReader(printed))
	for i, c := range cases {
		grader.Grade(i+1, c, t.solve(c))
	}
	err := grader.Finish()
	if err == nil && t.contract.NeedsLastLineEnd && !bytes.HasSuffix(printed, []byte("\n")) {
		return check.WrongFormat.Because("the last line has no line end, which this judge rejects")
	}
	return err
}

// chunks cuts a list into parts of one size. The last may be shorter.
func chunks[List ~[]T, T any](list List, size int) (parts []List) {
	for ; len(list) > size; list = list[size:] {
		parts = append(parts, list[:size])
	}
	return append(parts, list)
}
