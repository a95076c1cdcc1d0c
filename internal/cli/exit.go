package cli

import (
	"errors"
	"flag"
	"fmt"
)

// Flush writes out the last answers, and returns the error that ends the run.
func (std Streams) Flush(err error) error {
	if failed := std.Out.Flush(); failed != nil || err == flag.ErrHelp {
		return failed
	}
	return err
}

// Finish reports a command's error, if any, and returns the exit code.
func (std Streams) Finish(err error) int {
	if err = std.Flush(err); err == nil {
		return 0
	}
	std.Note(err.Error())
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// Note tells the user something that is not an answer.
func (std Streams) Note(text string) { fmt.Fprintln(std.Err, "eight:", text) }

type usageError struct{ error }

// Usagef makes the error for a fault in the command line.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// HowMany gives "1 move" or "2 moves".
func HowMany(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
