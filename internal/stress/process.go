package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"eight/internal/check"
	"eight/internal/cli"
)

const (
	mebibyte     = 1 << 20
	maxLog       = 4 * mebibyte
	pollInterval = 10 * time.Millisecond
)

// These texts are not complete: checkTime and floodError add the limit.
var (
	errTimeOut = check.Rejection{Verdict: check.WrongAnswer, Cause: "the solver ran past the time limit"}
	errFlood   = check.Rejection{Verdict: check.WrongFormat, Cause: "the solver printed more than"}
)

var errInterrupted = errors.New("stress was interrupted")

// An outcome is what one run of the solver gave.
type outcome struct {
	printed, logged []byte
	watch           stopwatch
	endedNormally   bool  // The solver did not crash or go over a limit, so its output was graded.
	err             error // This is a rejection, unless the fault is not the solver's.
}

// A program is the contestant's solver.
type program struct {
	command   []string
	timeout   time.Duration
	maxOutput int64
}

// maxOutputFor leaves over 200 bytes for each case, because some judges accept a path of any length.
func maxOutputFor(mostCases int) int64 {
	const casesPerMebibyte = 5000
	return int64(4+mostCases/casesPerMebibyte) * mebibyte
}

// run gives the program files, not pipes. So neither a program that reads nothing
// nor a child that holds on to the output can make us wait.
func (p program) run(ctx context.Context, input []byte, watch stopwatch) (o outcome) {
	var files [3]*os.File
	for i := range files {
		if files[i], o.err = os.CreateTemp("", "eight-stress-"); o.err != nil {
			return o
		}
		defer os.Remove(files[i].Name())
		defer files[i].Close()
	}
	stdin, stdout, stderr := files[0], files[1], files[2]
	if _, o.err = stdin.WriteAt(input, 0); o.err != nil {
		return o
	}
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	watch.last = time.Now()
	if err := startGroup(cmd); err != nil {
		return outcome{err: cannotStart(p.command[0], err)}
	}
	o.err = p.wait(ctx, cmd, &watch, stdout, stderr)
	o.watch = watch
	if isLarger(stdout, p.maxOutput) {
		o.err = p.floodError()
	}
	o.printed = contents(stdout, p.maxOutput)
	o.logged = contents(stderr, maxLog)
	return o
}

// wait returns once the program and its children have been ended.
func (p program) wait(ctx context.Context, cmd *exec.Cmd, watch *stopwatch, stdout, stderr *os.File) (err error) {
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for err == nil {
		select {
		case crash := <-exited:
			killOrphans(cmd.Process)
			if crash != nil {
				return crashError(ctx, crash)
			}
			return p.checkTime(watch)
		case <-ctx.Done():
			err = errInterrupted
		case <-poll.C:
			err = p.checkTime(watch)
			if isLarger(stdout, p.maxOutput) {
				err = p.floodError()
			} else if isLarger(stderr, maxLog) { // A long log is no fault, but it must not fill the disk.
				stderr.Seek(maxLog, io.SeekStart) // The program shares this offset, and writes on from here.
				stderr.Truncate(maxLog)
			}
		}
	}
	killGroup(cmd.Process)
	<-exited
	return err
}

// crashError does not blame the solver for Ctrl-C, which can reach it too as it starts.
// We may hear of the crash before we hear of the signal, so we wait a moment.
func crashError(ctx context.Context, crash error) error {
	time.Sleep(pollInterval)
	if ctx.Err() != nil {
		return errInterrupted
	}
	return check.WrongAnswer.Because("the solver crashed: %v", crash)
}

func (p program) checkTime(watch *stopwatch) error {
	watch.lap(time.Now())
	if watch.total > p.timeout {
		return fmt.Errorf("%w of %v, which -timeout sets", errTimeOut, p.timeout)
	}
	return nil
}

func (p program) floodError() error {
	return fmt.Errorf("%w %d MiB", errFlood, p.maxOutput/mebibyte)
}

func isLarger(file *os.File, size int64) bool {
	info, err := file.Stat()
	return err == nil && info.Size() > size
}

func contents(file *os.File, maxSize int64) []byte {
	text, _ := io.ReadAll(io.NewSectionReader(file, 0, maxSize))
	return text
}

// cannotStart names the usual mistakes in a command. It looks at the name and
// the file, because each system gives other errors for them.
func cannotStart(name string, err error) error {
	_, notFound := exec.LookPath(name)
	isOffPath := notFound != nil && filepath.Base(name) == name
	info, absent := os.Stat(name)
	_, notHere := exec.LookPath("./" + name) // On Windows, this finds mine.exe for mine.
	switch {
	case isOffPath && (notHere == nil || absent == nil && !info.IsDir()):
		return fmt.Errorf("%q is not on PATH; for the file in this folder, write ./ before its name", name)
	case notFound != nil && absent != nil && strings.Contains(name, " "):
		return fmt.Errorf("no program is named %q; if that is a command and its arguments, leave out the quotes", name)
	case isOffPath:
		return fmt.Errorf("%q is not on PATH", name)
	case notFound != nil && absent != nil:
		err = absent
	}
	return fmt.Errorf("cannot start %q: %v", name, cli.WithoutPath(err))
}
