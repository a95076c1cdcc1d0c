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

// A Rejection is an error that blames the contestant.
type Rejection struct {
	Verdict Verdict
	Cause   string
}

func (r Rejection) Error() string { return r.Cause }

// Because makes a Rejection. A package variable should be a plain literal instead,
// because formatting it would slow the start of every command.
func (v Verdict) Because(format string, args ...any) error {
	return Rejection{v, fmt.Sprintf(format, args...)}
}

// VerdictOf blames the jury for any error that holds no Rejection.
func VerdictOf(err error) Verdict {
	if err == nil {
		return Accepted
	}
	blame := Rejection{Verdict: JuryFault}
	errors.As(err, &blame)
	return blame.Verdict
}

// Finish reports a command's error in testlib's words, and returns the exit code.
func Finish(std cli.Streams, err error) int {
	if err = std.Flush(err); err != nil {
		fmt.Fprintln(std.Err, VerdictOf(err), err)
	}
	return int(VerdictOf(err))
}
