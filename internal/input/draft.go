package input

import (
	"errors"
	"fmt"
	"strings"

	"eight/internal/puzzle"
)

// A draft is a board that is being read.
type draft struct {
	board     puzzle.Board
	cells     [puzzle.CellCount]byte // These are the cells as they were read, for messages.
	filled    int
	seen      uint // Bit t is set once tile t is on the board.
	lineCount int
	firstLine int

	firstMark string // These are the first words, if any, that mark the board as a goal.
	last      lastMarks
}

// lastMarks holds the last words before a board's first cell, and the last # comment above
// or beside the board. Each is empty unless it marks the board as a goal.
type lastMarks struct{ words, comment string }

// place adds the cells of one line, unless a tile is on the board already.
func (d *draft) place(cells []byte, line int) error {
	d.lineCount++
	if d.filled == 0 {
		d.firstLine = line
	}
	board, seen := d.board, d.seen // The loop is quicker on copies.
	for i, name := range cells {
		t := puzzle.Tile(tileOf[name] % 16) // The % 16 only lets the compiler leave out a test in each shift.
		if seen&(1<<t) != 0 {
			return d.repeats(t, cells, line)
		}
		board = board.With(puzzle.Cell(d.filled+i), t)
		seen |= 1 << t
	}
	d.board, d.seen = board, seen
	d.filled += copy(d.cells[d.filled:], cells)
	return nil
}

func (d *draft) repeats(t puzzle.Tile, more []byte, line int) error {
	where := ""
	if d.firstLine != line {
		where = fmt.Sprintf(" in the board that began on line %d", d.firstLine)
	}
	cause := fmt.Sprintf("tile %d appears twice%s%s", t, where, d.show(more))
	if t == puzzle.Blank {
		cause = fmt.Sprintf("the blank appears twice%s%s; 0, 9, _, ., * and any letter are blanks", where, d.show(more))
	}
	if d.mayBeSideBySide(more) {
		cause += sideBySideHint
	}
	return errors.New(cause)
}

// show lists the draft's cells and some more, so that a message says what the reader saw.
func (d *draft) show(more []byte) string {
	const mostShown = 40
	cells := strings.TrimSpace(string(d.cells[:d.filled]) + " " + string(more))
	if len(cells) > mostShown {
		cells = cells[:mostShown] + "..."
	}
	return "; the cells read are " + cells
}
