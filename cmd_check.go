package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const checkHelp = `Usage: eight check [FLAGS] INPUT OUTPUT [ANSWER]

Replays each answer in OUTPUT on its board in INPUT. It must be legal, reach
the goal and be shortest. ANSWER, the jury's file, is judged too if given.
One of the files may be - for standard input. The verdict goes to standard
error: ok (exit 0), wrong answer (1), wrong output format (2) or FAIL (3).

Example:
  eight gen -n 1000 > in && eight < in > out && eight check in out
`

const anyUsage = "accept any legal path to the goal, however long"

func runCheck(args []string, std streams) error {
	flags := newFlags(checkHelp)
	anyPath := flags.Bool("any", false, anyUsage)
	c, files, err := flags.parse(args, std)
	if err != nil {
		return err
	}
	if len(files) < 2 || len(files) > 3 {
		return errors.New("check takes INPUT OUTPUT [ANSWER]")
	}
	var outputs []*output
	piped := files[0] == stdinName
	for _, name := range files[1:] {
		if name == stdinName && piped {
			return errors.New("only one file can be standard input")
		}
		piped = piped || name == stdinName
		file, err := std.open(name)
		o := &output{contract: c, anyPath: *anyPath, lines: newLineReader(file)}
		if outputs = append(outputs, o); err != nil {
			o.fault = rejection{wrongFormat, err}
		} else {
			defer file.Close()
		}
	}

	// The verdict must stand alone, so notes on the input are discarded. All of
	// the input is read, because a fault there outranks a rejection.
	cases, solver, count := newFileCases(c, files[:1], streams{std.in, std.out, io.Discard}), newSolver(c.order), 0
	start, goal, err := cases.next()
	for ; err == nil; start, goal, err = cases.next() {
		count++
		best := solver.solve(start, goal)
		for _, o := range outputs {
			o.grade(count, start, goal, best)
		}
	}
	if err != io.EOF {
		return fmt.Errorf("the input: %v", err)
	}
	for _, jury := range outputs[1:] {
		if err := jury.finish(); err != nil {
			return fmt.Errorf("the jury's answer: %v", err)
		}
	}
	if err = outputs[0].finish(); err == nil {
		fmt.Fprintln(std.err, accepted, howMany(count, "case"))
	} else if errors.Is(err, errMissing) && count > 1 {
		err = fmt.Errorf("%w; if the solver reads only one board, test it with eight stress", err)
	}
	return err
}

// A verdict is one of testlib's exit codes.
type verdict int

const (
	accepted verdict = iota
	wrongAnswer
	wrongFormat
	juryFault
)

func (v verdict) String() string {
	return [...]string{"ok", "wrong answer", "wrong output format", "FAIL"}[v]
}

// A rejection blames the contestant. Any other error is the jury's.
type rejection struct {
	verdict verdict
	error
}

func (v verdict) because(format string, args ...any) error {
	return rejection{v, fmt.Errorf(format, args...)}
}

// finishWithVerdict is like finish, but with testlib's words and exit codes.
func (std streams) finishWithVerdict(err error) int {
	if err = std.flush(err); err == nil {
		return int(accepted)
	}
	blame := rejection{verdict: juryFault}
	errors.As(err, &blame)
	fmt.Fprintln(std.err, blame.verdict, err)
	return int(blame.verdict)
}

// An output is a file of answers, graded one by one until the first fault.
type output struct {
	*contract
	anyPath bool
	lines   *lineReader
	ended   bool
	fault   error
}

// A claim is one answer as it was written.
type claim struct {
	length int // This is noPath if the board is called unsolvable.
	moves  path
}

const noPath = -1

var errMissing error = rejection{wrongFormat, errors.New("the answer is missing")}

// grade reads the answer to a case, counted from 1, and compares it with the best.
func (o *output) grade(number int, start, goal board, best answer) {
	if o.fault != nil {
		return
	}
	c, err := o.readClaim(number, best)
	if err == nil {
		err = o.compare(c, start, goal, best)
	}
	if err != nil {
		boards := compactForm(start)
		if o.pairs {
			boards += " to " + compactForm(goal)
		}
		o.fault = fmt.Errorf("case %d, board %s: %w", number, boards, err)
	}
}

// readClaim is the inverse of writeAnswer. The word of -impossible may itself be
// a length or a path, such as 0. For a solvable board it then counts as that.
func (o *output) readClaim(number int, best answer) (c claim, err error) {
	label, isEmpty := o.label(number), best.solved && len(best.moves) == 0
	if o.spaced && number > 1 {
		if gap, err := o.line("", isEmpty); err != nil {
			return c, err
		} else if gap != "" {
			return c, wrongFormat.because("%.40q stands where an empty line is due", gap)
		}
		o.ended = false // The gap and an empty answer may both be missing at the end.
	}
	if o.length {
		text, err := o.line(label, false)
		c.length, _ = strconv.Atoi(text)
		switch isLength := c.length >= 0 && strconv.Itoa(c.length) == text; {
		case err != nil:
			return c, err
		case text == strings.TrimSpace(o.noLength) && !(isLength && best.solved):
			c.length = noPath
		case !isLength:
			return c, wrongFormat.because("%s is neither a length nor %q", shown(text), o.noLength)
		}
		label = ""
	}
	if o.moves {
		text, err := o.line(label, isEmpty)
		stated := c.length
		c = claim{len(text), path(text)}
		switch rest := strings.TrimLeft(text, moveLetters); {
		case err != nil:
			return c, err
		case text == strings.TrimSpace(o.noMoves) && !(rest == "" && best.solved):
			c.length = noPath
		case rest != "":
			return c, wrongFormat.because("%.40q is not %q, and %.1q is not a move", text, o.noMoves, rest)
		}
		if o.length && c.length != stated {
			return c, wrongAnswer.because("the length on line %d does not match the line after it", o.lines.number-1)
		}
	}
	return c, nil
}

// line returns what follows the label on the next line. An empty last line that
// lacks its newline leaves no trace, so the end of the file may stand for it once.
func (o *output) line(label string, mayBeEmpty bool) (string, error) {
	raw, err := o.lines.next()
	switch {
	case err == io.EOF && mayBeEmpty && !o.ended:
		o.ended = true
	case err == io.EOF:
		return "", errMissing
	case err != nil:
		return "", wrongFormat.because("%v", withoutPath(err))
	}
	text := strings.TrimSpace(string(raw))
	if !strings.HasPrefix(text, label) {
		return "", wrongFormat.because("%s is not %q and an answer", shown(text), label)
	}
	return strings.TrimSpace(text[len(label):]), nil
}

func shown(line string) string {
	if line == "" {
		return "an empty line"
	}
	return fmt.Sprintf("%.40q", line)
}

func (o *output) compare(c claim, start, goal board, best answer) error {
	shortest, claimed := len(best.moves), howMany(c.length, "move")
	if o.moves && c.length == 0 {
		claimed = shown("")
	}
	switch {
	case !best.solved && c.length == noPath:
		return nil
	case !best.solved:
		return wrongAnswer.because("%s, but the board is unsolvable", claimed)
	case c.length == noPath:
		return wrongAnswer.because("called unsolvable, but it takes %s", howMany(shortest, "move"))
	}
	if o.moves && c.length > 0 {
		if err := replay(start, goal, c.moves); err != nil || o.anyPath {
			return err
		}
	}
	switch {
	case c.length > shortest && o.moves:
		return wrongAnswer.because("%s, but it takes %d; use -any if any valid path will do", claimed, shortest)
	case c.length != shortest:
		return wrongAnswer.because("%s, but it takes %s", claimed, howMany(shortest, "move"))
	case o.moves && o.onlyFirst && string(c.moves) != string(best.moves):
		return wrongAnswer.because("%s is shortest, but %s comes first", c.moves, best.moves)
	}
	return nil
}

func replay(b, goal board, moves path) error {
	for i, letter := range moves {
		if !b.allows(moveOf(letter)) {
			return wrongAnswer.because("move %d (%c) leaves the board", i+1, letter)
		}
		b = b.slide(moveOf(letter))
	}
	if b != goal {
		return wrongAnswer.because("after %s the board is %s, not the goal", howMany(len(moves), "move"), compactForm(b))
	}
	return nil
}

// finish returns the output's first fault. Only empty lines may be left in it.
func (o *output) finish() error {
	for o.fault == nil && !o.ended {
		var text string
		if text, o.fault = o.line("", true); text != "" {
			o.fault = wrongFormat.because("line %d: %.40q follows the last answer", o.lines.number, text)
		}
	}
	return o.fault
}
