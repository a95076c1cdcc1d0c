// Package check judges any solver's answers, and gives testlib's verdicts.
package check

import (
	"errors"
	"fmt"
	"io"

	"eight/internal/cli"
	"eight/internal/input"
	"eight/internal/puzzle"
)

const help = `Usage: eight check [FLAGS] INPUT OUTPUT [ANSWER]

Replays each answer in OUTPUT on its board in INPUT. It must be legal and reach
the goal. It must be shortest too, unless the judge or -any takes any path.
ANSWER, the jury's file, is judged too if given. One of the files may be - for
standard input. The verdict goes to standard error: ok (exit 0), wrong answer
(1), wrong output format (2) or FAIL (3).

Example:
  eight gen -n 1000 > in && eight < in > out && eight check in out
`

// Run is the command eight check.
func Run(args []string, std cli.Streams, solverFor func(puzzle.Order) puzzle.Solver) error {
	flags := cli.NewFlags(help)
	flags.AddAny()
	c, files, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	if len(files) < 2 || len(files) > 3 {
		return errors.New("check takes INPUT OUTPUT [ANSWER]")
	}
	var graders []*Grader
	piped := files[0] == cli.StdinName
	for _, name := range files[1:] {
		if name == cli.StdinName && piped {
			return errors.New("only one file can be standard input")
		}
		piped = piped || name == cli.StdinName
		file, err := std.Open(name)
		g := NewGrader(c, file)
		graders = append(graders, g)
		if err != nil {
			g.fault = WrongFormat.Because("%v", err)
		} else {
			defer file.Close()
		}
	}

	quiet := std
	quiet.Err = io.Discard // The verdict must be the only line, so the input gets no note.
	cases := quiet.Cases(c.Input, files[:1])
	if err := gradeAll(cases, solverFor(c.Order), graders); err != nil {
		return err
	}
	fmt.Fprintln(std.Err, Accepted, cli.HowMany(cases.Number, "case"))
	return nil
}

// gradeAll takes the contestant's grader, and then the jury's if there is one.
// It reads all of the input, because a fault there outranks a rejection.
func gradeAll(cases *input.Cases, solve puzzle.Solver, graders []*Grader) error {
	for cases.Next() {
		best := solve(cases.Case)
		for _, g := range graders {
			g.Grade(cases.Number, cases.Case, best)
		}
	}
	if cases.Err != nil {
		return fmt.Errorf("the input: %v", cases.Err)
	}
	for _, jury := range graders[1:] {
		if err := jury.Finish(); err != nil {
			return fmt.Errorf("the jury's answer: %v", err)
		}
	}
	err := graders[0].Finish()
	if errors.Is(err, errMissing) && cases.Number > 1 {
		return fmt.Errorf("%w; if the solver reads only one board, test it with eight stress", err)
	}
	return err
}
