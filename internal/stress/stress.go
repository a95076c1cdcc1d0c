// Package stress runs a contestant's solver, to find a small input on which it fails.
package stress

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"eight/internal/check"
	"eight/internal/cli"
	"eight/internal/gen"
)

const help = `Usage: eight stress [FLAGS] -- COMMAND [ARG...]

Runs your solver on one case at a time, easy boards first, and judges it as
check does. With -many, -count or a judge that has many cases in a file, one
run then gets up to 20. With -limit or a judge's limit, one run gets that many.
Next come traps for common mistakes in A* and IDA*, and ten boards on which a
slightly wrong search tends to find a longer path. With many cases, a last run
has solved, easy, long and unsolvable boards, each kind after each.

With -all, your solver gets every board instead. The first input that fails goes
to standard output. Exit codes are check's.

Example:
  eight stress -judge poj1077 -- ./mine > bad.in
`

// Run is the command eight stress. It writes its own verdict and returns the exit code,
// because a signal must not end the program until a failure has been reported.
func Run(args []string, std cli.Streams, facts gen.Facts) int {
	ctx, release := holdSignals()
	defer release()
	err := testSolver(ctx, args, std, facts)
	if errors.Is(err, errInterrupted) {
		release() // No failure was found, so the signal may end the program now.
	}
	return check.Finish(std, err)
}

func testSolver(ctx context.Context, args []string, std cli.Streams, facts gen.Facts) error {
	n := 300
	seed := gen.FreshSeed()
	flags := cli.NewFlags(help)
	flags.AddAny()
	all := flags.Bool("all", false, "try every board that the judge can have, on all cores")
	cli.DecimalVar(flags, &n, "n", "the `number` of cases (default 300)")
	cli.DecimalVar(flags, &seed, "seed", "a `number` that gives the same cases every time")
	timeout := flags.Duration("timeout", 5*time.Second, "the longest `time` for one run, such as 500ms")
	c, command, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	switch {
	case len(command) == 0:
		return errors.New("stress needs a command, as in: eight stress -- ./mine")
	case n < 1 || n > gen.MaxTricky || *timeout <= 0:
		return fmt.Errorf("-n must be from 1 to %d, and -timeout above 0", gen.MaxTricky)
	case *all && flags.Given("n"):
		return errors.New("-n does not apply to -all")
	}
	g := gen.New(c, seed, facts)
	progress := newProgressLine(std.Err)
	t := tester{contract: c, solve: g.Solve, atOnce: 1, progress: progress.show}
	solver := program{command, *timeout, maxOutputFor(c.Limit)}
	t.run = func(input []byte, watch stopwatch) outcome { return solver.run(ctx, input, watch) }

	var runs []gen.Batch
	if *all {
		runs = g.AllRuns()
		t.atOnce = runtime.GOMAXPROCS(0)
	} else {
		runs = g.SampleRuns(n)
	}
	liftLimit := limitFileSize()
	failed := t.firstFailure(runs)
	if failed != nil && (*all || !errors.Is(failed.err, errTimeOut)) { // Each part may time out too, which is slow.
		failed = t.shrink(failed)
	}
	liftLimit()
	progress.write("")
	if failed == nil {
		fmt.Fprintln(std.Err, check.Accepted, summary(runs, t.passed, *all, seed)+untriedNote(c.Tests, *all))
		return nil
	}
	if check.VerdictOf(failed.err) == check.JuryFault {
		return failed.err
	}
	std.Out.Write(failed.cases.Input(c))
	details := t.details(failed)
	if *all {
		return fmt.Errorf("%w%s", failed.err, details)
	}
	return fmt.Errorf("%w%s\nseed: %d", failed.err, details, seed)
}
