package input

import (
	"fmt"
	"io"
	"strconv"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A Reader turns lines into cases, each as soon as its last line has ended.
type Reader struct {
	format judge.Input
	lines  *Lines
	note   func(string)

	line line // This is the latest line.
	used int  // This many of its cells are in boards already.

	header       string // This tells how a number on the first line was read.
	headerIsCell bool   // That number was read as one cell. If that was wrong, every board is shifted.

	inOpening    bool // No case has been read, so titles, a size, a count or the goal may still come.
	count, cases int
	wordsNoted   bool
}

const noCount = -1

func NewReader(format judge.Input, in io.Reader, note func(string)) *Reader {
	return &Reader{format: format, lines: NewLines(in), note: note, inOpening: true, count: noCount}
}

// Next gives one case at each call, and then io.EOF.
func (r *Reader) Next() (c puzzle.Case, err error) {
	var start draft
	err = r.fill(&start)
	for err == nil && r.inOpening && r.restatesGoal(&start) {
		r.noteRestatedGoal(&start)
		start = draft{}
		err = r.fill(&start)
	}
	r.inOpening = false
	// A lone 3 above a single board gives its size, and is no count.
	isSize := r.count == puzzle.Side && r.cases == 1 && !r.format.Counted
	switch {
	case err == io.EOF && r.cases == 0 && r.count != 0:
		return c, r.fault(r.lines.Number+1, "the input ends with no board; # and // start a comment")
	case err == io.EOF && r.cases < r.count && !isSize:
		cause := fmt.Sprintf("the count is %d, but the input ends after case %d", r.count, r.cases)
		return c, r.fault(r.lines.Number, cause+r.sizeHint())
	case err != nil:
		return c, err
	case r.goalMark(&start) != "":
		return c, r.misplacedGoal(&start)
	case r.cases == r.count && r.count > 0 && !r.format.Pairs:
		return c, r.fault(start.firstLine, fmt.Sprintf("more boards than the count of %d; %s", r.count, pairsAdvice))
	case r.cases == r.count:
		return c, r.fault(start.firstLine, fmt.Sprintf("more cases than the count of %d", r.count))
	}
	goal := draft{board: r.format.Goal}
	if r.format.Pairs {
		goal = draft{}
		if err = r.fill(&goal); err == io.EOF {
			return c, r.fault(start.firstLine, "this start has no goal after it")
		}
	}
	r.cases++
	return puzzle.Case{Start: start.board, Goal: goal.board}, err
}

// fault mentions the header for as long as it may have been misread.
func (r *Reader) fault(line int, cause string) error {
	if r.cases == 0 || r.headerIsCell {
		cause += r.header
	}
	return fmt.Errorf("line %d: %s", line, cause)
}

// fill reads the next board.
func (r *Reader) fill(d *draft) (err error) {
	if r.inOpening && r.count == noCount && r.used == len(r.line.cells) {
		err = r.readHeader(d)
	}
	for err == nil && d.filled < puzzle.CellCount {
		if r.used >= len(r.line.cells) {
			err = r.nextLine(d)
		} else if cause := r.takeCells(d); cause != nil {
			err = r.fault(r.lines.Number, cause.Error())
		}
	}
	if err == io.EOF && d.filled > 0 {
		cause := fmt.Sprintf("a board has 9 cells, not %d", d.filled)
		return r.fault(d.firstLine, cause+d.show(nil)+r.hint(d, nil))
	}
	r.line.ignored.rows = latestRows{} // Rows on both sides of a board cannot belong together.
	return err
}

// readHeader skips a size such as 3x3, and then takes a lone number as the count of
// cases. But the number is read as cells if no digit repeats, and it either has eight
// digits or is as long as the next line.
func (r *Reader) readHeader(d *draft) error {
	err := r.nextLine(d)
	if size := string(r.line.cells); err == nil && (size == "3x3" || size == "33" && r.line.tokens == 2) {
		err = r.nextLine(d)
	}
	if err != nil || !r.line.isNumber() || len(r.line.cells) >= puzzle.CellCount {
		return err
	}
	number := r.lines.Number
	aboveNumber := d.last
	cells := append([]byte(nil), r.line.cells...)
	canBeCells := different(cells) == len(cells) && r.line.twoDigits == nil && !r.format.CountForced
	if err = r.nextLine(d); err != nil && err != io.EOF {
		return err
	}
	sameShape := err == nil && r.line.tokens == 1 && len(r.line.cells) == len(cells)
	if canBeCells && (sameShape || len(cells) == puzzle.CellCount-1) {
		d.place(cells, number)
		d.last = aboveNumber // What came after the number stands inside the board.
		r.headerIsCell = len(cells) == 1
		r.header = fmt.Sprintf(" (line %d was read as cells; %s)", number, headerHint)
	} else {
		r.count, _ = strconv.Atoi(string(cells))
		r.header = fmt.Sprintf(" (line %d was read as a count)", number)
	}
	return err
}

// nextLine moves on to the next line that has cells.
func (r *Reader) nextLine(d *draft) error {
	for {
		text, err := r.lines.Next()
		if err != nil {
			return err
		}
		if len(text) == 0 {
			continue
		}
		if err = r.line.parse(text, r.format.Blank, r.isAboveBoards(d)); err != nil {
			return r.fault(r.lines.Number, err.Error())
		}
		r.used = 0
		if !r.line.isPlain() {
			err = r.takeOtherText(d, text)
		}
		if err != nil || len(r.line.cells) > 0 {
			return err
		}
	}
}

func (r *Reader) isAboveBoards(d *draft) bool { return r.inOpening && d.filled == 0 }

// takeOtherText looks at what a line has beside its cells: a //, words or a comment.
func (r *Reader) takeOtherText(d *draft, text []byte) error {
	if len(r.line.cells) > puzzle.CellCount && r.line.hasBoardAfterSlashes(text, r.format.Blank, r.isAboveBoards(d)) {
		return r.fault(r.lines.Number, "the text after // may be a comment or a board; start a comment with #, or remove the //")
	}
	if r.line.hasWords && len(r.line.cells) == 0 {
		if d.filled > 0 {
			cause := fmt.Sprintf("the words %.40q stand inside a board", text)
			return r.fault(r.lines.Number, cause+d.show(nil)+r.hint(d, nil))
		}
		r.takeGoalMark(d, 0)
	}
	if r.line.comment != nil {
		r.takeComment(d)
	}
	if r.line.hasWords && !r.wordsNoted {
		r.noteWords()
	}
	return nil
}

func (r *Reader) noteWords() {
	text := fmt.Sprintf("line %d: words are ignored, here and below", r.lines.Number)
	if !r.format.Pairs {
		text += "; if a board is a goal, use -pairs or -goal"
	}
	r.note(text)
	r.wordsNoted = true
}

// takeCells moves cells from the line to the board. A line may hold several whole
// boards, but not a part of the next one.
func (r *Reader) takeCells(d *draft) error {
	const n = puzzle.CellCount
	cells := r.line.cells[r.used:]
	switch total := d.filled + len(cells); {
	case r.line.twoDigits != nil:
		return fmt.Errorf("%q is not a tile; a board is 3x3, with tiles 1 to 8%s", r.line.twoDigits, r.hint(d, cells))
	case total > n && d.filled > 0:
		guess := r.hint(d, nil)
		if d.mayBeSideBySide(cells) {
			guess = sideBySideHint
		}
		return fmt.Errorf("%d cells since line %d, but a board has 9%s", total, d.firstLine, d.show(cells)+guess)
	case total > n && total%n != 0:
		return fmt.Errorf("a board has 9 cells, not %d%s", total, d.show(cells)+r.hint(d, cells))
	case total > n:
		cells = cells[:n]
	case d.filled == n-1 && cells[0] == '0' && d.lineCount < n-1:
		return fmt.Errorf("this lone 0 may be an end mark, and not a ninth cell%s", d.show(cells)+r.hint(d, nil))
	}
	if r.line.hasWords {
		r.takeGoalMark(d, r.used/n)
	}
	r.used += len(cells)
	return d.place(cells, r.lines.Number)
}
