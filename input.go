package main

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
)

// Rows to boards, and what is wrong with them. Cells fill a board in reading
// order, and a line that completes one board may not leave another half begun.

// A reader hands on each board of one input as soon as it is sure of it.
type reader struct {
	lines *lineScanner
	note  func(string)
	yield func(board) error

	perCase int    // boards in a case
	count   int    // cases promised by the first line, or noCount
	header  string // how a first line that could go either way was read
	boards  int    // yielded so far

	draft     draft
	held      board // complete, but perhaps with cells of the next board
	firstLine int   // of the latest board; zero above the first
}

const noCount = -1

// A draft is a board being filled.
type draft struct {
	board    board
	filled   int
	used     uint // bit t is set once tile t is placed
	rows     int  // lines of exactly three cells
	rowLines [side]int
}

// readBoards calls yield for each board, and note for each title skipped.
func readBoards(in io.Reader, perCase int, note func(string), yield func(board) error) error {
	r := reader{lines: newLineScanner(in), note: note, yield: yield, perCase: perCase, count: noCount}
	err := r.readRows()
	if err == io.EOF {
		err = r.finish()
	}
	if err != nil && r.boards == 0 && r.header != "" {
		return fmt.Errorf("%v (%s)", err, r.header)
	}
	return err
}

func (r *reader) readRows() error {
	var current row
	err := r.nextRow(&current)
	if err == nil && current.isNumber() {
		first := current
		first.number, current = nil, row{}
		err = r.nextRow(&current)
		if first.isCount(&current) {
			r.count, _ = strconv.Atoi(string(first.cells))
			r.header = fmt.Sprintf("line %d was read as a count", first.line)
		} else {
			r.header = fmt.Sprintf("line %d was read as cells, not as a count", first.line)
			if err := r.add(&first); err != nil {
				return err
			}
		}
	}
	for ; err == nil; err = r.nextRow(&current) {
		if err := r.add(&current); err != nil {
			return err
		}
	}
	return err
}

// nextRow scans the next line that has cells.
func (r *reader) nextRow(into *row) error {
	for {
		text, err := r.lines.next()
		if err != nil {
			return err
		}
		into.scan(r.lines.number, text)
		switch {
		case into.stray != nil && r.firstLine == 0 && into.isTitle(text):
			r.note(fmt.Sprintf("line %d: skipped the title %.40q", into.line, text))
		case into.stray != nil:
			return faultAt(into.line, "%q is not a tile, a blank or a separator", into.stray)
		case len(into.cells) > 0:
			return nil
		}
	}
}

// add checks a row as a whole, then places its cells.
func (r *reader) add(row *row) error {
	d := &r.draft
	if d.filled == 0 {
		r.firstLine = row.line
	}
	if row.number != nil {
		return faultAt(row.line, "%q is not a tile; a board is 3x3, with tiles 1 to 8", row.number)
	}
	total := d.filled + len(row.cells)
	if total > cellCount && (d.filled > 0 || total%cellCount != 0) {
		return r.wrongSize(row.line, total)
	}
	if len(row.cells) == side {
		d.rowLines[d.rows] = row.line
		d.rows++
	}
	for _, name := range row.cells {
		t := tile(tileOf[name])
		if d.used&(1<<t) != 0 {
			if t == blank {
				return faultAt(row.line, "the blank appears twice, the second time as %q", string(name))
			}
			return faultAt(row.line, "tile %d appears twice", t)
		}
		d.board, d.used = d.board.with(cell(d.filled), t), d.used|1<<t
		if d.filled++; d.filled == cellCount {
			if err := r.complete(row.line); err != nil {
				return err
			}
		}
	}
	return nil
}

// complete yields the draft. A board on one line or in three evenly spaced
// rows is sure. Any other may have borrowed cells, so if more cells have
// already arrived it is held until they too make a board.
func (r *reader) complete(line int) error {
	d := &r.draft
	sure := line == r.firstLine || d.rows == side && d.rowLines[1]-d.rowLines[0] == d.rowLines[2]-d.rowLines[1]
	if err := r.release(); err != nil {
		return err
	}
	r.held, *d = d.board, draft{}
	if !sure && bytes.ContainsAny(r.lines.ahead, "12345678") {
		return nil
	}
	return r.release()
}

func (r *reader) release() error {
	b := r.held
	if b == 0 {
		return nil
	}
	if r.boards == r.count*r.perCase {
		return faultAt(r.firstLine, "more cases than the count of %d", r.count)
	}
	r.held = 0
	r.boards++
	return r.yield(b)
}

// finish checks what the end of the input leaves undone.
func (r *reader) finish() error {
	if r.draft.filled > 0 {
		return r.wrongSize(r.firstLine, r.draft.filled)
	}
	if err := r.release(); err != nil {
		return err
	}
	cases := r.boards / r.perCase
	isSize := r.count == side && r.boards == 1 // Princeton's files open with the width
	switch {
	case r.boards == 0:
		return faultAt(r.lines.number+1, "the input ends with no board")
	case r.boards%r.perCase != 0:
		return faultAt(r.firstLine, "this start has no goal after it")
	case cases < r.count && !isSize:
		return faultAt(r.lines.number, "the count is %d, but the input ends after case %d", r.count, cases)
	}
	return nil
}

func (r *reader) wrongSize(line, cells int) error {
	if line > r.firstLine {
		return faultAt(line, "%d cells since line %d, but a board has 9", cells, r.firstLine)
	}
	return faultAt(line, "a board has 9 cells, not %d", cells)
}
