package stress

import (
	"bytes"
	"errors"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"eight/internal/check"
	"eight/internal/gen"
	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A tester gives batches to the contestant's solver, and judges what it prints.
type tester struct {
	contract *judge.Contract
	solve    puzzle.Solver
	run      func(input []byte, watch stopwatch) outcome
	atOnce   int // This many runs are under way at the same time.
	progress func(run, runs int)
	passed   record

	runsWithOutput int32 // This counts failed runs too. Several runs may add to it at once.
}

// A record sums up the runs that the solver has passed.
type record struct {
	slowest     time.Duration
	onlyAlone   int  // This many runs ran out of time beside others, and then passed alone.
	hasRealCase bool // In a real case, the start is not the goal. Other cases are easy to pass by luck.
}

func (r *record) add(cases gen.Batch, took time.Duration) {
	if took > r.slowest {
		r.slowest = took
	}
	for _, c := range cases {
		if c.Start != c.Goal {
			r.hasRealCase = true
		}
	}
}

// A failure is a batch whose outcome has an error.
type failure struct {
	cases gen.Batch
	outcome
	halvesPass bool  // Each half of the batch was tried, and passed.
	shrinkErr  error // Shrinking ended early because of this, such as Ctrl-C.
}

// try runs the solver once, and grades nothing.
func (t *tester) try(cases gen.Batch, watch stopwatch) outcome {
	o := t.run(cases.Input(t.contract), watch)
	if len(o.printed) > 0 {
		atomic.AddInt32(&t.runsWithOutput, 1)
	}
	return o
}

// firstFailure tries the runs in order, a slice at a time. It returns nil if they all pass.
func (t *tester) firstFailure(runs []gen.Batch) *failure {
	for s, slice := range gen.Chunks(runs, t.atOnce) {
		t.progress(s*t.atOnce+1, len(runs))
		outcomes := make([]outcome, len(slice))
		var running sync.WaitGroup
		for i := range slice {
			running.Add(1)
			go func(i int) {
				defer running.Done()
				outcomes[i] = t.try(slice[i], stopwatch{})
			}(i)
		}
		running.Wait()
		for i, o := range outcomes {
			// In a container, the runs may share fewer cores than Go reports, and slow each other.
			// So a run that timed out beside others gets a second try, with no other run under way.
			needsTryAlone := len(slice) > 1 && errors.Is(o.err, errTimeOut)
			if needsTryAlone {
				o = t.try(slice[i], stopwatch{})
			}
			if o = t.settle(slice[i], o); o.err != nil {
				return &failure{cases: slice[i], outcome: o}
			}
			t.passed.add(slice[i], o.watch.total)
			if needsTryAlone {
				t.passed.onlyAlone++
			}
		}
	}
	return nil
}

// settle grades an outcome. A pause spoils only the time, so a failure stands, and a pass is timed again.
// That happens only once, because a strict stopwatch never loses sight of the solver.
func (t *tester) settle(cases gen.Batch, o outcome) outcome {
	if o.err == nil {
		o.endedNormally = true
		o.err = t.grade(cases, o.printed)
	}
	if o.err == nil && o.watch.lostSight {
		return t.settle(cases, t.try(cases, stopwatch{isStrict: true}))
	}
	return o
}

// shrink takes a part of a failed batch for as long as some part fails too. It cannot go
// straight to a case, because a crash or a time-out does not tell which one failed.
func (t *tester) shrink(failed *failure) *failure {
	for len(failed.cases) > 1 && check.VerdictOf(failed.err) != check.JuryFault {
		smaller := t.firstFailure(partsOf(failed.cases))
		if smaller == nil {
			failed.halvesPass = true
			break
		}
		if check.VerdictOf(smaller.err) == check.JuryFault {
			failed.shrinkErr = smaller.err
			break
		}
		failed = smaller
	}
	return failed
}

// partsOf gives the two halves of a batch. But the cases that matter may lie in different
// halves, so for a small batch it then leaves out one case at a time. With two cases,
// that would only repeat the halves.
func partsOf(cases gen.Batch) []gen.Batch {
	parts := gen.Chunks(cases, (len(cases)+1)/2)
	if len(cases) == 2 || len(cases) > gen.SmallRun {
		return parts
	}
	for i := range cases {
		before := append(gen.Batch{}, cases[:i]...)
		parts = append(parts, append(before, cases[i+1:]...))
	}
	return parts
}

// grade is stricter than check: a judge does not forgive what an editor may do to a file.
func (t *tester) grade(cases gen.Batch, printed []byte) error {
	if bytes.Contains(printed, []byte(input.ByteOrderMark)) {
		return check.WrongFormat.Because("the solver printed a byte-order mark")
	}
	if !utf8.Valid(printed) || bytes.ContainsAny(printed, "\x00\x1a") {
		return check.WrongFormat.Because("the solver printed NUL, Ctrl-Z or bytes that are not UTF-8")
	}
	grader := check.NewGrader(t.contract, bytes.NewReader(printed))
	for i, c := range cases {
		grader.Grade(i+1, c, t.solve(c))
	}
	if err := grader.Finish(); err != nil || !t.contract.NeedsLastLineEnd {
		return err
	}
	if len(printed) == 0 {
		return check.WrongFormat.Because("the answer is missing; for the solved board, this judge needs an empty line")
	}
	if !bytes.HasSuffix(printed, []byte("\n")) {
		return check.WrongFormat.Because("the last line has no line end, which this judge rejects")
	}
	return nil
}
