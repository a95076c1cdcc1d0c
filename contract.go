package main

import (
	"bufio"
	"io"
	"strconv"
)

// A contract says what a judge asks for and how it wants the answers written.
type contract struct {
	goal     board
	pairs    bool   // each start is followed by its own goal
	ties     order  // which shortest path to print
	numbered bool   // an answer opens with "Case i: "
	length   bool   // print the number of moves
	moves    bool   // print the moves, on the next line if after the length
	noLength string // stands for the length of an unsolvable board
	spaced   bool   // a blank line parts the answers
}

// noMoves stands for the moves of an unsolvable board.
const noMoves = "unsolvable"

// readCases calls yield with each start and goal in the input.
func (c *contract) readCases(in io.Reader, note func(string), yield func(start, goal board) error) error {
	if !c.pairs {
		return readBoards(in, 1, note, func(start board) error { return yield(start, c.goal) })
	}
	var waiting board
	return readBoards(in, 2, note, func(b board) error {
		start := waiting
		if start == 0 {
			waiting = b
			return nil
		}
		waiting = 0
		return yield(start, b)
	})
}

// label opens the answer to a case, counted from one.
func (c *contract) label(number int) string {
	if !c.numbered {
		return ""
	}
	return "Case " + strconv.Itoa(number) + ": "
}

// answerer returns a function that solves and prints one case after another.
func (c *contract) answerer(out io.Writer) func(start, goal board) error {
	solver := newSolver(c.ties)
	number := 0
	var text []byte
	return func(start, goal board) error {
		number++
		moves, solved := solver.solve(start, goal)
		text = c.appendAnswer(text[:0], number, moves, solved)
		_, err := out.Write(text)
		return err
	}
}

func (c *contract) appendAnswer(text []byte, number int, moves path, solved bool) []byte {
	if c.spaced && number > 1 {
		text = append(text, '\n')
	}
	text = append(text, c.label(number)...)
	if c.length {
		length := c.noLength
		if solved {
			length = strconv.Itoa(len(moves))
		}
		text = append(append(text, length...), '\n')
	}
	if c.moves {
		if !solved {
			text = append(text, noMoves...)
		}
		text = append(append(text, moves...), '\n')
	}
	return text
}

// flushFirst empties the output buffer before each read, so that someone who
// is typing sees every answer at once, while a file is still written in bulk.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
