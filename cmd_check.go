package main

import (
	"errors"
	"flag"
	"fmt"
)

const checkHelp = `Usage: eight check [FLAGS] INPUT OUTPUT [ANSWER]

Replays each answer in OUTPUT on its board in INPUT. It must be legal, reach
the goal and be shortest. ANSWER, the jury's file, is judged too if given.
One of the files may be - for standard input. The verdict goes to standard
error: ok (exit 0), wrong answer (1), wrong output format (2) or FAIL (3).

Example:
  eight gen -n 1000 > in && eight < in > out && eight check in out
`

// A verdict is one of testlib's exit codes.
type verdict int

const (
	accepted verdict = iota
	wrongAnswer
	wrongFormat
	juryFault
)

func (v verdict) String() string {
	return [...]string{"ok", "wrong answer", "wrong output format", "FAIL"}[v]
}

// A rejection blames the contestant. Any other error is the jury's.
type rejection struct {
	verdict verdict
	error
}

func (v verdict) because(format string, args ...any) error {
	return rejection{v, fmt.Errorf(format, args...)}
}

func reportVerdict(err error, con console) int {
	blame := rejection{verdict: juryFault}
	errors.As(err, &blame)
	fmt.Fprintln(con.err, blame.verdict, err)
	return int(blame.verdict)
}

func checkSetup(flags *flag.FlagSet) action {
	anyPath := flags.Bool("any", false, "accept any legal path to the goal, however long")
	return func(j judge, files []string, con console) error {
		if len(files) < 2 || len(files) > 3 {
			return errors.New("check takes INPUT OUTPUT [ANSWER]")
		}
		var sheets []*sheet
		piped := files[0] == stdinName
		for _, name := range files[1:] {
			if name == stdinName && piped {
				return errors.New("only one file can be standard input")
			}
			piped = piped || name == stdinName
			in, done, err := con.open(name)
			defer done()
			sheets = append(sheets, newSheet(&j.contract, in, err))
		}
		return checker{j, *anyPath}.check(files[0], sheets, con)
	}
}

// A checker grades claims by a judge's rules.
type checker struct {
	judge
	anyPath bool
}

// check grades the contestant's sheet and the jury's, if there is one, in one
// pass. It reads all of the input, since a fault there outranks a rejection.
func (k checker) check(input string, sheets []*sheet, con console) error {
	solver, cases := newSolver(k.ties), 0
	err := con.readFile(k.judge, input, func(string) {}, func(start, goal board) error {
		cases++
		best, solved := solver.solve(start, goal)
		for _, s := range sheets {
			if s.fault != nil {
				continue
			}
			c, err := s.readClaim(cases, start == goal)
			if err == nil {
				err = k.grade(c, start, goal, best, solved)
			}
			if err != nil {
				s.fault = fmt.Errorf("case %d, board %s: %w", cases, k.describe(start, goal), err)
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("the input: %v", err)
	}
	for _, jury := range sheets[1:] {
		if err := jury.finish(); err != nil {
			return fmt.Errorf("the jury's answer: %v", err)
		}
	}
	if err := sheets[0].finish(); err != nil {
		return err
	}
	fmt.Fprintln(con.err, accepted, howMany(cases, "case"))
	return nil
}

func (k checker) describe(start, goal board) string {
	if k.pairs {
		return start.String() + " to " + goal.String()
	}
	return start.String()
}

// grade compares a claim with the solver's result.
func (k checker) grade(c claim, start, goal board, best path, solved bool) error {
	switch {
	case !solved && c.length == noPath:
		return nil
	case !solved:
		return wrongAnswer.because("%s, but the board is unsolvable", howMany(c.length, "move"))
	case c.length == noPath:
		return wrongAnswer.because("called unsolvable, but it takes %s", howMany(len(best), "move"))
	}
	if k.moves {
		if err := replay(start, goal, c.moves); err != nil || k.anyPath {
			return err
		}
	}
	switch {
	case c.length > len(best) && len(best) > 1:
		return wrongAnswer.because("%d moves, but %d are enough", c.length, len(best))
	case c.length != len(best):
		return wrongAnswer.because("%s, but it takes %d", howMany(c.length, "move"), len(best))
	case k.moves && k.firstOnly && string(c.moves) != string(best):
		return wrongAnswer.because("%s is shortest, but %s comes first", c.moves, best)
	}
	return nil
}

func replay(b, goal board, moves path) error {
	for i, letter := range moves {
		m := moveOf(letter)
		if !b.allows(m) {
			return wrongAnswer.because("move %d (%c) leaves the board", i+1, letter)
		}
		b = b.slide(m)
	}
	if b != goal {
		return wrongAnswer.because("after %s the board is %v, not the goal", howMany(len(moves), "move"), b)
	}
	return nil
}

// howMany gives "1 move" or "2 moves".
func howMany(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
