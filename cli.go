package main

import (
	"errors"
	"flag"
	"io"
	"strings"
)

// Arguments to file names and a judge.

// parse returns the file names, which may stand before flags as well as after.
func parse(flags *flag.FlagSet, args []string) (files []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(files, rest...), nil
		}
		files, args = append(files, rest[0]), rest[1:]
	}
}

// given reports whether a flag was on the command line.
func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// contractFlags adds the flags that all commands share. The function that it
// returns gives the judge that they describe, once they are parsed.
func contractFlags(flags *flag.FlagSet) func() (judge, error) {
	name := flags.String("judge", defaultJudge, "follow the contract of the judge with this `name`")
	goal := flags.String("goal", "", "solve towards this `board`, not the judge's goal (mostly 12345678x)")
	pairs := flags.Bool("pairs", false, "each case is a start and then its goal")
	length := flags.Bool("length", false, "an answer is the number of moves, or -1")
	return func() (judge, error) {
		j, err := judgeNamed(*name)
		if err != nil {
			return j, err
		}
		if given(flags, "judge") {
			j.chosenBy += " -judge " + *name
		}
		if *pairs {
			j.pairs, j.goal = true, standardGoal
			j.chosenBy += " -pairs"
		}
		if *length {
			j.length, j.moves = true, false
			j.chosenBy += " -length"
		}
		if given(flags, "goal") {
			if j.pairs {
				return j, usagef("-goal does not apply where each case has its own goal")
			}
			if j.goal, err = parseBoard(*goal); err != nil {
				return j, usagef("-goal %q: %s", *goal, strings.TrimPrefix(err.Error(), "line 1: "))
			}
			j.chosenBy += " -goal " + j.goal.String()
		}
		return j, nil
	}
}

// parseBoard reads an argument that holds one board, in any form that a file may.
func parseBoard(text string) (only board, err error) {
	var r row
	if r.scan(1, []byte(text)); r.stray != nil || len(r.cells) != cellCount {
		return 0, errors.New("a board is 9 cells, such as 1238x4765")
	}
	err = readBoards(strings.NewReader(text), 1, func(string) {}, func(b board) error {
		only = b
		return nil
	})
	return only, err
}
