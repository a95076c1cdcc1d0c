//go:build !windows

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
	"syscall"
	"testing"
	"time"

	"eight/internal/check"
)

func runScript(script string, timeout time.Duration, input string, args ...string) outcome {
	command := append([]string{"sh", "-c", script}, args...)
	return program{command, timeout, maxOutputFor(1)}.run(context.Background(), []byte(input), stopwatch{isStrict: true})
}

func TestOutcomes(t *testing.T) {
	const maxOutput = 4 << 20
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	input := strings.Repeat("1234567x8\n", 100_000) // This is more than a pipe holds.
	for _, c := range []struct {
		script, printed, logged, cause string
		verdict                        check.Verdict
	}{
		{"cat; echo done >&2", input, "done\n", "", check.Accepted},
		{"echo unread", "unread\n", "", "", check.Accepted},
		{"echo r; echo why >&2; exit 7", "r\n", "why\n", "crashed: exit status 7", check.WrongAnswer},
		{"yes", strings.Repeat("y\n", maxOutput/2), "", "more than 4 MiB", check.WrongFormat},
		{"head -c 4194305 /dev/zero", strings.Repeat("\x00", maxOutput), "", "more than 4 MiB", check.WrongFormat},
		{"yes 2>&- | head -c 9000000 >&2; echo r", "r\n", strings.Repeat("y\n", maxOutput/2), "", check.Accepted},
	} {
		o := runScript(c.script, time.Minute, input)
		if string(o.printed) != c.printed || string(o.logged) != c.logged ||
			check.VerdictOf(o.err) != c.verdict || !strings.Contains(fmt.Sprint(o.err), c.cause) {
			t.Errorf("%s: printed %.40q, logged %.40q, %v", c.script, o.printed, o.logged, o.err)
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%d temporary files are left", len(left))
	}
}

func TestALargeLimitAllowsMoreOutput(t *testing.T) {
	for size, cause := range map[int]string{24 << 20: "<nil>", 24<<20 + 1: "the solver printed more than 24 MiB"} {
		solver := program{[]string{"head", "-c", fmt.Sprint(size), "/dev/zero"}, time.Minute, maxOutputFor(100_000)}
		o := solver.run(context.Background(), nil, stopwatch{})
		if len(o.printed) != 24<<20 || fmt.Sprint(o.err) != cause {
			t.Errorf("of %d bytes, %d were kept; the run gave %v", size, len(o.printed), o.err)
		}
	}
}

// The script waits until its log has been cut back. The next write must not leave a gap.
func TestLongLogStaysSmall(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	const script = `large() { find "$TMPDIR" -size +12000; }
		head -c 9000000 /dev/zero >&2; while [ "$(large)" ]; do :; done
		for try in 1 2 3 4 5; do echo >&2; large; done`
	if o := runScript(script, time.Minute, ""); o.err != nil || len(o.printed) > 0 {
		t.Errorf("these files are large again: %q, %v", o.printed, o.err)
	}
}

// The child holds a named pipe open, and writes to it unless it is killed first.
func TestNoChildIsLeft(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	for ending, cause := range map[string]string{
		"exit": "<nil>", "exit 7": "crashed", "yes": "4 MiB", "wait": "time limit of 1s",
	} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		heard, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer heard.Close()
		timeout := time.Minute
		if ending == "wait" {
			timeout = time.Second
		}
		o := runScript(`exec 3> "$0"; (sleep 9; echo alive >&3) & `+ending, timeout, "", pipe)
		if text, _ := io.ReadAll(heard); len(text) > 0 || !strings.Contains(fmt.Sprint(o.err), cause) {
			t.Errorf("%s: the child wrote %q, and the run gave %v", ending, text, o.err)
		}
	}
}

// Ctrl-Z may reach the solver as it starts.
func TestStopFromTheTerminalDoesNotHoldTheSolver(t *testing.T) {
	if o := runScript("kill -TSTP $$; echo r", 9*time.Second, ""); o.err != nil || string(o.printed) != "r\n" {
		t.Errorf("the solver printed %q, and the run gave %v", o.printed, o.err)
	}
}

func TestACrashThatComesWithCtrlCIsNotTheSolversFault(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	if err := crashError(ctx, errors.New("signal: interrupt")); err != errInterrupted {
		t.Errorf("got %v", err)
	}
}

// The script mostly ends before the first poll.
func TestTimeLimitHoldsBetweenPolls(t *testing.T) {
	if o := runScript("", time.Nanosecond, ""); !errors.Is(o.err, errTimeOut) || o.watch.total == 0 {
		t.Errorf("got %v after %v", o.err, o.watch.total)
	}
}

func TestCommandInQuotes(t *testing.T) {
	for _, command := range []string{"python3 a.py", "./mine -fast"} {
		o := program{[]string{command}, time.Minute, maxOutputFor(1)}.run(context.Background(), nil, stopwatch{})
		if check.VerdictOf(o.err) != check.JuryFault || !strings.Contains(o.err.Error(), "leave out the quotes") {
			t.Errorf("%q: %v", command, o.err)
		}
	}
}

// Windows gives other errors than Unix does, and the hint may not depend on them.
func TestHintsComeFromTheNameAndTheFile(t *testing.T) {
	home, _ := os.Getwd()
	defer os.Chdir(home)
	if err := os.Chdir(t.TempDir()); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("mine.exe", nil, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, cause := range []error{exec.ErrNotFound, errors.New("cannot run executable in current directory")} {
		for name, want := range map[string]string{
			"mine.exe":   `"mine.exe" is not on PATH; for the file in this folder, write ./ before its name`,
			"absent":     `"absent" is not on PATH`,
			"./absent":   `cannot start "./absent": no such file or directory`,
			"./mine.exe": `cannot start "./mine.exe": ` + cause.Error(),
			"sh":         `cannot start "sh": ` + cause.Error(),
		} {
			if got := cannotStart(name, cause).Error(); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}
