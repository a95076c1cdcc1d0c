package input

import (
	"bytes"
	"strings"
	"unicode"

	"eight/internal/puzzle"
)

// A piece is a part of a line with words. Such a line is cut at each word, : and =.
type piece struct {
	cellRun
	text      []byte
	name      []byte // This word, in lower case, stands before the piece, with no other cells between them.
	afterWord bool   // The piece comes right after a word, with no : or = between them.
}

// parseWords reads the pieces that are whole boards or rows. Nine different cells rarely
// stand together by chance, so any words may label them. The other pieces are ignored,
// unless one of them may be a damaged board.
func (l *line) parseWords(text []byte, blank rune, aboveBoards bool) error {
	l.cellRun = cellRun{cells: l.cells[:0]}
	l.goalLabels = map[int]string{}
	l.ignored = ignoredCells{rows: l.ignored.rows}
	var p piece
	labelStart := 0 // A label is the text that was ignored before a board.
	for at := 0; ; {
		label := text[labelStart:at]
		size, stop := p.cut(text[at:], blank, true)
		p.text = text[at : at+size]
		p.dropFullStop()
		at += size

		inTitle := aboveBoards && len(l.cells) == 0 // A title is all the text before the first board.
		switch {
		case inTitle && p.isSeed() && holdsEveryTile(label, inTitle):
			return refusal(label, unknownForm)
		case inTitle && p.isSeed():
			labelStart = at
		case inTitle && p.isBoards() && bytes.Contains(bytes.ToLower(label), []byte("seed")):
			return refusal(p.text, "may be a seed or a board; change the words before it")
		case p.isBoards() || p.isRow() && (!p.afterWord || p.opensGrid()):
			if marksGoal(label) {
				l.goalLabels[len(l.cells)/puzzle.CellCount] = string(label)
			}
			l.cells = append(l.cells, p.cells...)
			if len(l.cells) >= puzzle.CellCount { // What stands beside a row may be a part of another board.
				l.ignored = ignoredCells{}
				labelStart = at
			}
		default:
			if err := l.ignored.add(&p, text[labelStart:at], blank, inTitle); err != nil {
				return err
			}
		}

		if err := checkComment(text, at, p.cells, blank); err != nil {
			return err
		}
		switch {
		case isNearlyBoard(bytes.TrimSuffix(stop, []byte("."))) && !isFraction(stop):
			return refusal(stop, damaged) // A letter typed beside the blank makes a word of a board.
		case p.isCutByNumberSign(text[at:], blank):
			return refusal(text[at-size:], damaged)
		case stop != nil:
			p.pass(stop)
			at += len(stop)
		case p.endsAtNumberSign(text[at:], len(l.cells) > 0):
			p.afterWord = true
			at++
		default:
			return l.endWords(text[:at], text[labelStart:at], inTitle)
		}
	}
}

// endWords checks the whole line, without its comment. The ignored text is what follows
// the last whole board or seed, so the digits of a seed are not taken for tiles.
func (l *line) endWords(text, ignoredText []byte, inTitle bool) error {
	switch {
	case len(l.cells) == 0 && l.ignored.stub != nil:
		return refusal(l.ignored.stub, damaged)
	case len(l.cells) < puzzle.CellCount && holdsEveryTile(ignoredText, inTitle):
		return refusal(ignoredText, unknownForm)
	case len(l.cells) == 0 && isGoalHeading(text):
		l.goalLabels[0] = strings.Trim(string(text), `", `)
	}
	return nil
}

// dropFullStop takes back a dot that ends the piece, if a board stands before it.
// That board may have a cell too many.
func (p *piece) dropFullStop() {
	followsBoard := len(p.cells) == puzzle.CellCount+1 || len(p.cells) == puzzle.CellCount+2
	text := bytes.TrimSpace(p.text)
	if followsBoard && bytes.HasSuffix(text, []byte(".")) {
		p.cells = p.cells[:len(p.cells)-1]
		p.text = text[:len(text)-1]
	}
}

// pass steps over the word, : or = that ends the piece.
func (p *piece) pass(stop []byte) {
	p.afterWord = !hasRune(stop, isColon)
	if p.afterWord {
		p.name = bytes.ToLower(stop)
	} else if len(p.cells) > 0 {
		p.name = nil
	}
}

// opensGrid spots the brackets before a first row in source code, as in "array([[1, 0, 3],".
// Without them, three cells right after a word are no row.
func (p *piece) opensGrid() bool {
	opening := p.text[:bytes.IndexAny(p.text, digits)] // A row always has a digit.
	opening = bytes.ReplaceAll(opening, []byte(" "), nil)
	return bytes.Contains(opening, []byte("[[")) || bytes.Contains(opening, []byte("{{"))
}

// isSeed is strict, because a number further from the word may be a board.
func (p *piece) isSeed() bool {
	hasLetter := hasRune(p.text, unicode.IsLetter)
	return p.tokens == 1 && !hasLetter && bytes.HasSuffix(p.name, []byte("seed"))
}
