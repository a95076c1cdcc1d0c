package input

import (
	"bytes"
	"strings"

	"eight/internal/puzzle"
)

// A pieceScanner steps through the pieces of one line.
type pieceScanner struct {
	line  *line
	text  []byte
	blank rune

	piece      piece
	stop       []byte // This word, : or = ends the piece. It is nil at a # and at the end of the text.
	start, end int    // The piece is text[start:end].
	labelStart int    // A label is the text that was ignored before a board.
	inTitle    bool   // A title is all the text before the first board.
}

// parseWords reads the pieces that are whole boards or rows. Nine different cells rarely
// stand together by chance, so any words may label them. The other pieces are ignored,
// unless one of them may be a damaged board.
func (l *line) parseWords(text []byte, blank rune, aboveBoards bool) error {
	// For speed, parse has not erased the dots if the line opens with a cell. But such a line
	// may still hold an array, as in "2026-08-17 board: [1. 0. 3. 4. 2. 6. 7. 5. 8.]".
	eraseBareDots(text)
	l.cellRun = cellRun{cells: l.cells[:0]}
	l.opensWithBoard = false
	l.goalMarks = map[int]string{}
	l.ignored = ignoredCells{rows: l.ignored.rows}
	s := pieceScanner{line: l, text: text, blank: blank}
	for {
		s.inTitle = aboveBoards && len(l.cells) == 0
		s.cutPiece()
		if err := s.readOrIgnore(); err != nil {
			return err
		}
		if err := s.checkStop(); err != nil {
			return err
		}
		if !s.passStop() {
			return s.endLine()
		}
	}
}

func (s *pieceScanner) cutPiece() {
	size, stop := s.piece.cut(s.text[s.start:], s.blank, true)
	s.stop = stop
	s.end = s.start + size
	s.piece.text = s.text[s.start:s.end]
	s.piece.dropFullStop()
}

func (s *pieceScanner) label() []byte { return s.text[s.labelStart:s.start] }

// ignoredText is the label and the piece. It leaves out a seed, so the seed's digits are not taken for tiles.
func (s *pieceScanner) ignoredText() []byte { return s.text[s.labelStart:s.end] }

// readOrIgnore decides whether the piece is a seed, cells to read, or something to ignore.
func (s *pieceScanner) readOrIgnore() error {
	switch p := &s.piece; {
	case s.inTitle && p.isSeed():
		return s.skipSeed()
	case s.inTitle && p.isBoards() && bytes.Contains(bytes.ToLower(s.label()), []byte("seed")):
		return refusal(p.text, "may be a seed or a board; change the words before it")
	case p.isBoards() || p.isRow() && (!p.afterWord || p.opensGrid()):
		s.readCells()
		return nil
	default:
		return s.line.ignored.add(p, s.ignoredText(), s.blank, s.inTitle)
	}
}

func (s *pieceScanner) skipSeed() error {
	if mayBeUnknownForm(s.label(), s.inTitle) {
		return refusal(s.label(), unknownForm)
	}
	s.labelStart = s.end
	return nil
}

func (s *pieceScanner) readCells() {
	l := s.line
	if s.start == 0 {
		l.opensWithBoard = true
	}
	if marksGoal(s.label()) {
		l.goalMarks[len(l.cells)/puzzle.CellCount] = string(s.label())
	}
	l.cells = append(l.cells, s.piece.cells...)
	if len(l.cells) >= puzzle.CellCount { // What stands beside a row may be a part of another board.
		l.ignored = ignoredCells{}
		s.labelStart = s.end
	}
}

// checkStop refuses a word or a # after the piece, if it may belong to a board.
func (s *pieceScanner) checkStop() error {
	if err := checkComment(s.text, s.end, s.piece.cells, s.blank); err != nil {
		return err
	}
	if isNearlyBoard(bytes.TrimSuffix(s.stop, []byte("."))) && !isFraction(s.stop) {
		return refusal(s.stop, damaged) // A letter typed beside the blank makes a word of a board.
	}
	if s.piece.isCutByNumberSign(s.text[s.end:], s.blank) {
		return refusal(s.text[s.start:], damaged)
	}
	return nil
}

// passStop moves to the start of the next piece, and reports whether there is one.
func (s *pieceScanner) passStop() bool {
	switch {
	case s.stop != nil:
		s.piece.pass(s.stop)
		s.start = s.end + len(s.stop)
	case s.piece.endsAtNumberSign(s.text[s.end:], len(s.line.cells) > 0):
		s.piece.afterWord = true
		s.start = s.end + len("#")
	default:
		return false
	}
	return true
}

// endLine checks the whole line, without its comment.
func (s *pieceScanner) endLine() error {
	l := s.line
	text := s.text[:s.end]
	switch {
	case len(l.cells) == 0 && l.ignored.stub != nil:
		return refusal(l.ignored.stub, damaged)
	case len(l.cells) < puzzle.CellCount && mayBeUnknownForm(s.ignoredText(), s.inTitle):
		return refusal(s.ignoredText(), unknownForm)
	case len(l.cells) == 0 && isGoalHeading(text):
		l.goalMarks[0] = strings.Trim(string(text), csvPadding)
	}
	return nil
}
