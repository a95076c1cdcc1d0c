// Package input turns text into boards, and says what is wrong with the text.
package input

import (
	"bufio"
	"io"

	"eight/internal/puzzle"
)

// Cases steps through an input, as a bufio.Scanner does.
type Cases struct {
	puzzle.Case
	Number int   // This counts the cases so far.
	Err    error // This is nil unless a fault ended the input.
	read   func() (puzzle.Case, error)
}

// NewCases takes a function that gives one case at each call, and then io.EOF.
func NewCases(read func() (puzzle.Case, error)) *Cases { return &Cases{read: read} }

// Next moves on to the next case, and reports whether there is one.
func (c *Cases) Next() bool {
	var err error
	if c.Case, err = c.read(); err == nil {
		c.Number++
	} else if err != io.EOF {
		c.Err = err
	}
	return err == nil
}

// FlushFirst empties the output buffer before each read. So someone who is
// typing sees every answer at once, while a file is still written in bulk.
type FlushFirst struct {
	In  io.Reader
	Out *bufio.Writer
}

func (f FlushFirst) Read(p []byte) (int, error) {
	if err := f.Out.Flush(); err != nil {
		return 0, err
	}
	return f.In.Read(p)
}
