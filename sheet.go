package main

import (
	"io"
	"strconv"
	"strings"
)

// A file of answers to the claims in it: the inverse of contract.appendAnswer.

// A sheet is the output of a contestant or of the jury.
type sheet struct {
	*contract
	lines *lineScanner
	ended bool
	fault error // the first one found
}

// A claim is one answer as written, yet to be graded.
type claim struct {
	length int // or noPath
	moves  path
}

const noPath = -1

// newSheet takes the results of opening a file.
func newSheet(c *contract, in io.Reader, err error) *sheet {
	if err != nil {
		return &sheet{fault: rejection{wrongFormat, err}}
	}
	return &sheet{contract: c, lines: newLineScanner(in)}
}

// readClaim reads the answer to a case, counted from one.
func (s *sheet) readClaim(number int, atGoal bool) (claim, error) {
	if s.spaced && number > 1 {
		if gap, err := s.line("", false); err != nil {
			return claim{}, err
		} else if gap != "" {
			return claim{}, wrongFormat.because("%.40q stands where a blank line is due", gap)
		}
	}
	if !s.length {
		return s.readMoves(s.label(number), atGoal)
	}
	stated, err := s.readLength(s.label(number))
	if err != nil || !s.moves {
		return stated, err
	}
	c, err := s.readMoves("", atGoal)
	if err == nil && c.length != stated.length {
		err = wrongAnswer.because("the length on line %d does not match the line after it", s.lines.number-1)
	}
	return c, err
}

func (s *sheet) readLength(label string) (claim, error) {
	text, err := s.line(label, false)
	if err != nil || text == s.noLength {
		return claim{length: noPath}, err
	}
	n, _ := strconv.Atoi(text)
	if n < 0 || strconv.Itoa(n) != text {
		return claim{}, wrongFormat.because("%.40q is neither a length nor %q", text, s.noLength)
	}
	return claim{length: n}, nil
}

func (s *sheet) readMoves(label string, mayBeEmpty bool) (claim, error) {
	text, err := s.line(label, mayBeEmpty)
	if err != nil || text == noMoves {
		return claim{length: noPath}, err
	}
	if rest := strings.TrimLeft(text, moveLetters); rest != "" {
		return claim{}, wrongFormat.because("%.40q is not %q, and %.1q is not a move", text, noMoves, rest)
	}
	return claim{len(text), path(text)}, nil
}

// line returns what follows the label on the next line. An empty last line
// that lacks its newline leaves no trace, so the end may stand for it once.
func (s *sheet) line(label string, mayBeEmpty bool) (string, error) {
	raw, err := s.lines.next()
	switch {
	case err == io.EOF && mayBeEmpty && !s.ended:
		s.ended = true
	case err == io.EOF:
		return "", wrongFormat.because("the answer is missing")
	case err != nil:
		return "", wrongFormat.because("%v", withoutPath(err))
	}
	text := strings.TrimSpace(string(raw))
	if !strings.HasPrefix(text, label) {
		return "", wrongFormat.because("%.40q is not %q and an answer", text, label)
	}
	return strings.TrimSpace(text[len(label):]), nil
}

// finish returns the sheet's first fault. Only blank lines may be left.
func (s *sheet) finish() error {
	for s.fault == nil && !s.ended {
		if text, err := s.line("", true); text != "" {
			s.fault = wrongFormat.because("line %d: %.40q follows the last answer", s.lines.number, text)
		} else {
			s.fault = err
		}
	}
	return s.fault
}
