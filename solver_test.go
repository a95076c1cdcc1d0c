package main

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"eight/internal/gen"
	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

var orders = map[string]puzzle.Order{
	"udlr": {puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right},
	"dlru": {puzzle.Down, puzzle.Left, puzzle.Right, puzzle.Up},
}

// The blank of these goals is in a corner, in the centre and on an edge.
var goals = []string{judge.StandardGoal, judge.SpiralGoal, naive.EdgeGoal}

func TestRankIsThePlaceInSortedOrder(t *testing.T) {
	t.Parallel()
	if len(naive.AllBoards()) != puzzle.BoardCount {
		t.Fatalf("%d boards, but boardCount is %d", len(naive.AllBoards()), puzzle.BoardCount)
	}
	for i, text := range naive.AllBoards() {
		if got := rankOf(puzzle.BoardOf(text)); got != rank(i) {
			t.Fatalf("%s has rank %d, want %d", text, got, i)
		}
	}
	if naive.AllBoards()[41168] != "1x3426758" {
		t.Error("the example in cantor.go is wrong")
	}
}

func TestParityEqualsReachability(t *testing.T) {
	t.Parallel()
	for _, goal := range goals {
		answers := naive.Answers(goal, "udlr")
		for _, text := range naive.AllBoards() {
			if _, want := answers[text]; solvable(puzzle.BoardOf(text), puzzle.BoardOf(goal)) != want {
				t.Fatalf("%s to %s: solvable should be %v", text, goal, want)
			}
		}
	}
}

// expectFirstShortest tries a way of searching on the solvable ones among some boards.
func expectFirstShortest(t *testing.T, goal, letters string, boards []string,
	search func(start, goal puzzle.Board) puzzle.Path) {
	t.Helper()
	answers := naive.Answers(goal, letters)
	for _, text := range boards {
		if want, solved := answers[text]; solved {
			if got := search(puzzle.BoardOf(text), puzzle.BoardOf(goal)); string(got) != want {
				t.Fatalf("%s to %s in the order %s: got %s, want %s", text, goal, letters, got, want)
			}
		}
	}
}

// The boards are cut into parts so that all processors share the work.
func TestAStarOnEveryBoard(t *testing.T) {
	slow(t)
	const parts = 12
	for i := 0; i < parts; i++ {
		boards := naive.AllBoards()[i*puzzle.BoardCount/parts : (i+1)*puzzle.BoardCount/parts]
		t.Run(fmt.Sprint("part ", i), func(t *testing.T) {
			t.Parallel()
			s := newSearch(orders["udlr"])
			expectFirstShortest(t, judge.StandardGoal, "udlr", boards, func(start, goal puzzle.Board) puzzle.Path {
				return s.toGoal(start, goal).moves
			})
		})
	}
}

// The table is held at each depth from empty to complete, and then gets every board.
func TestEveryDepthOfTheTable(t *testing.T) {
	slow(t)
	sample := append(naive.SomeBoards(1, 200), "8672543x1", "64785x321", "1234567x8")
	for _, goal := range goals {
		for letters, o := range orders {
			s := newSolver(o)
			boards := append([]string{goal}, sample...)
			near := s.tableFor(puzzle.BoardOf(goal))
			withoutGrowth := func(start, goal puzzle.Board) puzzle.Path {
				near.work = 0
				return s.shortestPath(start, goal)
			}
			for depth := cost(0); near.size < slotCount; depth++ {
				expectFirstShortest(t, goal, letters, boards, withoutGrowth)
				if near.depth != depth {
					t.Fatalf("the table grew by itself from depth %d", depth)
				}
				near.grow(o)
			}
			expectFirstShortest(t, goal, letters, naive.AllBoards(), withoutGrowth)
		}
	}
}

func TestSolvableBoardsFillEachSlotOnce(t *testing.T) {
	t.Parallel()
	for _, goal := range goals {
		var taken [slotCount]bool
		for text := range naive.Answers(goal, "udlr") {
			slot := slotOf(puzzle.BoardOf(text))
			if taken[slot] {
				t.Fatalf("goal %s: %s shares slot %d", goal, text, slot)
			}
			taken[slot] = true
		}
	}
}

func TestTableGrowsOnlyAsAStarEarnsIt(t *testing.T) {
	t.Parallel()
	s := newSolver(orders["udlr"])
	s.shortestPath(puzzle.BoardOf("82x571364"), puzzle.BoardOf(judge.StandardGoal))
	if s.tableFor(puzzle.BoardOf(judge.StandardGoal)).signs != nil {
		t.Error("one board touched the table")
	}
	// A big table must not make another grow, or hold it back.
	expectFirstShortest(t, judge.StandardGoal, "udlr", naive.SomeBoards(2, 20000), s.shortestPath)
	for _, goal := range []string{judge.SpiralGoal, naive.EdgeGoal, judge.SpiralGoal} {
		expectFirstShortest(t, goal, "udlr", naive.SomeBoards(2, 300), s.shortestPath)
		if depth := s.tableFor(puzzle.BoardOf(goal)).depth; depth < 10 || depth > 19 {
			t.Errorf("goal %s: depth %d after 300 boards", goal, depth)
		}
	}
}

// Here the naive search starts from the goal itself, so it does not rely on renaming.
func TestALaterGoalUsesTheTableOfTheFirst(t *testing.T) {
	t.Parallel()
	for later, first := range map[string]string{
		judge.StandardGoal: "21345678x", judge.SpiralGoal: "8765x4321", naive.EdgeGoal: "12345x678",
	} {
		s := newSolver(orders["udlr"])
		s.shortestPath(puzzle.BoardOf(first), puzzle.BoardOf(first))
		expectFirstShortest(t, later, "udlr", naive.SomeBoards(1, 1000), s.shortestPath)
		if near := s.tableFor(puzzle.BoardOf(later)); near.goal.String() != first || near.depth == 0 {
			t.Errorf("after %s and %s, the table is for %v and has depth %d", first, later, near.goal, near.depth)
		}
	}
}

// Only the hardest cases can make a table add its last layers.
func TestManyGoalsTakeAllTablesFromEmptyToFull(t *testing.T) {
	slow(t)
	cases := generated(t, "-pairs", "-seed 1 -n 5000")
	cases = append(cases, generated(t, "-pairs", "-seed 2 -n 80000 -moves 30")...)
	cases = append(cases, generated(t, "-pairs", "-seed 3 -n 1000 -moves 31")...)
	for letters, o := range orders {
		s := newSolver(o)
		reference := naive.Solver(o)
		for _, c := range cases {
			if got, want := s.shortestPath(c.Start, c.Goal), reference(c).Moves; string(got) != string(want) {
				t.Fatalf("%v to %v in the order %s: got %s, want %s", c.Start, c.Goal, letters, got, want)
			}
		}
		for cell, near := range s.tables {
			if near.size != slotCount {
				t.Errorf("in the order %s, the table for cell %d has only %d boards", letters, cell, near.size)
			}
		}
	}
}

func TestTheLargestInputOfHDU3567StartsNoTable(t *testing.T) {
	t.Parallel()
	s := newSolver(orders["dlru"])
	for _, c := range generated(t, "-judge hdu3567", "-seed 1 -n 200") {
		s.shortestPath(c.Start, c.Goal)
	}
	for cell, near := range s.tables {
		if near.signs != nil {
			t.Errorf("cell %d has a table", cell)
		}
	}
}

// A weaker estimate finds the same paths, so only the work can show it.
func TestParityInTheTablesEstimateSavesWork(t *testing.T) {
	s := newSearch(orders["udlr"])
	near := table{goal: puzzle.BoardOf(judge.StandardGoal)}
	for near.depth < 18 {
		near.grow(s.order)
	}
	withoutParity := func(b puzzle.Board) cost {
		if near.manhattan(b) <= near.depth && !near.holds(b) {
			return 1
		}
		return near.estimate(b)
	}
	var with, without int
	for _, text := range naive.SomeBoards(1, 200) {
		if start := puzzle.BoardOf(text); solvable(start, near.goal) {
			with += s.aStar(start, near.holds, near.estimate).expanded
			without += s.aStar(start, near.holds, withoutParity).expanded
		}
	}
	if with >= without {
		t.Errorf("%d boards expanded with the parity term, and %d without", with, without)
	}
}

// The counts are Hugo Pfoertner's, in OEIS A089473 and A089474.
func TestCountsByDepth(t *testing.T) {
	slow(t)
	for goal, want := range map[string][]int{
		judge.StandardGoal: {1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638,
			9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2},
		judge.SpiralGoal: {1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736,
			11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148},
	} {
		var got []int
		answers := naive.Answers(goal, "udlr")
		g := gen.New(judge.Default(), 0, gen.Facts{SolverFor: solverFor})
		levels, _ := g.ByDepth(gen.All(puzzle.BoardOf(goal)))
		for distance, level := range levels {
			for i, c := range level {
				if len(answers[c.Start.String()]) != distance || i > 0 && rankOf(level[i-1].Start) >= rankOf(c.Start) {
					t.Fatalf("%v is out of place at distance %d from %s", c.Start, distance, goal)
				}
			}
			got = append(got, len(level))
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("goal %s: got %v, want %v", goal, got, want)
		}
	}
}

// Each witness is a board that a common mistake gets wrong. A heuristic that is
// too high can still find the right path by luck, so its value is tested too.
func TestWitnesses(t *testing.T) {
	for _, w := range []struct {
		mistake, start, goal string
		length               int
	}{
		{"closed when queued", "48x375621", judge.StandardGoal, 26},
		{"closed when queued, short path", "16248x735", judge.StandardGoal, 11},
		{"blank counted as an inversion", "1234567x8", judge.StandardGoal, 1},
		{"parity ignores the goal", "2831647x5", judge.SpiralGoal, 5},
		{"linear conflicts counted by pair", "x87654321", judge.StandardGoal, 28},
		{"goal not marked seen", judge.StandardGoal, judge.StandardGoal, 0},
		{"depth limit of 30", "8672543x1", judge.StandardGoal, 31},
	} {
		start, goal := puzzle.BoardOf(w.start), puzzle.BoardOf(w.goal)
		if !solvable(start, goal) {
			t.Fatalf("%s: %s is called unsolvable", w.mistake, w.start)
		}
		for _, m := range methods {
			h := m.heuristic(goal)
			moves := m.run(newSearch(orders["udlr"]), start, func(b puzzle.Board) bool { return b == goal }, h).moves
			if string(moves) != naive.Answers(w.goal, "udlr")[w.start] ||
				len(moves) != w.length || int(h(start)) > w.length {
				t.Errorf("%s: %s estimates %d and finds %q; want length %d",
					w.mistake, m.name, h(start), moves, w.length)
			}
		}
	}
}

// A* needs a heuristic that is never too high and falls by at most 1 in a move.
func TestHeuristicsOnEveryBoard(t *testing.T) {
	slow(t)
	for _, goal := range goals[:2] {
		home := puzzle.BoardOf(goal)
		for _, h := range []heuristic{misplacedTiles(home), manhattan(home), linearConflict(home)} {
			for text, answer := range naive.Answers(goal, "udlr") {
				b := puzzle.BoardOf(text)
				estimate := h(b)
				if int(estimate) > len(answer) {
					t.Fatalf("%d from %s to %s, but %d moves are enough", estimate, text, goal, len(answer))
				}
				for m := puzzle.Up; m <= puzzle.Right; m++ {
					if b.Allows(m) && h(b.Slide(m))+1 < estimate {
						t.Fatalf("one move from %s takes more than 1 from %d", text, estimate)
					}
				}
			}
		}
	}
}

func TestEstimatesByHand(t *testing.T) {
	goal := puzzle.BoardOf(judge.StandardGoal)
	for text, want := range map[string][3]cost{
		"1234567x8": {1, 1, 1},
		"21345678x": {2, 2, 4},
		"32145678x": {2, 4, 8},
		"72345618x": {2, 4, 8},
		"x87654321": {7, 20, 28},
	} {
		b := puzzle.BoardOf(text)
		if got := [3]cost{misplacedTiles(goal)(b), manhattan(goal)(b), linearConflict(goal)(b)}; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func spaced(boards ...string) string {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(strings.Join(strings.Split(b, ""), " ") + "\n")
	}
	return text.String()
}

func BenchmarkBoards(b *testing.B) {
	b.Run("hardest", func(b *testing.B) { benchmark(b, spaced("8672543x1")) })
	for _, n := range []int{10, 30, 100, 300, 1000, 10000, puzzle.BoardCount} {
		input := spaced(naive.SomeBoards(1, n)...)
		b.Run(fmt.Sprint(n), func(b *testing.B) { benchmark(b, input) })
	}
}

func BenchmarkPairs(b *testing.B) {
	for _, n := range []int{200, 500, 2000, 10000, 100000} {
		input := spaced(naive.SomeBoards(1, 2*n)...)
		b.Run(fmt.Sprint(n), func(b *testing.B) { benchmark(b, input, "-pairs") })
	}
}
