package main

import (
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"time"
)

const genHelp = `Usage: eight gen [FLAGS]

Prints an input file in the judge's own shape. By default it holds one board,
drawn evenly from the solvable ones. Where cases are pairs, goals are drawn too.

Example:
  eight gen -judge uva652 -n 3 -moves 20 -seed 1
`

// The reader could take a count of eight digits for a board that lacks a cell.
const maxCount = 9_999_999

func genSetup(flags *flag.FlagSet) action {
	n := flags.Int("n", 1, "the `number` of cases")
	seed := flags.Int64("seed", 0, "a `number` that makes the same file every time")
	moves := flags.Int("moves", 0, "only boards whose shortest path has this `length`")
	unsolvable := flags.Bool("unsolvable", false, "only unsolvable boards")
	all := flags.Bool("all", false, "all 362,880 boards, in order")
	return func(j judge, files []string, con console) (err error) {
		if !given(flags, "seed") {
			*seed = time.Now().UnixNano() + int64(os.Getpid())
		}
		g := generator{j, rand.New(rand.NewSource(*seed))}
		next := g.byParity(!*unsolvable)
		switch byMoves := given(flags, "moves"); {
		case len(files) > 0:
			err = usagef("gen takes only flags, not %q", files[0])
		case byMoves && *unsolvable, *all && (byMoves || *unsolvable):
			err = usagef("choose one of -moves, -unsolvable and -all")
		case *all && given(flags, "n"):
			err = usagef("-n does not apply to -all")
		case *n < 1:
			err = usagef("-n must be at least 1")
		case *n > maxCount && j.counted:
			err = usagef("-n must be at most %d where the file opens with a count", maxCount)
		case *all:
			*n, next = boardCount, g.inOrder()
		case byMoves:
			next, err = g.atDistance(*moves)
		}
		if err != nil {
			return err
		}
		if j.maxCases > 0 && *n > j.maxCases {
			con.note(fmt.Sprintf("this judge's own files hold at most %s", howMany(j.maxCases, "case")))
		}
		return g.write(con.out, *n, next)
	}
}

type generator struct {
	judge
	random *rand.Rand
}

// A caseSource makes another case at each call.
type caseSource func() (start, goal board)

func (g generator) write(out io.Writer, n int, next caseSource) (err error) {
	if g.counted {
		_, err = fmt.Fprintln(out, n)
	}
	var text []byte
	for ; n > 0 && err == nil; n-- {
		start, goal := next()
		text = g.appendBoard(text[:0], start)
		if g.pairs {
			text = g.appendBoard(text, goal)
		}
		_, err = out.Write(text)
	}
	return err
}

func (g generator) anyBoard() board { return unrank(rank(g.random.Intn(boardCount))) }

func (g generator) anyGoal() board {
	if g.pairs {
		return g.anyBoard()
	}
	return g.goal
}

func (g generator) inOrder() caseSource {
	var next rank
	return func() (start, goal board) {
		next++
		return unrank(next - 1), g.goal
	}
}

func (g generator) byParity(wantSolvable bool) caseSource {
	return func() (start, goal board) {
		goal = g.anyGoal()
		for {
			if start = g.anyBoard(); solvable(start, goal) == wantSolvable {
				return start, goal
			}
		}
	}
}

// atDistance draws from a list of the boards that far from the goal. Renaming
// tiles changes no distance, so goals with the blank in one cell share a list.
func (g generator) atDistance(moves int) (caseSource, error) {
	type list struct {
		goal   board
		starts []board
	}
	starts, farthest := boardsAt(moves, g.goal)
	if len(starts) == 0 {
		return nil, usagef("-moves must be from 0 to %d for this goal", farthest)
	}
	lists := map[cell]list{g.goal.blankCell(): {g.goal, starts}}
	return func() (start, goal board) {
		for {
			goal = g.anyGoal()
			l, known := lists[goal.blankCell()]
			if !known {
				l.goal = goal
				l.starts, _ = boardsAt(moves, goal)
				lists[goal.blankCell()] = l
			}
			if len(l.starts) > 0 { // a blank in the centre is never 31 moves away
				return renamed(l.starts[g.random.Intn(len(l.starts))], l.goal, goal), goal
			}
		}
	}, nil
}

func boardsAt(distance int, goal board) (boards []board, farthest int) {
	solver := newSolver(udlr)
	for r := rank(0); r < boardCount; r++ {
		b := unrank(r)
		moves, solved := solver.solve(b, goal)
		if solved && len(moves) == distance {
			boards = append(boards, b)
		}
		if len(moves) > farthest {
			farthest = len(moves)
		}
	}
	return boards, farthest
}

// renamed gives b's tiles the new names that turn from into to.
func renamed(b, from, to board) (result board) {
	var name [cellCount]tile
	for c := cell(0); c < cellCount; c++ {
		name[from.at(c)] = to.at(c)
	}
	for c := cell(0); c < cellCount; c++ {
		result = result.with(c, name[b.at(c)])
	}
	return result
}
