package main

import (
	"reflect"
	"strings"
	"testing"
)

var orders = map[string]order{"udlr": udlr, "dlru": dlru}

// The blank of these goals is in a corner, in the centre and on an edge.
var proofs = []struct{ goal, letters string }{{usualGoal, "udlr"}, {ringGoal, "udlr"}, {edgeGoal, "dlru"}}

func TestRankIsLexicographicBijection(t *testing.T) {
	if len(allBoards) != boardCount {
		t.Fatalf("%d boards, but boardCount is %d", len(allBoards), boardCount)
	}
	for i, text := range allBoards {
		if got := boardOf(text).rank(); got != rank(i) {
			t.Fatalf("%s has rank %d, want %d", text, got, i)
		}
		if got := unrank(rank(i)); got != boardOf(text) || got.String() != text {
			t.Fatalf("rank %d is %v, want %s", i, got, text)
		}
	}
}

func TestParityEqualsReachability(t *testing.T) {
	for _, p := range proofs {
		answers := naiveAnswers(p.goal, p.letters)
		for _, text := range allBoards {
			if _, want := answers[text]; solvable(boardOf(text), boardOf(p.goal)) != want {
				t.Fatalf("%s to %s: solvable should be %v", text, p.goal, want)
			}
		}
	}
}

// Every board for the usual goal; a sample for the others, and under -short.
func TestAStarGivesFirstShortestPath(t *testing.T) {
	for _, p := range proofs {
		s := newSearch(orders[p.letters])
		boards := allBoards
		if testing.Short() || p.goal != usualGoal {
			boards = someBoards(1, 4000)
		}
		answers, goal := naiveAnswers(p.goal, p.letters), boardOf(p.goal)
		for _, text := range boards {
			if want, solved := answers[text]; solved {
				if got := s.shortestPath(boardOf(text), goal); string(got) != want {
					t.Fatalf("%s to %s: got %s, want %s", text, p.goal, got, want)
				}
			}
		}
	}
}

func TestTableGivesFirstShortestPath(t *testing.T) {
	links := new(table)
	for _, p := range proofs {
		links.fill(boardOf(p.goal), orders[p.letters])
		for text, want := range naiveAnswers(p.goal, p.letters) {
			if got := links.appendPath(nil, boardOf(text)); string(got) != want {
				t.Fatalf("%s to %s: got %s, want %s", text, p.goal, got, want)
			}
		}
	}
}

// The counts are Hugo Pfoertner's, in OEIS A089473 and A089474.
func TestCountsByDepth(t *testing.T) {
	for goal, want := range map[string][]int{
		usualGoal: {1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638,
			9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2},
		ringGoal: {1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736,
			11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148},
	} {
		s := newSolver(orders["udlr"])
		got := make([]int, len(want))
		for _, text := range allBoards {
			if moves, solved := s.solve(boardOf(text), boardOf(goal)); solved {
				got[len(moves)]++
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("goal %s: got %v, want %v", goal, got, want)
		}
	}
}

func TestSolverStartsEachGoalWithAStar(t *testing.T) {
	s := newSolver(orders["udlr"])
	for _, goal := range []string{usualGoal, ringGoal, usualGoal} {
		searched := 0
		for _, text := range someBoards(2, 300) {
			want, wantSolved := naiveAnswers(goal, "udlr")[text]
			got, solved := s.solve(boardOf(text), boardOf(goal))
			if string(got) != want || solved != wantSolved {
				t.Fatalf("%s to %s: got %q, %v; want %q, %v", text, goal, got, solved, want, wantSolved)
			}
			if solved && !s.filled {
				searched++
			}
		}
		if searched == 0 || !s.filled {
			t.Errorf("goal %s: %d searches, table filled: %v; want both", goal, searched, s.filled)
		}
	}
}

// Each witness is a board that a common mistake gets wrong.
func TestWitnesses(t *testing.T) {
	const unsolvable = -1
	for _, w := range []struct {
		mistake, start, goal string
		length               int
	}{
		{"closed when queued", "48x375621", usualGoal, 26},
		{"closed when queued, short path", "16248x735", usualGoal, 11},
		{"blank counted as an inversion", "1234567x8", usualGoal, 1},
		{"parity ignores the goal", "2831647x5", ringGoal, 5},
		{"parity ignores the goal, by default", "2831647x5", usualGoal, unsolvable},
		{"linear conflicts counted by pair", "x87654321", usualGoal, 28},
		{"goal not marked seen", usualGoal, usualGoal, 0},
	} {
		t.Run(w.mistake, func(t *testing.T) {
			moves, solved := newSolver(orders["udlr"]).solve(boardOf(w.start), boardOf(w.goal))
			if solved != (w.length != unsolvable) || solved && len(moves) != w.length {
				t.Errorf("%s: got %q, %v; want length %d", w.start, moves, solved, w.length)
			}
		})
	}
}

// A blank counted in the estimate overestimates, which path tests can miss.
func TestManhattanNeverOverestimates(t *testing.T) {
	h := manhattan(boardOf(usualGoal))
	for text, answer := range naiveAnswers(usualGoal, "udlr") {
		if got := h(boardOf(text)); int(got) > len(answer) {
			t.Fatalf("%s: estimate %d, but %d moves are enough", text, got, len(answer))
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

func BenchmarkTypicalBoard(b *testing.B) { benchmark(b, spaced("23415x768")) }
func BenchmarkHardBoard(b *testing.B)    { benchmark(b, spaced("8672543x1")) }
func BenchmarkThousandBoards(b *testing.B) {
	benchmark(b, spaced(someBoards(1, 1000)...))
}
func BenchmarkAllBoards(b *testing.B) {
	benchmark(b, spaced(someBoards(1, len(allBoards))...))
}
