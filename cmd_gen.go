package main

import (
	"fmt"
	"math/rand"
	"os"
	"sort"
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

func runGen(args []string, std streams) error {
	flags := newFlags(genHelp)
	n := flags.Int("n", 1, "the `number` of cases")
	seed := flags.Int64("seed", 0, "a `number` that makes the same file every time")
	moves := flags.Int("moves", 0, "only boards whose shortest path has this `length`")
	unsolvable := flags.Bool("unsolvable", false, "only unsolvable boards")
	all := flags.Bool("all", false, "all 362,880 boards, in order")
	c, operands, err := flags.parse(args, std)
	if err != nil {
		return err
	}
	if !flags.given("seed") {
		*seed = freshSeed()
	}
	g, byMoves := newGenerator(c, *seed), flags.given("moves")
	switch {
	case len(operands) > 0:
		return usagef("gen takes only flags, not %q", operands[0])
	case byMoves && *unsolvable, *all && (byMoves || *unsolvable):
		return usagef("choose one of -moves, -unsolvable and -all")
	case *all && flags.given("n"):
		return usagef("-n does not apply to -all")
	case *n < 1:
		return usagef("-n must be at least 1")
	case *n > maxCount && c.counted:
		return usagef("-n must be at most %d where the file opens with a count", maxCount)
	case byMoves && (*moves < 0 || *moves > g.farthest()):
		return usagef("-moves must be from 0 to %d for this goal", g.farthest())
	case *all:
		*n = boardCount
	}
	if c.maxCases > 0 && *n > c.maxCases {
		std.note("this judge's own files hold at most " + howMany(c.maxCases, "case"))
	}
	text := c.inputHead(*n)
	for i := 0; i < *n && err == nil; i, text = i+1, text[:0] {
		var start, goal board
		switch {
		case *all:
			start, goal = unrank(rank(i)), c.goal
		case byMoves:
			start, goal = g.atDistance(*moves)
		default:
			start, goal = g.byParity(!*unsolvable)
		}
		text = c.appendCase(text, start, goal)
		_, err = std.out.Write(text)
	}
	return err
}

func freshSeed() int64 { return (time.Now().UnixNano() + int64(os.Getpid())) % 1e9 }

// A generator draws cases. A seed must make the same file in every release, so
// the order in which it draws random numbers may not change.
type generator struct {
	*contract
	random *rand.Rand
	lists  map[cell]distanceList // The key is the cell of the goal's blank.
}

// A distanceList holds the sorted ranks of the boards at each distance from a goal.
type distanceList struct {
	goal   board
	starts [][]int
}

func newGenerator(c *contract, seed int64) generator {
	return generator{c, rand.New(rand.NewSource(seed)), map[cell]distanceList{}}
}

func (g generator) anyBoard() board { return unrank(rank(g.random.Intn(boardCount))) }

func (g generator) anyGoal() board {
	if g.pairs {
		return g.anyBoard()
	}
	return g.goal
}

func (g generator) byParity(wantSolvable bool) (start, goal board) {
	for goal = g.anyGoal(); ; {
		if start = g.anyBoard(); solvable(start, goal) == wantSolvable {
			return start, goal
		}
	}
}

// farthest is the most moves that any board needs to reach the contract's goal.
func (g generator) farthest() int { return len(g.listFor(g.goal).starts) - 1 }

// atDistance may have to draw another goal, because no board is 31 moves from a
// goal whose blank is in the centre.
func (g generator) atDistance(moves int) (start, goal board) {
	for {
		goal = g.anyGoal()
		if list := g.listFor(goal); moves < len(list.starts) {
			starts := list.starts[moves]
			return renamed(unrank(rank(starts[g.random.Intn(len(starts))])), list.goal, goal), goal
		}
	}
}

// listFor shares one list among the goals with the blank in the same cell,
// because renaming the tiles changes no distance.
func (g generator) listFor(goal board) distanceList {
	list, known := g.lists[goal.blankCell()]
	if known {
		return list
	}
	list = distanceList{goal, [][]int{{int(goal.rank())}}}
	t := table{goal: goal}
	for t.grow(g.order); len(t.layer) > 0; t.grow(g.order) {
		ranks := make([]int, len(t.layer))
		for i, e := range t.layer {
			ranks[i] = int(e.board.rank())
		}
		sort.Ints(ranks)
		list.starts = append(list.starts, ranks)
	}
	g.lists[goal.blankCell()] = list
	return list
}

// renamed changes the tiles of b in the same way that would turn board from into
// board to.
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

// inputHead gives what the judge writes above its n cases.
func (c *contract) inputHead(n int) []byte {
	if !c.counted {
		return nil
	}
	return []byte(fmt.Sprintln(n))
}

func (c *contract) appendCase(text []byte, start, goal board) []byte {
	if text = c.layout.appendBoard(text, start, c.blank); c.pairs {
		text = c.layout.appendBoard(text, goal, c.blank)
	}
	return text
}
