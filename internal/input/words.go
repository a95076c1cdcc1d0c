package input

import (
	"bytes"
	"unicode"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

const (
	goalWord = "goal"
	seedWord = "seed"

	maxLabelDigits = puzzle.CellCount - 2 // A longer number after a # may be a board.
)

// These words say that a board is a goal.
var goalWords = []string{goalWord, "target", "final"}

// A wordWalk cuts a line at each word, : and =, and keeps the runs that are whole boards
// or rows. Nine different cells rarely stand together by chance, so any words may label them.
type wordWalk struct {
	*line
	format  *judge.Input
	text    []byte
	isTitle bool // The line opens with a letter, above the first board.

	at         int     // The walk has come this far.
	run        cellRun // This is the latest run.
	word       []byte  // This is the latest word.
	afterWord  bool
	afterLabel bool // A label is a word and then a : or =.

	// A title's seed phrase gives no board. It opens at a word that contains "seed". It ends with
	// the seed's number, or at the first word that follows some cells.
	inSeedPhrase bool

	ignoredFrom int     // All text since this place has been ignored.
	mostTiles   int     // This many different tiles were ignored in a row.
	suspect     cellRun // This ignored run is the most like a board.
}

// parseWords fills the line from a text that has words.
func (l *line) parseWords(text []byte, format *judge.Input, aboveBoards bool) error {
	*l = line{cellRun: cellRun{cells: l.cells[:0]}, hasWords: true, goalAt: noMark}
	w := wordWalk{line: l, format: format, text: text}
	w.isTitle = aboveBoards && bytes.IndexFunc(text, unicode.IsLetter) == bytes.IndexFunc(text, isLetterOrDigit)
	for {
		start := w.at
		stop := w.cutRun()
		w.keepOrIgnore(start)
		if stop != nil {
			w.pass(stop)
		} else if err := checkComment(text, w.at, w.run.cells, format.Blank); err != nil {
			return err
		} else if w.atNumberSign() {
			w.at++
			w.afterWord, w.afterLabel = true, false
		} else {
			return w.weighIgnored(text[:w.at])
		}
	}
}

// cutRun reads the next run, and returns the word, : or = that ends it, if any.
func (w *wordWalk) cutRun() []byte {
	rest := w.text[w.at:]
	end, stop := w.run.cut(rest, w.format.Blank, !w.afterLabel)
	// After a label, colons may separate cells, as in "row: 1:2:3". We cut again, at the
	// first colon, if that gave neither boards nor a row, or may have taken in a seed.
	if w.afterLabel && (w.inSeedPhrase || !w.run.isBoards() && !w.run.isRow()) {
		isNumberOrTime := w.run.isNumber() || w.run.twoDigits != nil
		if !isNumberOrTime && !holdsBoard(w.run.cells) {
			w.doubtRun(w.at, w.at+end) // The second cut would take a damaged board apart.
		}
		end, stop = w.run.cut(rest, w.format.Blank, true)
	}
	w.run.dropFullStop(rest[:end])
	w.at += end
	return stop
}

// keepOrIgnore decides on the latest run, which began at start.
func (w *wordWalk) keepOrIgnore(start int) {
	switch {
	case w.inSeedPhrase && w.atSeedNumber():
		w.inSeedPhrase = false
		w.ignoredFrom = w.at
	case w.inSeedPhrase:
		w.doubtRun(start, w.at)
		w.ignoredFrom = w.at
	case w.run.isBoards() || w.run.isRow() && !w.afterWord:
		w.keep(w.text[w.ignoredFrom:start])
	default:
		w.doubtRun(start, w.at)
		w.remember()
	}
}

// atSeedNumber is strict, because a number further from the word may be a board.
func (w *wordWalk) atSeedNumber() bool {
	return w.run.isNumber() && matches(w.word, bytes.HasSuffix, seedWord)
}

// keep adds the latest run to the line. Its label is the text that was ignored before it.
func (w *wordWalk) keep(label []byte) {
	if w.goalAt == noMark && matches(label, bytes.HasPrefix, goalWords...) {
		w.goalAt = len(w.cells)
	}
	w.cells = append(w.cells, w.run.cells...)
	w.countTiles(label)
	w.ignoredFrom = w.at
}

// remember holds on to an ignored run that could be a row or a mistyped board.
func (w *wordWalk) remember() {
	if len(w.run.cells) == puzzle.Side {
		w.aside = string(w.run.cells)
	} else if isLikeBoard(w.run.cells) && !w.suspect.isOneSlipOff() {
		w.suspect = cellRun{cells: append([]byte(nil), w.run.cells...), tokens: w.run.tokens}
	}
}

// pass steps over a word, : or =.
func (w *wordWalk) pass(stop []byte) {
	w.at += len(stop)
	w.afterLabel = w.afterWord && !isWord(stop)
	w.afterWord = isWord(stop)
	if !w.afterWord {
		return
	}
	w.word = stop
	w.doubtIf(isLikeBoard(w.word)) // A letter typed beside the blank makes a word of a board.
	if w.isTitle && matches(w.word, bytes.Contains, seedWord) {
		w.inSeedPhrase = true
	} else if len(w.run.cells) > 0 {
		w.inSeedPhrase = false
	}
}

// atNumberSign spots a # that starts no comment, as in "Case # 1" or "Set 2, #1".
func (w *wordWalk) atNumberSign() bool {
	number := bytes.TrimPrefix(w.text[w.at:], []byte("#"))
	followsWord := w.afterWord && len(w.run.cells) == 0
	if followsWord {
		number = bytes.TrimLeft(number, " \t")
	}
	digits := len(number) - len(bytes.TrimLeft(number, "0123456789"))
	return (followsWord || len(w.cells) == 0) && 0 < digits && digits <= maxLabelDigits
}

func isLetterOrDigit(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// matches tries a test, such as bytes.HasPrefix, with each of the words. It ignores
// capitals, and any decoration before the first letter or digit.
func matches(text []byte, test func(text, word []byte) bool, words ...string) bool {
	text = bytes.ToLower(bytes.TrimLeftFunc(text, func(char rune) bool { return !isLetterOrDigit(char) }))
	for _, word := range words {
		if test(text, []byte(word)) {
			return true
		}
	}
	return false
}
