package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sort"
	"strings"
	"time"
	"unicode/utf8"
)

const stressHelp = `Usage: eight stress [FLAGS] -- COMMAND [ARG...]

Runs your solver on one case at a time, easy boards first, and judges it as
check does. The first input that fails goes to standard output. If the judge
has many cases in a file, a last run gets 20 at once. Exit codes are check's.

Example:
  eight stress -judge poj1077 -- ./mine > bad.in
`

const (
	maxStressCases = 100_000
	casesInLastRun = 20
	maxOutput      = 4 << 20
)

func runStress(args []string, std streams) error {
	flags := newFlags(stressHelp)
	anyPath := flags.Bool("any", false, anyUsage)
	n := flags.Int("n", 300, "the `number` of cases")
	seed := flags.Int64("seed", 0, "a `number` that gives the same cases every time")
	timeout := flags.Duration("timeout", 5*time.Second, "the time `limit` for one run, such as 500ms")
	c, command, err := flags.parse(args, std)
	switch {
	case err != nil:
		return err
	case len(command) == 0:
		return errors.New("stress needs a command, as in: eight stress -- ./mine")
	case *n < 1 || *n > maxStressCases || *timeout <= 0:
		return fmt.Errorf("-n must be from 1 to %d, and -timeout above 0", maxStressCases)
	case !flags.given("seed"):
		*seed = freshSeed()
	}
	runs, solver := newGenerator(c, *seed).stressRuns(*n), newSolver(c.order)
	defer showProgress(std.err, "")
	for i, cases := range runs {
		showProgress(std.err, fmt.Sprintf("run %d of %d", i+1, len(runs)))
		input := c.inputHead(len(cases))
		for _, tc := range cases {
			input = c.appendCase(input, tc.start, tc.goal)
		}
		printed, logged, err := runSolver(command, input, *timeout)
		if err != nil && !errors.As(err, new(rejection)) {
			return err
		}
		o := output{contract: c, anyPath: *anyPath, lines: newLineReader(bytes.NewReader(printed)), fault: err}
		var right strings.Builder
		out := bufio.NewWriter(&right)
		for i, tc := range cases {
			best := solver.solve(tc.start, tc.goal)
			o.grade(i+1, tc.start, tc.goal, best)
			c.writeAnswer(out, i+1, best)
		}
		if err := o.finish(); err != nil {
			std.out.Write(input)
			out.Flush()
			report := quoted("the solver printed", string(printed))
			if len(logged) > 0 {
				report += quoted("and on standard error", string(logged))
			}
			return fmt.Errorf("%w\n%s%sseed: %d", err, report, quoted("a right answer", right.String()), *seed)
		}
	}
	total := len(runs) - 1 + len(runs[len(runs)-1])
	showProgress(std.err, "")
	fmt.Fprintf(std.err, "%v %s in %s, seed %d\n", accepted, howMany(total, "case"), howMany(len(runs), "run"), *seed)
	return nil
}

// showProgress writes over its last text, and only on a terminal.
func showProgress(stderr io.Writer, text string) {
	if file, ok := stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			fmt.Fprintf(file, "%-24s\r", text)
		}
	}
}

// quoted shows the first lines of a text under a title.
func quoted(title, text string) string {
	const mostLines = 2 * casesInLastRun
	if text == "" {
		return title + ": nothing\n"
	}
	lines := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostLines+1)
	title += ":\n"
	for _, line := range lines {
		title += fmt.Sprintf("  %.120q\n", line)
	}
	return title
}

// The depth of a testCase is the length of its shortest path. An unsolvable case
// gets a depth above all others, so that it is sorted last.
type testCase struct {
	start, goal board
	depth       int
}

// These boards catch common mistakes. Their files in testdata name the mistakes.
const witnesses = "1234567x8 16248x735 48x375621 8672543x1 x87654321 64785x321 2831647x5"

// stressRuns lists the cases of each run.
func (g generator) stressRuns(n int) (runs [][]testCase) {
	cases := g.stressCases(n)
	sort.SliceStable(cases, func(i, j int) bool { return cases[i].depth < cases[j].depth })
	for i := range cases {
		runs = append(runs, cases[i:i+1])
	}
	if g.maxCases <= 1 {
		return runs
	}
	last := g.stressCases(casesInLastRun)
	if len(last) > g.maxCases {
		last = last[:g.maxCases]
	}
	g.random.Shuffle(len(last), func(i, j int) { last[i], last[j] = last[j], last[i] })
	return append(runs, last)
}

// stressCases picks n different cases. The solved board, an unsolvable one and
// the witnesses come first, so that a small n has them too. Then each round adds
// a case of every depth.
func (g generator) stressCases(n int) (cases []testCase) {
	solver, seen, unsolvableDepth := newSolver(g.order), map[testCase]bool{}, g.farthest()+1
	add := func(start, goal board) {
		tc := testCase{start, goal, unsolvableDepth}
		if a := solver.solve(start, goal); a.solved {
			tc.depth = len(a.moves)
		} else if g.onlySolvable {
			return
		}
		if !seen[tc] {
			cases, seen[tc] = append(cases, tc), true
		}
	}
	add(g.atDistance(0))
	add(g.byParity(false))
	for _, text := range strings.Fields(witnesses) {
		add(boardOf(text), g.goal)
	}
	for len(cases) < n {
		for _, depth := range g.random.Perm(unsolvableDepth) {
			add(g.atDistance(depth))
		}
		add(g.byParity(false))
		add(g.byParity(false))
	}
	return cases[:n]
}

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
		err = wrongFormat.because("the solver printed more than %d MiB", maxOutput>>20)
	case err != nil && ctx.Err() != nil:
		err = wrongAnswer.because("the solver ran past the time limit of %v, which -timeout sets", timeout)
	case errors.Is(err, exec.ErrNotFound):
		err = fmt.Errorf("%q is not on PATH; for a program in this folder, write ./ before its name", command[0])
	case cmd.Process == nil:
		err = fmt.Errorf("cannot start %q: %v", command[0], withoutPath(err))
	case err != nil:
		err = wrongAnswer.because("the solver crashed: %v", err)
	case !utf8.Valid(printed) || bytes.ContainsAny(printed, "\x00\x1a"):
		err = wrongFormat.because("the solver printed NUL, Ctrl-Z or bytes that are not UTF-8")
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
