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
		case p.isBoards() || p.isRow() && !p.afterWord:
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

		switch err := checkComment(text, at, p.cells, blank); {
		case err != nil:
			return err
		case isNearlyBoard(bytes.TrimSuffix(stop, []byte("."))) && !isFraction(stop):
			return refusal(stop, damaged) // A letter typed beside the blank makes a word of a board.
		case stop != nil:
			p.pass(stop)
			at += len(stop)
		case p.endsAtNumberSign(text[at:], len(l.cells) > 0):
			p.afterWord = true
			at++
		default:
			return l.endWords(text[:at], labelStart, inTitle)
		}
	}
}

// endWords checks the whole line, without its comment. A seed ends at afterSeed, and its digits are not tiles.
func (l *line) endWords(text []byte, afterSeed int, inTitle bool) error {
	switch {
	case len(l.cells) == 0 && l.ignored.stub != nil:
		return refusal(l.ignored.stub, damaged)
	case len(l.cells) < puzzle.CellCount && holdsEveryTile(text[afterSeed:], inTitle):
		return refusal(text[afterSeed:], unknownForm)
	case len(l.cells) == 0 && isGoalHeading(text):
		l.goalLabels[0] = strings.Trim(string(text), `", `)
	}
	return nil
}

// dropFullStop takes back a dot that ends the piece, if a board stands before it.
// That board may have a cell too many.
func (p *piece) dropFullStop() {
	followsBoard := len(p.cells) == puzzle.CellCount+1 || len(p.cells) == puzzle.CellCount+2
	if text := bytes.TrimSpace(p.text); followsBoard && bytes.HasSuffix(text, []byte(".")) {
		p.cells, p.text = p.cells[:len(p.cells)-1], text[:len(text)-1]
	}
}

// pass steps over the word, : or = that ends the piece.
func (p *piece) pass(stop []byte) {
	p.afterWord = bytes.IndexFunc(stop, isColon) < 0
	if p.afterWord {
		p.name = bytes.ToLower(stop)
	} else if len(p.cells) > 0 {
		p.name = nil
	}
}

// isSeed is strict, because a number further from the word may be a board.
func (p *piece) isSeed() bool {
	hasLetter := bytes.IndexFunc(p.text, unicode.IsLetter) >= 0
	return p.tokens == 1 && !hasLetter && bytes.HasSuffix(p.name, []byte("seed"))
}

// endsAtNumberSign spots a # that starts no comment, as in "Case # 1" or "Set 2, #1".
func (p *piece) endsAtNumberSign(rest []byte, afterBoard bool) bool {
	number := bytes.TrimPrefix(rest, []byte("#"))
	followsWord := p.afterWord && len(p.cells) == 0
	if followsWord {
		number = bytes.TrimLeft(number, " \t")
	}
	length := countLeadingDigits(number)
	return (followsWord || !afterBoard) && 0 < length && length < puzzle.CellCount-1 // A longer one may be a board.
}

// marksGoal reports whether a label calls its board a goal, at its start or after its last comma.
func marksGoal(label []byte) bool {
	start := label[:bytes.IndexByte(label, ',')+1] // In JSON, this part names something else, as "depth": 5 does.
	namesOtherValue := bytes.IndexFunc(start, isColon) >= 0 && !bytes.ContainsRune(start, '(')
	return namesGoal(afterLastComma(label)) || len(start) > 0 && !namesOtherValue && namesGoal(label)
}

// namesGoal reports whether the first or second word begins with goal, target or final.
func namesGoal(text []byte) bool {
	first, rest := firstWord(text, unicode.IsLetter)
	second, _ := firstWord(rest, unicode.IsLetter)
	words := strings.ToLower(" " + string(first) + " " + string(second))
	return strings.Contains(words, " goal") || strings.Contains(words, " target") || strings.Contains(words, " final")
}

// isGoalHeading is stricter, because many headings only speak of a goal, as "Goal depth: 3" and "Final round" do.
func isGoalHeading(text []byte) bool {
	first, rest := firstWord(text, isLetterOrDigit)
	_, rest = firstWord(rest, isLetterOrDigit)
	return bytes.HasPrefix(bytes.ToLower(first), []byte("goal")) && bytes.IndexFunc(rest, isLetterOrDigit) < 0
}

func firstWord(text []byte, isInWord func(rune) bool) (word, rest []byte) {
	text = bytes.TrimLeftFunc(text, func(char rune) bool { return !isInWord(char) })
	rest = bytes.TrimLeftFunc(text, isInWord)
	return text[:len(text)-len(rest)], rest
}

func afterLastComma(text []byte) []byte { return text[bytes.LastIndexByte(text, ',')+1:] }
func isLetterOrDigit(char rune) bool    { return unicode.IsLetter(char) || unicode.IsDigit(char) }
func isColon(char rune) bool            { return char == ':' || char == '=' || char == '\uff1a' } // A wide : counts.
