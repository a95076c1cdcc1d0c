package check

import (
	"fmt"
	"io"

	"eight/internal/cli"
	"eight/internal/input"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A Grader judges a file of answers, one by one, until the first fault.
type Grader struct {
	contract *judge.Contract
	answers  parser
	fault    error
}

func NewGrader(c *judge.Contract, answers io.Reader) *Grader {
	return &Grader{contract: c, answers: parser{contract: c, lines: input.NewLines(answers)}}
}

// Grade reads the answer to a case, counted from 1, and compares it with the best.
func (g *Grader) Grade(number int, c puzzle.Case, best puzzle.Answer) {
	if g.fault != nil {
		return
	}
	claimed, err := g.answers.claim(number)
	if err == nil {
		err = g.compare(claimed, c, best)
	}
	if err != nil {
		boards := c.Start.String()
		if g.contract.Pairs {
			boards += " to " + c.Goal.String()
		}
		g.fault = fmt.Errorf("case %d, board %s: %w", number, boards, err)
	}
}

// Finish returns the file's first fault, once every case has been graded.
func (g *Grader) Finish() error {
	if g.fault != nil {
		return g.fault
	}
	return g.answers.rest()
}

// meant gives a line with two meanings the one that suits the board.
func (r reading) meant(solvable bool) (length int) {
	if r.unsolvable && !solvable {
		return noPath
	}
	return r.length
}

func (g *Grader) compare(claimed claim, c puzzle.Case, best puzzle.Answer) error {
	length := claimed.readings[0].meant(best.Solved)
	shortest := len(best.Moves)
	said := func() string {
		if g.contract.Moves && length == 0 {
			return "the answer is an empty line"
		}
		return "the answer gives " + cli.HowMany(length, "move")
	}
	switch {
	case claimed.cutOff && c.Start != c.Goal:
		return errMissing
	case len(claimed.readings) > 1 && claimed.readings[1].meant(best.Solved) != length:
		return WrongAnswer.Because("the length on line %d does not match the line after it", g.answers.lines.Number-1)
	case !best.Solved && length == noPath:
		return nil
	case !best.Solved:
		return WrongAnswer.Because("%s, but the board is unsolvable", said())
	case length == noPath:
		return WrongAnswer.Because("the answer says unsolvable, but a shortest path has %s", cli.HowMany(shortest, "move"))
	case len(claimed.moves) > 0:
		return g.comparePaths(claimed.moves, c, best.Moves)
	case length != shortest:
		return WrongAnswer.Because("%s, but a shortest path has %s", said(), cli.HowMany(shortest, "move"))
	}
	return nil
}

func (g *Grader) comparePaths(moves puzzle.Path, c puzzle.Case, best puzzle.Path) error {
	switch err := replay(moves, c); {
	case err != nil && replay(opposite(moves), c) == nil:
		return fmt.Errorf("%w; the opposite moves work, "+
			"so the letters may give the tile's direction, not the blank's", err)
	case err != nil || g.contract.Grading == judge.AnyPath:
		return err
	case len(moves) > len(best):
		err = WrongAnswer.Because("the answer gives %d moves, but a shortest path has %d", len(moves), len(best))
		return withFlagAdvice(err, g.contract, "use -any if any valid path will do")
	case g.contract.Grading == judge.FirstShortest && string(moves) != string(best):
		return WrongAnswer.Because("%s is shortest, but %s comes first", moves, best)
	}
	return nil
}

// withFlagAdvice adds nothing under a named judge, where another flag would hide a real bug.
func withFlagAdvice(err error, c *judge.Contract, advice string) error {
	if c.IsNamed {
		return err
	}
	return fmt.Errorf("%w; %s", err, advice)
}

// opposite turns each move round. The tile goes one way as the blank goes the other.
func opposite(moves puzzle.Path) (turned puzzle.Path) {
	for _, letter := range moves {
		turned = append(turned, puzzle.MoveOf(letter).Opposite().Letter())
	}
	return turned
}

func replay(moves puzzle.Path, c puzzle.Case) error {
	b := c.Start
	for i, letter := range moves {
		if !b.Allows(puzzle.MoveOf(letter)) {
			return WrongAnswer.Because("move %d (%c) leaves the board", i+1, letter)
		}
		b = b.Slide(puzzle.MoveOf(letter))
	}
	if b != c.Goal {
		return WrongAnswer.Because("after %s the board is %v, not the goal", cli.HowMany(len(moves), "move"), b)
	}
	return nil
}
