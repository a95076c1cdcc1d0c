package stress

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
	"unicode/utf8"

	"eight/internal/check"
	"eight/internal/cli"
)

// runSolver returns what the command wrote to standard output and standard error.
// The error is a rejection, unless the command could not start.
func runSolver(command []string, input []byte, timeout time.Duration) (printed, logged []byte, err error) {
	ctx, kill := context.WithTimeout(context.Background(), timeout)
	defer kill()
	stdout, finishStdout, err := capture(kill)
	if err != nil {
		return nil, nil, err
	}
	stderr, finishStderr, err := capture(func() {})
	if err != nil {
		return finishStdout(), nil, err
	}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	cmd.Stdin = bytes.NewReader(input) // This fits in a pipe, so a solver that reads nothing cannot block us.
	err = cmd.Run()
	printed, logged = finishStdout(), finishStderr()
	switch {
	case len(printed) > maxOutput:
		err = check.WrongFormat.Because("the solver printed more than %d MiB", maxOutput>>20)
	case err != nil && ctx.Err() != nil:
		err = check.WrongAnswer.Because("the solver ran past the time limit of %v, which -timeout sets", timeout)
	case errors.Is(err, exec.ErrNotFound):
		err = fmt.Errorf("%q is not on PATH; for a program in this folder, write ./ before its name", command[0])
	case cmd.Process == nil:
		err = fmt.Errorf("cannot start %q: %v", command[0], cli.WithoutPath(err))
	case err != nil:
		err = check.WrongAnswer.Because("the solver crashed: %v", err)
	case !utf8.Valid(printed) || bytes.ContainsAny(printed, "\x00\x1a"):
		err = check.WrongFormat.Because("the solver printed NUL, Ctrl-Z or bytes that are not UTF-8")
	}
	return printed, logged, err
}

// capture collects what is written to a pipe, and calls onFlood past the limit.
//
// A child of the solver may keep the pipe open for ever, so we cannot wait for
// its end. Instead, once the solver has exited, finish writes a mark of our own
// behind the solver's output, and we read up to that mark.
func capture(onFlood func()) (pipe *os.File, finish func() []byte, err error) {
	const endMark = "\x00eight stress: the end\x00\n"
	source, pipe, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	collected := make(chan []byte, 1)
	go func() {
		defer source.Close()
		var text []byte
		for lines := bufio.NewReader(source); ; {
			line, err := lines.ReadSlice('\n')
			if string(line) == endMark || err != nil && err != bufio.ErrBufferFull {
				collected <- bytes.TrimSuffix(text, []byte("\n"))
				return
			}
			if len(text) <= maxOutput+len("\n") {
				text = append(text, line...)
			} else {
				onFlood()
			}
		}
	}()
	return pipe, func() []byte {
		pipe.WriteString("\n" + endMark)
		pipe.Close()
		return <-collected
	}, nil
}
