package gen

import (
	"container/heap"
	"fmt"
	"math/rand"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

type mistake string

const (
	noMistake        mistake = "no mistake"
	blankInEstimate  mistake = "the blank counts in the estimate"
	closedWhenQueued mistake = "a board is closed when queued"
)

// An entry is a board on the open list. Serial counts the entries that came before it.
type entry struct {
	board        string
	g, f, serial int
}

// A tieBreak tells which of two entries with the same f is taken first.
type tieBreak func(a, b entry) bool

var tieBreaks = map[string]tieBreak{
	"as the heap likes": func(a, b entry) bool { return false },
	"oldest":            func(a, b entry) bool { return a.serial < b.serial },
	"newest":            func(a, b entry) bool { return a.serial > b.serial },
	"deepest":           func(a, b entry) bool { return a.g > b.g },
	"shallowest":        func(a, b entry) bool { return a.g < b.g },
	"lowest board":      func(a, b entry) bool { return a.board < b.board },
	"highest board":     func(a, b entry) bool { return a.board > b.board },
	"lowest with a 0":   func(a, b entry) bool { return withZero(a.board) < withZero(b.board) },
}

// withZero makes the blank sort before the tiles.
func withZero(board string) string { return strings.Replace(board, "x", "0", 1) }

type queue struct {
	entries []entry
	first   tieBreak
}

func (q *queue) Len() int      { return len(q.entries) }
func (q *queue) Swap(i, j int) { q.entries[i], q.entries[j] = q.entries[j], q.entries[i] }
func (q *queue) Push(e any)    { q.entries = append(q.entries, e.(entry)) }

func (q *queue) Less(i, j int) bool {
	a, b := q.entries[i], q.entries[j]
	return a.f < b.f || a.f == b.f && q.first(a, b)
}

func (q *queue) Pop() any {
	last := q.entries[len(q.entries)-1]
	q.entries = q.entries[:len(q.entries)-1]
	return last
}

// A contestant is an A* as people write it, with a heap and a set of closed boards.
type contestant struct {
	mistake mistake
	ties    string
	letters string
}

func everyContestant(m mistake) (list []contestant) {
	for ties := range tieBreaks {
		for _, letters := range []string{"udlr", "dlru", "rdlu", "lrud"} {
			list = append(list, contestant{m, ties, letters})
		}
	}
	return list
}

func (c contestant) estimate(board, goal string) (sum int) {
	gap := [3][3]int{{0, 1, 2}, {1, 0, 1}, {2, 1, 0}}
	for at, tile := range []byte(board) {
		if home := strings.IndexByte(goal, tile); tile != 'x' || c.mistake == blankInEstimate {
			sum += gap[at/3][home/3] + gap[at%3][home%3]
		}
	}
	return sum
}

// length needs a start that can reach the goal.
func (c contestant) length(start, goal string) int {
	open := &queue{[]entry{{board: start}}, tieBreaks[c.ties]}
	closed := map[string]bool{}
	for serial := 0; ; {
		e := heap.Pop(open).(entry)
		if e.board == goal {
			return e.g
		}
		if closed[e.board] && c.mistake != closedWhenQueued {
			continue
		}
		closed[e.board] = true
		for _, letter := range []byte(c.letters) {
			if next := naive.Slide(e.board, letter); next != "" && !closed[next] {
				closed[next] = c.mistake == closedWhenQueued
				serial++
				heap.Push(open, entry{next, e.g + 1, e.g + 1 + c.estimate(next, goal), serial})
			}
		}
	}
}

func (c contestant) failsOn(cases Batch) bool {
	for _, next := range cases {
		best := shared.Solve(next)
		if best.Solved && c.length(next.Start.String(), next.Goal.String()) != len(best.Moves) {
			return true
		}
	}
	return false
}

// trapsFor needs none of the levels that the rest of the plan does, so it is quick.
func trapsFor(goal string, pairs bool) Batch {
	c := judge.Default()
	c.Goal = puzzle.BoardOf(goal)
	c.Pairs = pairs
	return Generator{Contract: c}.trapCases()
}

// Some ways of breaking ties hide a mistake altogether. So a search may pass the
// traps, but only if it passes random boards too.
func TestTrapsFailEverySearchThatRandomBoardsDo(t *testing.T) {
	slow(t)
	for _, goal := range []string{
		"x12345678", "1x2345678", "86x357142", "123x45678", judge.SpiralGoal,
		"13725x648", "123456x78", "1234567x8", judge.StandardGoal,
	} {
		traps := trapsFor(goal, false)
		random := rand.New(rand.NewSource(1))
		var sample Batch
		for len(sample) < 100 {
			sample = append(sample, puzzle.Case{Start: unrank(random.Intn(puzzle.BoardCount)), Goal: traps[0].Goal})
		}
		for _, m := range []mistake{blankInEstimate, closedWhenQueued} {
			caught := 0
			for _, c := range everyContestant(m) {
				if c.failsOn(traps) {
					caught++
				} else if c.failsOn(sample) {
					t.Errorf("goal %s: %+v passes the traps, but not random boards", goal, c)
				}
			}
			if caught < len(everyContestant(m))/2 {
				t.Errorf("goal %s: %s, but the traps catch only %d such searches", goal, m, caught)
			}
		}
	}
}

// Without this, a fault in contestant itself could make the traps look good.
func TestRightSearchesPassTheTraps(t *testing.T) {
	slow(t)
	for _, c := range everyContestant(noMistake) {
		if c.failsOn(trapsFor(judge.StandardGoal, true)) {
			t.Errorf("%+v fails", c)
		}
	}
}

func TestTrapsAreTurnedAndRenamed(t *testing.T) {
	for goal, want := range map[string]string{
		judge.StandardGoal: "[{34812576x 12345678x} {64218x735 12345678x}]",
		"x87654321":        "[{x67521843 x87654321} {537x81246 x87654321}]",
		"x12345678":        "[{x32478156 x12345678} {462x18753 x12345678}]",
		"741x52863":        "[{x71563428 741x52863} {581x43627 741x52863}]",
	} {
		if got := fmt.Sprint(trapsFor(goal, false)[:2]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlanEndsWithARunForEachTrap(t *testing.T) {
	for name, earlierRuns := range map[string]int{"poj1077": 5, "hdu1043": 6, "lightoj1139": 7} {
		const want = "[[{34812576x 12345678x}] [{64218x735 12345678x}] [{1584x3762 12345678x}]]"
		if got := fmt.Sprint(generatorFor(name, 1).SampleRuns(5)[earlierRuns:]); got != want {
			t.Errorf("%s: the plan ends with %s", name, got)
		}
	}
}

func TestPairsGetEveryTrapUnderItsOwnGoal(t *testing.T) {
	got := map[string][]int{}
	for _, c := range trapsFor(judge.StandardGoal, true) {
		got[c.Goal.String()] = append(got[c.Goal.String()], len(shared.Solve(c).Moves))
	}
	const want = "map[12345678x:[16 15 14] 1234567x8:[15 16 13] 1238x4765:[23 13 23 17]]"
	if fmt.Sprint(got) != want {
		t.Errorf("the traps take these numbers of moves: %v", got)
	}
}
