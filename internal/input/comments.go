package input

import (
	"bytes"
	"errors"

	"eight/internal/puzzle"
)

// A # usually starts a comment. It may also stand before a number, as in "Case #1",
// or in the place of a cell. This file tells those apart, and reads the comments.

// parseComment looks at the comment that starts at text[at], on a line with no words.
func (l *line) parseComment(text []byte, at int, blank rune) error {
	l.comment = text[at:]
	l.isComment = at == 0
	return checkComment(text, at, l.cells, blank)
}

// checkComment looks at the # at text[at], if there is one. It refuses a # that, as
// a blank, would make a board of the cells before and after it.
func checkComment(text []byte, at int, before []byte, blank rune) error {
	if at == len(text) || text[at] != '#' {
		return nil
	}
	var after cellRun
	if _, word := after.cut(text[at+1:], blank, false); word != nil && bytes.HasPrefix(text, []byte("# ")) {
		return nil // This is the usual form of a comment.
	}
	const n = puzzle.CellCount
	cells := bytes.Join([][]byte{before[len(before)/n*n:], after.cells}, []byte("x"))
	if len(cells) < n || different(cells[:n]) < n || len(cells)%n != 0 && hasBlank(cells[n:]) {
		return nil // So #12345678x stays a comment.
	}
	return errors.New("# starts a comment, but here it may be the blank; if so, use -blank '#'")
}

// isCutByNumberSign spots a board with a # in place of a tile, as in 1042#6758. The rest is
// the text after the piece. Right after a word, as in "Ticket #20134567", a # starts a comment.
func (p *piece) isCutByNumberSign(rest []byte, blank rune) bool {
	if !bytes.HasPrefix(rest, []byte("#")) || p.afterWord && len(p.cells) == 0 {
		return false
	}
	var after cellRun
	after.cut(rest[1:], blank, true)
	if len(p.cells)+len(after.cells) > puzzle.CellCount || p.isBoards() || after.isBoards() {
		return false
	}
	return isNearlyBoard(append(after.cells, p.cells...))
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

// leadsToNumberSign spots a # in place of the next float of an array. The dot before it must not
// be erased, or the damaged board "[1. # 3. ..." would be read as the count 1 and a comment.
func leadsToNumberSign(rest []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(rest, " \t,"), []byte("#"))
}

// hasBoardAfterSlashes spots a // with whole boards on both sides, as in "103426758 // was 123456708".
// A comment would start at the first //. If that one stands inside a board, it only separates rows.
func (l *line) hasBoardAfterSlashes(text []byte, blank rune, aboveBoards bool) bool {
	at := bytes.Index(text, []byte("//"))
	if at < 0 || !l.isBoards() {
		return false
	}
	var before line
	err := before.parse(text[:at], blank, aboveBoards)
	return err == nil && before.isBoards() && len(before.cells) < len(l.cells)
}

// takeComment looks at the comment of the latest line. No list of words can tell every comment
// about a goal from a remark on a case. So each one with a word for a goal gives the note on words.
func (r *Reader) takeComment(d *draft) {
	comment := r.line.comment
	isAbove := r.line.isComment && d.filled == 0
	if isAbove && hasRune(comment, isLetterOrDigit) { // Only the last comment counts, but "# ---" says nothing.
		d.last.comment = ""
	}
	if !hasGoalWord(comment) {
		return // Most comments skip the slow tests below.
	}
	if !r.format.Pairs && !r.wordsNoted {
		r.noteWords()
	}
	isBeside := len(r.line.cells) == puzzle.CellCount
	if isAbove && marksBelow(comment, r.format.Pairs) || isBeside && marksBeside(comment) {
		d.last.comment = string(comment)
	}
}

// marksBelow reports whether a comment calls the board below it a goal. A comment may say anything,
// so it needs simple words, or a colon and no "final". With pairs, the names of columns count too.
// A comment that holds every tile speaks of its own board.
func marksBelow(comment []byte, pairs bool) bool {
	isHeading := isSimpleGoalHeading(comment) || isColonGoalHeading(comment) && !hasFinal(comment)
	return (isHeading || pairs && namesGoalColumnFirst(comment)) && !hasAllTiles(comment)
}

// namesGoalColumnFirst spots two names such as "# goal,start". But "# final, hard" may be a remark.
func namesGoalColumnFirst(comment []byte) bool {
	first, _ := firstWord(comment, isLetterOrDigit)
	return isShortGoalHeading(comment) && namesColumns(comment) && !hasFinal(first)
}

// marksBeside does the same for the board on the comment's own line. It is stricter, because
// such a comment is mostly a remark on the case, as "# final" and "# target 26" are.
func marksBeside(comment []byte) bool {
	return isSimpleGoal(bytes.Trim(comment, csvPadding)) && !hasFinal(comment)
}
