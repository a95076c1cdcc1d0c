package check

import (
	"errors"
	"fmt"

	"eight/internal/cli"
)

// A Verdict is one of testlib's exit codes.
type Verdict int

const (
	Accepted Verdict = iota
	WrongAnswer
	WrongFormat
	JuryFault
)

func (v Verdict) String() string {
	return [...]string{"ok", "wrong answer", "wrong output format", "FAIL"}[v]
}

// A rejection blames the contestant.
type rejection struct {
	verdict Verdict
	error
}

// Because makes an error that carries the verdict.
func (v Verdict) Because(format string, args ...any) error {
	return rejection{v, fmt.Errorf(format, args...)}
}

// VerdictOf blames the jury for any error that Because did not make.
func VerdictOf(err error) Verdict {
	if err == nil {
		return Accepted
	}
	blame := rejection{verdict: JuryFault}
	errors.As(err, &blame)
	return blame.verdict
}

// Finish reports a command's error in testlib's words, and returns the exit code.
func Finish(std cli.Streams, err error) int {
	if err = std.Flush(err); err != nil {
		fmt.Fprintln(std.Err, VerdictOf(err), err)
	}
	return int(VerdictOf(err))
}
