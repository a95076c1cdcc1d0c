// Package judge describes each online judge: how it writes boards, how it wants
// the answers, and which answers it accepts.
package judge

import (
	"bufio"
	"strconv"

	"eight/internal/puzzle"
)

// Input is what a reader must know about a judge's files.
type Input struct {
	Goal        puzzle.Board
	Pairs       bool // Each start is followed by its own goal.
	Counted     bool // The judge writes the number of cases first.
	CountForced bool // A number on the first line is never read as cells.
	Blank       rune
}

// Output is how a judge wants the answers.
type Output struct {
	Order    puzzle.Order // Of several shortest paths, the first in this order is printed.
	Numbered bool         // An answer opens with "Case i: ".
	Length   bool         // The number of moves is printed.
	Moves    bool         // The moves are printed, on a line of their own.
	Spaced   bool         // An empty line stands between two answers.
	NoLength string       // This replaces the length of an unsolvable board.
	NoMoves  string       // This replaces the moves of an unsolvable board.
}

// Label opens the answer to a case, counted from 1.
func (o *Output) Label(number int) string {
	if !o.Numbered {
		return ""
	}
	return "Case " + strconv.Itoa(number) + ": "
}

// WriteAnswer leaves errors to the next Flush, which reports them.
func (o *Output) WriteAnswer(out *bufio.Writer, number int, a puzzle.Answer) {
	if o.Spaced && number > 1 {
		out.WriteByte('\n')
	}
	if o.Numbered {
		out.WriteString(o.Label(number))
	}
	if o.Length {
		length := o.NoLength
		if a.Solved {
			length = strconv.Itoa(len(a.Moves))
		}
		out.WriteString(length)
		out.WriteByte('\n')
	}
	if o.Moves {
		if a.Solved {
			out.Write(a.Moves)
		} else {
			out.WriteString(o.NoMoves)
		}
		out.WriteByte('\n')
	}
}
