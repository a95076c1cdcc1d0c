// Eight solves the 8-puzzle. For each board that it reads, it prints a
// shortest string of the blank's moves, or "unsolvable".
//
// Text becomes boards in input.go. Parity rejects half of them in solvable.go,
// and astar.go searches the rest over an array keyed by the ranks of cantor.go.
// This file is the command line; "eight -h" lists the other commands.
//
//	$ echo "2 3 4 1 5 x 7 6 8" | eight
//	ullddrurdllurdruldr
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// A command is one way to call the program.
type command struct {
	help   string
	setup  func(*flag.FlagSet) action // adds the command's own flags
	report func(error, console) int   // returns the exit code
}

// An action is the work of a command, once its flags are parsed.
type action func(j judge, files []string, con console) error

func subcommand(name string) (command, bool) {
	switch name {
	case "bundle":
		return command{bundleHelp, bundleSetup, report}, true
	case "check":
		return command{checkHelp, checkSetup, reportVerdict}, true
	case "gen":
		return command{genHelp, genSetup, report}, true
	case "explain":
		return command{explainHelp, explainSetup, report}, true
	}
	return command{}, false
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	cmd := command{solveHelp, solveSetup, report}
	if len(args) > 0 {
		if sub, found := subcommand(args[0]); found {
			cmd, args = sub, args[1:]
		}
	}
	con := console{stdin, bufio.NewWriterSize(stdout, bufferSize), stderr}
	err := cmd.run(args, con)
	if failed := con.out.Flush(); failed != nil {
		err = failed
	}
	if err != nil {
		return cmd.report(err, con)
	}
	return 0
}

func (cmd command) run(args []string, con console) error {
	flags := flag.NewFlagSet("eight", flag.ContinueOnError)
	chooseJudge, act := contractFlags(flags), cmd.setup(flags)
	files, err := parse(flags, args)
	if err == flag.ErrHelp {
		fmt.Fprintf(con.out, "%s\nFlags:\n", cmd.help)
		flags.SetOutput(con.out)
		flags.PrintDefaults()
		fmt.Fprintf(con.out, "\nJudges:\n  %s\n", strings.Join(judgeNames(), "\n  "))
		return nil
	}
	if err != nil {
		return usagef("%q; -h lists the flags", err) // quoted, as it repeats what was typed
	}
	j, err := chooseJudge()
	if err != nil {
		return err
	}
	return act(j, files, con)
}

// A usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func report(err error, con console) int {
	con.note(err.Error())
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

const solveHelp = `Usage: eight [FLAGS] [FILE...]

Prints a shortest string of the blank's moves (u, d, l, r) for each board in
the files or on standard input, or "unsolvable".

Example:
  echo "2 3 4 1 5 x 7 6 8" | eight

Other commands, each with its own -h:
  eight bundle    print one Go file to submit to a judge
  eight check     judge any solver's answers
  eight gen       make test data
  eight explain   show the parity, the steps and the cost of five searches
`

func solveSetup(*flag.FlagSet) action {
	return func(j judge, files []string, con console) error {
		return con.readFiles(j, files, j.answerer(con.out))
	}
}
