package input

import (
	"bytes"
	"fmt"
	"unicode"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// These words say that a board is a goal.
var goalWords = []string{"goal", "target", "final"}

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
	inSeed     bool // A title has had the word seed, and may still give its number.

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
	if w.afterLabel && (w.inSeed || !w.run.isBoards() && !w.run.isRow()) {
		w.doubtIf(w.run.isOneSlipOff() && !holdsBoard(w.run.cells))
		end, stop = w.run.cut(rest, w.format.Blank, true)
	}
	if n := len(w.run.cells); (n == 10 || n == 11) && bytes.HasSuffix(bytes.TrimSpace(rest[:end]), []byte(".")) {
		w.run.cells = w.run.cells[:n-1] // That was a full stop after a board, which may have a cell too many.
	}
	w.at += end
	return stop
}

// keepOrIgnore decides on the latest run, which began at start.
func (w *wordWalk) keepOrIgnore(start int) {
	switch {
	case w.inSeed: // Only a number right after the word is surely the seed, and no board.
		w.inSeed = !w.run.isNumber() || !matches(w.word, bytes.HasSuffix, "seed")
		w.doubtIf(w.inSeed && isLikeBoard(w.run.cells))
		w.ignoredFrom = w.at
	case w.run.isBoards() || w.run.isRow() && !w.afterWord:
		if w.goalAt == noMark && matches(w.text[w.ignoredFrom:start], bytes.HasPrefix, goalWords...) {
			w.goalAt = len(w.cells)
		}
		w.cells = append(w.cells, w.run.cells...)
		w.countTiles(w.text[w.ignoredFrom:start])
		w.ignoredFrom = w.at
	case len(w.run.cells) == puzzle.Side:
		w.aside = string(w.run.cells)
	case isLikeBoard(w.run.cells) && !w.suspect.isOneSlipOff():
		w.suspect = cellRun{cells: append([]byte(nil), w.run.cells...), tokens: w.run.tokens}
		w.inDoubt = true
	}
}

// pass steps over a word, : or =.
func (w *wordWalk) pass(stop []byte) {
	w.at += len(stop)
	w.afterLabel = w.afterWord && !isWord(stop)
	w.afterWord = isWord(stop)
	if w.afterWord {
		w.word = stop
		w.inSeed = w.isTitle && matches(stop, bytes.Contains, "seed") || w.inSeed && len(w.run.cells) == 0
		w.doubtIf(isLikeBoard(stop)) // A letter typed beside the blank makes a word of a board.
	}
}

func (w *wordWalk) doubtIf(mayBeBoard bool) { w.inDoubt = w.inDoubt || mayBeBoard }

// atNumberSign spots a # that starts no comment, as in "Case # 1" or "Set 2, #1".
func (w *wordWalk) atNumberSign() bool {
	number := bytes.TrimPrefix(w.text[w.at:], []byte("#"))
	followsWord := w.afterWord && len(w.run.cells) == 0
	if followsWord {
		number = bytes.TrimLeft(number, " \t")
	}
	digits := len(number) - len(bytes.TrimLeft(number, "0123456789"))
	return (followsWord || len(w.cells) == 0) && 0 < digits && digits < 8
}

// weighIgnored takes the line without its comment, and refuses it if a board may be lost.
func (w *wordWalk) weighIgnored(text []byte) error {
	w.countTiles(text[w.ignoredFrom:])
	isBareTitle := w.isTitle && len(w.cells) == 0
	hasSeed := isBareTitle && matches(text, bytes.Contains, "seed")
	isTitlesNumber := w.isTitle && w.suspect.isNumber() && (hasSeed || len(w.suspect.cells) >= puzzle.CellCount)
	isMistyped := w.suspect.isOneSlipOff() && !isTitlesNumber
	switch {
	case isBareTitle && countTokens(text, unicode.IsLetter) >= puzzle.CellCount:
		return nil // The column names of a table only look like a board.
	case hasSeed && !isMistyped:
		w.doubtIf(w.mostTiles == 8) // Such a title often holds a date and a time too.
	case w.isTitle && !isMistyped && w.keptOnlyTheGoal() && matches(text, bytes.Contains, goalWords...):
		w.cells = nil // The title only restates the goal in force.
		w.goalAt = noMark
	case isMistyped, w.mostTiles == 8, w.mostTiles == 7 && !isBareTitle: // A title's date may have seven.
		if w.suspect.hasNumberBesideBoard() {
			return fmt.Errorf("%.40q holds a board%s", w.text, numberHint)
		}
		return fmt.Errorf("%.40q may hold a board with a mistake; write it as in \"name: 1234567x8\" "+
			"(-blank names another blank), or put // before the line", w.text)
	case len(w.cells) == 0 && matches(text, bytes.HasPrefix, goalWords[0]) && countTokens(text, isLetterOrDigit) <= 2:
		w.goalAt = 0 // The other goal words are too common in headings, as in "Final round".
	}
	return nil
}

func (w *wordWalk) keptOnlyTheGoal() bool {
	var d draft
	return !w.format.Pairs && len(w.cells) == puzzle.CellCount && d.place(w.cells, 0) == nil && d.board == w.format.Goal
}

// countTiles looks for different tiles that follow one another, whatever stands between them.
// Beside a board, it starts again after a number of two digits, as in a date or a time.
func (w *wordWalk) countTiles(ignored []byte) {
	var streak []byte
	digits := 0 // This many digits stand right before the character in hand.
	for _, char := range string(ignored) {
		if len(w.cells) > 0 && digits == 2 && !unicode.IsDigit(char) {
			streak = nil
		}
		if '１' <= char && char <= '８' {
			char += '1' - '１' // These full-width digits look like tiles.
		}
		if '1' <= char && char <= '8' {
			streak = append(streak[bytes.IndexRune(streak, char)+1:], byte(char))
		}
		digits++
		if !unicode.IsDigit(char) {
			digits = 0
		}
		if len(streak) > w.mostTiles {
			w.mostTiles = len(streak)
		}
	}
}

// countTokens counts the groups of letters and digits whose first character fits.
func countTokens(text []byte, fits func(rune) bool) (count int) {
	before := ' '
	for _, char := range string(text) {
		if fits(char) && !isLetterOrDigit(before) {
			count++
		}
		before = char
	}
	return count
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
