package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A Reader turns text into cases, each as soon as its last line has ended.
// A line that may hold a board is either read or refused, never passed over.
type Reader struct {
	judge.Input
	lines *Lines
	note  func(string) // Only the first heading gets a note.

	line      scannedLine // This is the latest line that has cells.
	lineHeld  bool        // That line was read ahead and is still to be used.
	cells     []byte      // These are read but not yet part of a whole board.
	buffer    []byte      // The cells are stored here, to reuse the memory.
	firstLine int         // The latest board starts here; 0 means none yet.
	lineCount int         // This many lines have given cells to that board.
	goalLine  int         // This line marks the coming board as a goal.
	header    string      // This tells how a number on the first line was read.

	count, cases, boards int
}

const noCount = -1

func NewReader(format judge.Input, in io.Reader, note func(string)) *Reader {
	return &Reader{Input: format, lines: NewLines(in), note: note, count: noCount}
}

// Next gives one case at each call, and then io.EOF.
func (r *Reader) Next() (c puzzle.Case, err error) {
	r.goalLine = 0
	c.Start, err = r.nextBoard()
	isSize := r.count == puzzle.Side && r.cases == 1 && !r.Counted
	switch {
	case err == io.EOF && r.cases == 0 && r.count != 0:
		return c, r.fault(r.lines.Number+1, "the input ends with no board")
	case err == io.EOF && r.cases < r.count && !isSize:
		return c, r.fault(r.lines.Number, "the count is %d, but the input ends after case %d", r.count, r.cases)
	case err != nil:
		return c, err
	case r.goalLine != 0 && r.boards == 1 && c.Start == r.Goal && !r.Pairs:
		return r.Next() // The input only restates the goal in force.
	case r.goalLine != 0:
		return c, r.fault(r.goalLine, "a goal stands where a start is due; "+
			"use -pairs if each start is followed by its goal, or give one goal with -goal")
	case r.cases == r.count:
		return c, r.fault(r.firstLine, "more cases than the count of %d", r.count)
	}
	if c.Goal = r.Goal; r.Pairs {
		if c.Goal, err = r.nextBoard(); err == io.EOF {
			return c, r.fault(r.firstLine, "this start has no goal after it")
		}
	}
	r.cases++
	return c, err
}

// fault mentions the header until a case has shown that it was read rightly.
func (r *Reader) fault(line int, format string, args ...interface{}) error {
	if r.cases == 0 {
		format += r.header
	}
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func hasBlank(cells []byte) bool { return bytes.ContainsAny(cells, "09x") }

// blankHint is for cells that may be a board whose blank was not recognised.
func blankHint(cells []byte) string {
	if hasBlank(cells) {
		return ""
	}
	return "; if another character is the blank, name it with -blank"
}

func (r *Reader) nextBoard() (puzzle.Board, error) {
	for {
		b, repeated := arrange(r.cells)
		switch {
		case repeated == 1<<puzzle.Blank:
			return 0, r.fault(r.lines.Number, "the blank appears twice; 0, 9, _, ., * and any letter are blanks")
		case repeated != 0 && len(r.cells) < puzzle.CellCount: // The blank may still come.
			return 0, r.fault(r.lines.Number, "tile %d appears twice", bits.Len(repeated)-1)
		case repeated != 0:
			return 0, r.fault(r.lines.Number, "tile %d appears twice%s", bits.Len(repeated)-1, blankHint(r.cells))
		case len(r.cells) >= puzzle.CellCount:
			r.cells = r.cells[puzzle.CellCount:]
			r.boards++
			return b, nil
		}
		b, err := r.nextLine()
		switch {
		case b != 0:
			r.firstLine, r.boards = r.lines.Number, r.boards+1
			return b, nil
		case err == io.EOF && len(r.cells) > 0:
			err = r.fault(r.firstLine, "a board has 9 cells, not %d%s", len(r.cells), blankHint(r.cells))
		case err == nil && r.firstLine == 0 && r.header == "" && r.line.isNumber():
			err = r.readHeader()
		case err == nil:
			err = r.addCells()
		}
		if err != nil {
			return 0, err
		}
	}
}

// readHeader takes a lone number on the first line. It is cells if no digit
// repeats, and it has eight digits or the next line has the same shape.
func (r *Reader) readHeader() error {
	number, digits := r.lines.Number, string(r.line.cells)
	_, repeated := arrange(r.line.cells)
	canBeCells := repeated == 0 && r.line.twoDigits == "" && !r.CountForced
	_, err := r.nextLine()
	if err != nil && err != io.EOF {
		return err
	}
	r.lineHeld = err == nil
	sameShape := r.lineHeld && r.line.groups == 1 && len(r.line.cells) == len(digits)
	if canBeCells && (sameShape || len(digits) == puzzle.CellCount-1) {
		r.cells, r.firstLine, r.lineCount = []byte(digits), number, 1
		r.header = fmt.Sprintf(" (line %d was read as cells; if it is a count, use -count)", number)
	} else {
		r.count, _ = strconv.Atoi(digits)
		r.header = fmt.Sprintf(" (line %d was read as a count)", number)
	}
	return nil
}

// addCells adds the latest line to the board that is being read.
func (r *Reader) addCells() error {
	number, before := r.lines.Number, r.cells
	if r.lineCount++; len(before) == 0 {
		r.firstLine, r.lineCount = number, 1
	}
	r.buffer = append(append(r.buffer[:0], before...), r.line.cells...)
	r.cells = r.buffer
	switch total := len(r.cells); {
	case r.line.twoDigits != "":
		return r.fault(number, "%q is not a tile; a board is 3x3, with tiles 1 to 8%s", r.line.twoDigits, blankHint(r.cells))
	case total > puzzle.CellCount && len(before) > 0:
		return r.fault(number, "%d cells since line %d, but a board has 9%s", total, r.firstLine, blankHint(before))
	case total > puzzle.CellCount && total%puzzle.CellCount != 0:
		return r.fault(number, "a board has 9 cells, not %d%s", total, blankHint(r.cells))
	case total == puzzle.CellCount && string(r.line.cells) == "0" && r.lineCount < puzzle.CellCount:
		return r.fault(number, "this lone 0 looks like an end mark, not a ninth cell%s", blankHint(before))
	}
	return nil
}

// nextLine moves on to the next line that has cells. If plainBoard can read that
// line, and a new board is due, it returns the board at once.
func (r *Reader) nextLine() (puzzle.Board, error) {
	for !r.lineHeld {
		whole, err := r.lines.Next()
		if err != nil {
			return 0, err
		}
		whole = bytes.TrimSpace(whole)
		if b := plainBoard(whole); b != 0 && len(r.cells) == 0 && r.boards > 0 {
			return b, nil
		}
		if bytes.HasPrefix(whole, []byte("//")) {
			continue
		}
		text := r.line.scan(whole, r.Blank)
		if len(text) < len(whole) && r.hashMayBeBlank(text, whole[len(text)+1:]) {
			return 0, r.fault(r.lines.Number, "# starts a comment, but here it may be the blank; if so, use -blank '#'")
		}
		if r.line.hasWord {
			err = r.readWords(text)
		}
		switch {
		case err == nil && !utf8.ValidString(r.line.stray):
			return 0, r.fault(r.lines.Number, "%q is not UTF-8; save the file as UTF-8", r.line.stray)
		case err == nil && r.line.stray != "":
			return 0, r.fault(r.lines.Number, "%q is not a tile, a blank or a separator", r.line.stray)
		case err != nil || len(r.line.cells) > 0:
			return 0, err
		}
	}
	r.lineHeld = false
	return 0, nil
}

// plainBoard reads the two usual forms, 12345678x and 1 2 3 4 5 6 7 8 x, much
// faster than scan does. It returns 0 for any other text.
func plainBoard(text []byte) (b puzzle.Board) {
	gap, seen := len(text)/(puzzle.CellCount-1), uint(0)
	if len(text) != puzzle.CellCount && (len(text) != 2*puzzle.CellCount-1 || bytes.Count(text, []byte(" ")) != puzzle.CellCount-1) {
		return 0
	}
	for c := puzzle.Cell(0); c < puzzle.CellCount; c++ {
		t := puzzle.Tile(tileOf[text[int(c)*gap]])
		b, seen = b.With(c, t), seen|1<<t
	}
	if seen != 1<<puzzle.CellCount-1 || strings.IndexByte("x0", text[int(b.BlankCell())*gap]) < 0 {
		return 0
	}
	return b
}

// hashMayBeBlank reports whether the latest line would hold a board if the #
// between its text and its comment were a blank.
func (r *Reader) hashMayBeBlank(text, comment []byte) bool {
	var after scannedLine
	if after.scan(comment, r.Blank); after.hasWord {
		if len(text) == 0 && comment[0] == ' ' {
			return false // This is the usual form of a comment.
		}
		after.cells = []byte(after.beforeWords)
	}
	unfinished := r.line.cells[len(r.line.cells)/puzzle.CellCount*puzzle.CellCount:]
	cells := []byte(string(unfinished) + "x" + string(after.cells))
	if _, repeated := arrange(cells); repeated != 0 || len(cells) < puzzle.CellCount {
		return false
	}
	return len(cells)%puzzle.CellCount == 0 || !hasBlank(cells[puzzle.CellCount:]) // So #12345678x stays a comment.
}

// readWords takes a line that has a word. It keeps the cells after a label,
// refuses a line that may hold a board, and skips any other as a heading.
func (r *Reader) readWords(text []byte) error {
	l, number := &r.line, r.lines.Number
	words := strings.FieldsFunc(strings.ToLower(string(text)), func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char)
	})
	opensWith := func(word string) bool { return strings.HasPrefix(words[0], word) }
	namesGoal := opensWith("goal") || opensWith("target") || opensWith("final")
	isTitle := r.firstLine == 0 && strings.Trim(l.beforeWords, "x") == ""
	lastCells := l.cells
	if len(lastCells) > puzzle.CellCount {
		lastCells = lastCells[len(lastCells)-puzzle.CellCount:]
	}
	b, repeated := arrange(lastCells)
	endsWithGoal := b == r.Goal && len(lastCells) == puzzle.CellCount && repeated == 0
	labelsBoard := l.labelled && len(l.cells) == puzzle.CellCount
	hasOneSlip := labelsBoard && bits.OnesCount(repeated) == 1
	labelsRow := l.labelled && len(l.cells) == puzzle.Side && l.groups == puzzle.Side

	switch tiles := longestTileRun(text); {
	case isTitle && (opensWith("seed") || namesGoal && !r.Pairs && endsWithGoal || areColumnNames(words)):
		// These titles look like boards, but they are not cases.
	case (labelsBoard || labelsRow) && repeated == 0:
		if namesGoal {
			r.goalLine = number
		}
		return nil
	case tiles == 8, tiles == 7 && (!isTitle || l.groups >= 8), hasOneSlip && !isTitle:
		return r.fault(number, "%.40q may hold a board; write it as in \"name: 1234567x8\" "+
			"(-blank names another blank), or put // before it", text)
	case len(r.cells) > 0:
		return r.fault(number, "the words %.40q stand inside a board%s", text, blankHint(r.cells))
	case opensWith("goal") && len(words) <= 2:
		r.goalLine = number
	}
	if r.note != nil {
		r.note(fmt.Sprintf("line %d: skipped the heading %.40q; later ones get no note", number, text))
	}
	r.note, *l = nil, scannedLine{}
	return nil
}

// areColumnNames recognises the top row of a table, such as pos1,pos2,...,pos9.
func areColumnNames(words []string) bool {
	for _, word := range words {
		if word[0] <= '9' {
			return false
		}
	}
	return len(words) >= puzzle.CellCount
}

// A scannedLine is what one line holds after its last word or label.
type scannedLine struct {
	cells     []byte // A digit stands for itself, and x for any other blank.
	groups    int    // This counts the runs of cells with no separator inside.
	grouped   int    // This counts the cells in those runs.
	twoDigits string // This is a run of just two digits, as in a larger puzzle.
	stray     string // This character is neither a cell nor a separator.

	hasWord     bool
	labelled    bool   // A : or = follows the last word.
	beforeWords string // These cells stand before the first word.
}

// scan reads a line, and returns its text without the comment.
func (l *scannedLine) scan(text []byte, blankName rune) []byte {
	*l = scannedLine{cells: l.cells[:0]}
	letterBefore := rune(0)
	for i := 0; i < len(text); {
		char, size := utf8.DecodeRune(text[i:])
		end, letter := i+size, rune(0)
		switch afterWord := l.hasWord && !l.labelled; {
		case '0' <= char && char <= '9':
			l.cells = append(l.cells, byte(char))
		case char == ' ' || char == ',' && blankName != ',': // The usual separators need no Unicode table.
			l.endGroup()
		case unicode.IsLetter(char):
			l.cells, letter = append(l.cells, 'x'), unicode.ToLower(char)
			if letterBefore != 0 && letterBefore != letter { // Two different letters make a word.
				if !l.hasWord {
					l.beforeWords = string(l.cells[:len(l.cells)-2])
				}
				*l = scannedLine{cells: l.cells[:0], hasWord: true, beforeWords: l.beforeWords}
			}
		case char == blankName || char == '_' || char == '.' || char == '*':
			l.cells = append(l.cells, 'x')
		case afterWord && (char == ':' || char == '='):
			*l = scannedLine{cells: l.cells[:0], hasWord: true, beforeWords: l.beforeWords, labelled: true}
		case char == '#' && !(afterWord && end < len(text) && unicode.IsDigit(rune(text[end]))):
			text = text[:i] // The rest is a comment. The # of "Case #1:" does not start one.
		default:
			if l.endGroup(); l.stray == "" && !isSeparator(char) {
				l.stray = string(text[i:end])
			}
		}
		i, letterBefore = end, letter
	}
	l.endGroup()
	return text
}

func (l *scannedLine) endGroup() {
	group := l.cells[l.grouped:]
	if len(group) > 0 {
		l.groups, l.grouped = l.groups+1, len(l.cells)
	}
	if len(group) == 2 && group[0] != 'x' && group[1] != 'x' && l.twoDigits == "" {
		l.twoDigits = string(group)
	}
}

func (l *scannedLine) isNumber() bool {
	return l.groups == 1 && len(l.cells) < puzzle.CellCount && bytes.IndexByte(l.cells, 'x') < 0
}

func isSeparator(char rune) bool {
	return char != utf8.RuneError && unicode.In(char, unicode.White_Space, unicode.P, unicode.S, unicode.Cf)
}

// tileOf gives the tile that a cell names. Any other name is the blank.
var tileOf = [256]uint8{'1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8}

// arrange puts the first nine cells on a board. Bit t of repeated is set if
// tile t is among them more than once.
func arrange(cells []byte) (b puzzle.Board, repeated uint) {
	var seen uint
	for c := 0; c < len(cells) && c < puzzle.CellCount; c++ {
		t := puzzle.Tile(tileOf[cells[c]])
		b, repeated, seen = b.With(puzzle.Cell(c), t), repeated|seen&(1<<t), seen|1<<t
	}
	return b, repeated
}

// longestTileRun counts the most different tiles that follow one another in a
// text, whatever stands between them.
func longestTileRun(text []byte) (longest int) {
	var streak []byte
	for _, char := range text {
		if tileOf[char] != 0 {
			if streak = append(streak[bytes.IndexByte(streak, char)+1:], char); len(streak) > longest {
				longest = len(streak)
			}
		}
	}
	return longest
}

// ParseBoard reads an argument that holds one board, in any form that a file may.
func ParseBoard(text string, blankName rune) (puzzle.Board, error) {
	r := NewReader(judge.Input{Blank: blankName}, strings.NewReader(strings.Join(strings.Fields(text), " ")), nil)
	r.firstLine = 1 // Only the first line can be a count, and this text is not one.
	b, err := r.nextBoard()
	if err == io.EOF || err == nil && len(r.cells) > 0 {
		return 0, errors.New("a board is 9 cells, such as 1238x4765")
	}
	if err != nil {
		return 0, errors.New(strings.TrimPrefix(err.Error(), "line 1: "))
	}
	return b, nil
}
