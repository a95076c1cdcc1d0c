package gen

import (
	"bufio"
	"bytes"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A Batch is the cases of one input file, and so of one run of a solver.
type Batch []puzzle.Case

// Input gives the file as the judge would write it.
func (b Batch) Input(c *judge.Contract) []byte {
	text := c.Head(len(b))
	for _, next := range b {
		text = c.AppendCase(text, next)
	}
	return text
}

// Answers gives a right output for that file.
func (b Batch) Answers(c *judge.Contract, solve puzzle.Solver) []byte {
	var text bytes.Buffer
	out := bufio.NewWriter(&text)
	for i, next := range b {
		c.WriteAnswer(out, i+1, solve(next))
	}
	out.Flush()
	return text.Bytes()
}

// Chunks cuts a list into parts of one size. The last may be shorter.
func Chunks[List ~[]T, T any](list List, size int) (parts []List) {
	for ; len(list) > size; list = list[size:] {
		parts = append(parts, list[:size])
	}
	return append(parts, list)
}
