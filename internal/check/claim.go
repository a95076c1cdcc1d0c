package check

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"eight/internal/cli"
	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A claim is one answer as it was written. It has a reading for each line that
// the judge asks for: the length, the moves, or both in that order.
type claim struct {
	readings []reading
	moves    puzzle.Path
	cutOff   bool // The file ended where the moves should be, as it may if there are none.
}

// A reading is what one line can mean. The word of -impossible may itself be a
// length or a path, such as 0, and then the line has both meanings.
type reading struct {
	length     int // This is noPath if the line is neither a length nor a path.
	unsolvable bool
}

const noPath = -1

var errMissing = Rejection{WrongFormat, "the answer is missing"}

// A parser is the inverse of WriteAnswer. It knows nothing about the boards.
type parser struct {
	contract *judge.Contract
	lines    *input.Lines
	ended    bool
}

// claim reads the answer to a case, counted from 1.
func (p *parser) claim(number int) (c claim, err error) {
	if p.ended {
		return c, errMissing
	}
	if p.contract.Spaced && number > 1 {
		if gap, err := p.line(""); err != nil {
			return c, err
		} else if gap != "" {
			return c, WrongFormat.Because("%.40q stands where an empty line must be", gap)
		}
	}
	label := p.contract.Label(number)
	if p.contract.Length {
		if err = p.readLength(&c, label); err != nil {
			return c, err
		}
		label = ""
	}
	if p.contract.Moves {
		err = p.readMoves(&c, label)
	}
	return c, err
}

func (p *parser) readLength(c *claim, label string) error {
	text, err := p.line(label)
	r := reading{noPath, text == strings.TrimSpace(p.contract.NoLength)}
	switch n, _ := strconv.Atoi(text); {
	case p.ended:
		return errMissing
	case err != nil:
		return err
	case n >= 0 && strconv.Itoa(n) == text:
		r.length = n
	case !r.unsolvable && strings.EqualFold(text, p.contract.NoLength):
		return wrongCapitals(text, p.contract.NoLength)
	case !r.unsolvable:
		return WrongFormat.Because("%s is neither a length nor %q", shown(text), p.contract.NoLength)
	}
	c.readings = append(c.readings, r)
	return nil
}

func (p *parser) readMoves(c *claim, label string) error {
	text, err := p.line(label)
	r := reading{noPath, text == strings.TrimSpace(p.contract.NoMoves)}
	switch rest := strings.TrimLeft(text, puzzle.Letters); {
	case err != nil:
		return err
	case rest == "":
		r.length = len(text)
	case r.unsolvable:
	case strings.EqualFold(text, p.contract.NoMoves):
		return wrongCapitals(text, p.contract.NoMoves)
	case strings.TrimLeft(strings.ToLower(rest), puzzle.Letters) == "":
		return wrongCapitals(text, strings.ToLower(text))
	case !p.contract.Length && isNumber(text):
		err = WrongFormat.Because("%.40q is a number, but the answer must be moves", text)
		return withFlagAdvice(err, p.contract, "if the solver prints lengths, use -length")
	default:
		return WrongFormat.Because("%.40q is not %q, and %.1q is not a move", text, p.contract.NoMoves, rest)
	}
	c.readings = append(c.readings, r)
	c.moves = puzzle.Path(text)
	c.cutOff = p.ended
	return nil
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

func wrongCapitals(text, want string) error {
	return WrongFormat.Because("%.40q is not %.40q; capital letters count as different", text, want)
}

// line returns what follows the label on the next line. The end of the file
// reads as an empty line.
func (p *parser) line(label string) (string, error) {
	raw, err := p.lines.Next()
	p.ended = err == io.EOF
	if err != nil && !p.ended {
		return "", WrongFormat.Because("%v", cli.WithoutPath(err))
	}
	text := strings.TrimSpace(string(raw))
	if !strings.HasPrefix(text, label) {
		return "", WrongFormat.Because("%s is not %q and an answer", shown(text), label)
	}
	return strings.TrimSpace(text[len(label):]), nil
}

// rest allows only empty lines after the last answer.
func (p *parser) rest() error {
	for !p.ended {
		if text, err := p.line(""); err != nil {
			return err
		} else if text != "" {
			return WrongFormat.Because("line %d: %.40q follows the last answer", p.lines.Number, text)
		}
	}
	return nil
}

func shown(line string) string {
	if line == "" {
		return "an empty line"
	}
	return fmt.Sprintf("%.40q", line)
}
