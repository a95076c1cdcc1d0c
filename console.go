package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// Standard streams and named files.

const stdinName = "-"

// A console holds the streams of one run.
type console struct {
	in  io.Reader
	out *bufio.Writer
	err io.Writer
}

func (con console) note(text string) { fmt.Fprintln(con.err, "eight:", text) }

// readFiles calls yield with each case of each file, or of standard input.
func (con console) readFiles(j judge, names []string, yield func(start, goal board) error) error {
	if len(names) == 0 {
		names = []string{stdinName}
	}
	for _, name := range names {
		note := func(text string) { con.note(inFile(name, errors.New(text)).Error()) }
		err := con.readFile(j, name, note, yield)
		if errors.Is(err, fs.ErrNotExist) {
			return diagnoseMissing(name, names, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (con console) readFile(j judge, name string, note func(string), yield func(start, goal board) error) error {
	in, done, err := con.open(name)
	if err != nil {
		return err
	}
	defer done()
	return inFile(name, j.readCases(flushFirst{in, con.out}, note, yield))
}

func (con console) open(name string) (in io.Reader, done func(), err error) {
	if name == stdinName {
		return con.in, func() {}, nil
	}
	file, err := os.Open(name)
	return file, func() { file.Close() }, inFile(name, err)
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

// diagnoseMissing spots an argument that was never meant as a file name.
func diagnoseMissing(name string, names []string, err error) error {
	if name == "help" {
		return usagef("for help, run eight -h")
	}
	if _, found := subcommand(name); found {
		return usagef("%q is a command, and must be the first argument", name)
	}
	for _, text := range []string{name, strings.Join(names, " ")} {
		if b, err := parseBoard(text); err == nil {
			return usagef("arguments are file names; pipe a board in instead: echo %v | eight", b)
		}
	}
	return err
}
