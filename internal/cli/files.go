package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// Streams holds the standard input, output and error of one run.
type Streams struct {
	In  io.Reader
	Out *bufio.Writer
	Err io.Writer

	IsCommand func(word string) bool // With this, a command typed in a file's place gets a hint.
}

func NewStreams(stdin io.Reader, stdout, stderr io.Writer) Streams {
	return Streams{In: stdin, Out: bufio.NewWriterSize(stdout, input.BufferSize), Err: stderr}
}

// StdinName stands for standard input in place of a file's name.
const StdinName = "-"

func (std Streams) Open(name string) (io.ReadCloser, error) {
	if name == StdinName {
		return io.NopCloser(std.In), nil
	}
	file, err := os.Open(name)
	return file, inFile(name, err)
}

// inFile puts a file's name, quoted, before an error that arose in it.
func inFile(name string, err error) error {
	if err == nil || name == StdinName {
		return err
	}
	return fmt.Errorf("%q: %w", name, WithoutPath(err))
}

// WithoutPath drops the unquoted name that package os puts in its errors.
func WithoutPath(err error) error {
	if e, ok := err.(*fs.PathError); ok {
		return e.Err
	}
	return err
}

// Cases gives the cases of one file after another, or those of standard input.
func (std Streams) Cases(format judge.Input, names []string) *input.Cases {
	if len(names) == 0 {
		names = []string{StdinName}
	}
	files := &fileList{format: format, std: std, names: names}
	return input.NewCases(files.next)
}

type fileList struct {
	format judge.Input
	std    Streams
	names  []string // The first of these is the file being read.
	file   io.ReadCloser
	reader *input.Reader
}

func (f *fileList) next() (c puzzle.Case, err error) {
	for ; len(f.names) > 0; f.names = f.names[1:] {
		name := f.names[0]
		if f.reader == nil {
			if f.file, err = f.std.Open(name); err != nil {
				return c, f.explainMissing(err)
			}
			note := func(text string) { f.std.Note(inFile(name, errors.New(text)).Error()) }
			f.reader = input.NewReader(f.format, input.FlushFirst{In: f.file, Out: f.std.Out}, note)
		}
		if c, err = f.reader.Next(); err == nil {
			return c, nil
		}
		f.file.Close()
		f.reader = nil
		if err != io.EOF {
			return c, inFile(name, err)
		}
	}
	return c, io.EOF
}

// explainMissing spots an argument that was never meant as a file name.
func (f *fileList) explainMissing(err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch name := f.names[0]; {
	case name == "help":
		return Usagef("for help, run eight -h")
	case f.std.IsCommand(name):
		return Usagef("%q is a command, and must be the first argument", name)
	}
	for _, text := range []string{f.names[0], strings.Join(f.names, " ")} {
		if b, err := input.ParseBoard(text, f.format.Blank); err == nil {
			return Usagef("arguments are file names; pipe a board in instead: echo %v | eight", b)
		}
	}
	return err
}
