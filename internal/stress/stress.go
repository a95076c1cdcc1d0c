// Package stress runs a contestant's solver, to find a small input on which it fails.
package stress

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"eight/internal/check"
	"eight/internal/cli"
	"eight/internal/gen"
	"eight/internal/puzzle"
)

const help = `Usage: eight stress [FLAGS] -- COMMAND [ARG...]

Runs your solver on one case at a time, easy boards first, and judges it as
check does. The first input that fails goes to standard output. If the judge
has many cases in a file, a last run gets 20 at once. Exit codes are check's.

Example:
  eight stress -judge poj1077 -- ./mine > bad.in
`

const (
	maxCases       = 100_000
	casesInLastRun = 20
	maxOutput      = 4 << 20
)

// Run is the command eight stress.
func Run(args []string, std cli.Streams, solverFor func(puzzle.Order) puzzle.Solver, facts gen.Facts) error {
	flags := cli.NewFlags(help)
	anyPath := flags.Bool("any", false, check.AnyUsage)
	n := flags.Int("n", 300, "the `number` of cases")
	seed := flags.Int64("seed", 0, "a `number` that gives the same cases every time")
	timeout := flags.Duration("timeout", 5*time.Second, "the time `limit` for one run, such as 500ms")
	c, command, err := flags.Parse(args, std)
	switch {
	case err != nil:
		return err
	case len(command) == 0:
		return errors.New("stress needs a command, as in: eight stress -- ./mine")
	case *n < 1 || *n > maxCases || *timeout <= 0:
		return fmt.Errorf("-n must be from 1 to %d, and -timeout above 0", maxCases)
	case !flags.Given("seed"):
		*seed = gen.FreshSeed()
	}
	solve := solverFor(c.Order)
	runs := newPlanner(c, *seed, solve, facts).sampleRuns(*n)
	defer showProgress(std.Err, "")
	for i, cases := range runs {
		showProgress(std.Err, fmt.Sprintf("run %d of %d", i+1, len(runs)))
		input := c.Head(len(cases))
		for _, tc := range cases {
			input = c.AppendCase(input, tc)
		}
		printed, logged, err := runSolver(command, input, *timeout)
		if check.VerdictOf(err) == check.JuryFault {
			return err
		}
		grader := check.NewGrader(c, *anyPath, bytes.NewReader(printed))
		var right strings.Builder
		out := bufio.NewWriter(&right)
		for i, tc := range cases {
			best := solve(tc)
			grader.Grade(i+1, tc, best)
			c.WriteAnswer(out, i+1, best)
		}
		if err == nil {
			err = grader.Finish()
		}
		if err != nil {
			std.Out.Write(input)
			out.Flush()
			report := quoted("the solver printed", string(printed))
			if len(logged) > 0 {
				report += quoted("and on standard error", string(logged))
			}
			return fmt.Errorf("%w\n%s%sseed: %d", err, report, quoted("a right answer", right.String()), *seed)
		}
	}
	total := len(runs) - 1 + len(runs[len(runs)-1])
	showProgress(std.Err, "")
	fmt.Fprintf(std.Err, "%v %s in %s, seed %d\n", check.Accepted, cli.HowMany(total, "case"), cli.HowMany(len(runs), "run"), *seed)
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
