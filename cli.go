package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds what all commands share: flags, files and exit codes.

// streams holds the standard input, output and error of one run.
type streams struct {
	in  io.Reader
	out *bufio.Writer
	err io.Writer
}

func (std streams) note(text string) { fmt.Fprintln(std.err, "eight:", text) }

// flush writes out the last answers, and returns the error that ends the run.
func (std streams) flush(err error) error {
	if failed := std.out.Flush(); failed != nil || err == flag.ErrHelp {
		return failed
	}
	return err
}

// finish reports a command's error, if any, and returns the exit code.
func (std streams) finish(err error) int {
	if err = std.flush(err); err == nil {
		return 0
	}
	std.note(err.Error())
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// A usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// howMany gives "1 move" or "2 moves".
func howMany(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// A flagSet holds the flags that describe a contract. A command adds its own.
type flagSet struct {
	*flag.FlagSet
	help                           string
	judge, goal, blank, impossible string
	pairs, length, count           bool
}

func newFlags(help string) *flagSet {
	f := &flagSet{FlagSet: flag.NewFlagSet("eight", flag.ContinueOnError), help: help}
	f.SetOutput(io.Discard)
	f.StringVar(&f.judge, "judge", "", "follow the judge with this `name`; the other flags adjust it")
	f.StringVar(&f.goal, "goal", "", "solve towards this `board`, not the judge's goal (mostly 12345678x)")
	f.StringVar(&f.blank, "blank", "", "this `character` is the blank")
	f.StringVar(&f.impossible, "impossible", "", "the answer to an unsolvable board is this `word`")
	f.BoolVar(&f.pairs, "pairs", false, "each case is a start and then its goal")
	f.BoolVar(&f.length, "length", false, "an answer is the number of moves, or -1")
	f.BoolVar(&f.count, "count", false, "the input opens with the number of cases")
	return f
}

// parse returns the contract and the arguments that are not flags. Those may
// stand before flags as well as after. For -h it prints the help.
func (f *flagSet) parse(args []string, std streams) (c *contract, operands []string, err error) {
	for {
		if err := f.Parse(args); err == flag.ErrHelp {
			fmt.Fprintf(std.out, "%s\nFlags:\n", f.help)
			f.SetOutput(std.out)
			f.PrintDefaults()
			fmt.Fprintf(std.out, "\nJudges:\n  %s\n", strings.Join(judgeNames(), "\n  "))
			return nil, nil, err
		} else if err != nil {
			return nil, nil, usagef("%q; -h lists the flags", err) // It is quoted because it repeats what was typed.
		}
		rest := f.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			c, err = f.contract()
			return c, append(operands, rest...), err
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

// given reports whether a flag was on the command line.
func (f *flagSet) given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

func (f *flagSet) contract() (c *contract, err error) {
	c = contract{}.withDefaults()
	if f.given("judge") {
		if c = judgeNamed(f.judge); c == nil {
			return nil, usagef("unknown judge %q; choose from %s", f.judge, strings.Join(judgeNames(), " "))
		}
	}
	if f.pairs {
		c.pairs, c.goal = true, standardGoal
	}
	if f.length {
		c.length, c.moves = true, false
	}
	if f.count {
		c.counted, c.countForced = true, true
		if c.maxCases <= 1 {
			c.maxCases = noLimit
		}
	}
	if f.given("blank") {
		c.blank, _ = utf8.DecodeRuneInString(f.blank)
		if string(c.blank) != f.blank || !unicode.IsPrint(c.blank) || strings.ContainsRune("12345678 \ufffd", c.blank) {
			return nil, usagef("-blank %q: give one visible character that is not a tile", f.blank)
		}
	}
	if f.given("impossible") {
		if strings.TrimSpace(f.impossible) == "" || strings.ContainsAny(f.impossible, "\r\n") {
			return nil, usagef("-impossible %q: give one line of text", f.impossible)
		}
		c.noLength, c.noMoves = f.impossible, f.impossible
	}
	if f.given("goal") {
		if c.pairs {
			return nil, usagef("-goal does not apply where each case has its own goal")
		}
		if c.goal, err = parseBoard(f.goal, c.blank); err != nil {
			return nil, usagef("-goal %q: %s", f.goal, strings.TrimPrefix(err.Error(), "line 1: "))
		}
	}
	return c, nil
}

// parseBoard reads an argument that holds one board, in any form that a file may.
func parseBoard(text string, blankName rune) (board, error) {
	r := newReader(&contract{blank: blankName}, strings.NewReader(strings.Join(strings.Fields(text), " ")), nil)
	r.firstLine = 1 // Only the first line can be a count, and this text is not one.
	b, err := r.nextBoard()
	if err == io.EOF || err == nil && len(r.cells) > 0 {
		return 0, errors.New("a board is 9 cells, such as 1238x4765")
	}
	return b, err
}

const stdinName = "-"

func (std streams) open(name string) (io.ReadCloser, error) {
	if name == stdinName {
		return io.NopCloser(std.in), nil
	}
	file, err := os.Open(name)
	return file, inFile(name, err)
}

// inFile puts a file's name, quoted, before an error that arose in it.
func inFile(name string, err error) error {
	if err == nil || name == stdinName {
		return err
	}
	return fmt.Errorf("%q: %w", name, withoutPath(err))
}

// withoutPath drops the unquoted name that package os puts in its errors.
func withoutPath(err error) error {
	if e, ok := err.(*fs.PathError); ok {
		return e.Err
	}
	return err
}

// fileCases gives the cases of one file after another.
type fileCases struct {
	contract *contract
	std      streams
	names    []string // The first of these is the file being read.
	file     io.ReadCloser
	reader   *reader
}

func newFileCases(c *contract, names []string, std streams) *fileCases {
	if len(names) == 0 {
		names = []string{stdinName}
	}
	return &fileCases{contract: c, std: std, names: names}
}

func (f *fileCases) next() (start, goal board, err error) {
	for ; len(f.names) > 0; f.names, f.reader = f.names[1:], nil {
		name := f.names[0]
		if f.reader == nil {
			if f.file, err = f.std.open(name); err != nil {
				return 0, 0, f.explainMissing(err)
			}
			note := func(text string) { f.std.note(inFile(name, errors.New(text)).Error()) }
			f.reader = newReader(f.contract, flushFirst{f.file, f.std.out}, note)
		}
		if start, goal, err = f.reader.next(); err != nil {
			f.file.Close()
		}
		if err != io.EOF {
			return start, goal, inFile(name, err)
		}
	}
	return 0, 0, io.EOF
}

// explainMissing spots an argument that was never meant as a file name.
func (f *fileCases) explainMissing(err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch name := f.names[0]; name {
	case "help":
		return usagef("for help, run eight -h")
	case "bundle", "check", "stress", "gen", "explain":
		return usagef("%q is a command, and must be the first argument", name)
	}
	for _, text := range []string{f.names[0], strings.Join(f.names, " ")} {
		if b, err := parseBoard(text, f.contract.blank); err == nil {
			return usagef("arguments are file names; pipe a board in instead: echo %s | eight", compactForm(b))
		}
	}
	return err
}
