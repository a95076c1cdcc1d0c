package gen

import (
	"fmt"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

func kindOf(c puzzle.Case) string {
	switch depth := depthOf(c); {
	case depth == 0:
		return "solved"
	case depth <= 10:
		return "easy"
	case depth <= 20:
		return "long"
	case depth == unsolvableDepth:
		return "unsolvable"
	}
	return "too hard"
}

// expectEachAfterEach wants every two kinds to be neighbours once, in each order.
func expectEachAfterEach(t *testing.T, runs []Batch, kinds string) {
	t.Helper()
	got, want := map[string]int{}, map[string]int{}
	for _, run := range runs {
		for i := 1; i < len(run); i++ {
			got[kindOf(run[i-1])+" then "+kindOf(run[i])]++
		}
	}
	for _, first := range strings.Fields(kinds) {
		for _, second := range strings.Fields(kinds) {
			want[first+" then "+second] = 1
		}
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%v has the neighbours %v", runs, got)
	}
}

func TestOrderRunSuitsEveryGoal(t *testing.T) {
	slow(t)
	for _, goal := range goals {
		runs := quickGenerator(goal, false).orderRuns()
		if len(runs) != 1 || len(runs[0]) != 17 {
			t.Fatalf("goal %s: got %v", goal, runs)
		}
		expectEachAfterEach(t, runs, "solved easy long unsolvable")
		for _, c := range runs[0] {
			if c.Goal.String() != goal {
				t.Errorf("goal %s: got %v", goal, c)
			}
		}
	}
}

func TestOrderRunKeepsEveryLimitAndPromise(t *testing.T) {
	for kinds, onlySolvable := range map[string]bool{"solved easy long unsolvable": false, "solved easy long": true} {
		for limit := 2; limit <= 18; limit++ {
			g := generatorFor("hdu1043", 1)
			g.Limit = limit
			g.OnlySolvable = onlySolvable
			runs := g.orderRuns()
			expectEachAfterEach(t, runs, kinds)
			for _, run := range runs {
				if len(run) < 2 || len(run) > limit {
					t.Errorf("limit %d: a run has %d cases", limit, len(run))
				}
			}
		}
	}
}

// The limit of hihoCoder cuts the order run in three, and HDU 3567 has pairs.
func TestThePlanEndsWithTheWholeOrderRun(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		judge, kinds string
		runs         int
	}{
		{"hihocoder1312", "solved easy long unsolvable", 3},
		{"hdu3567", "solved easy long", 1},
	} {
		runs := New(judge.Named(c.judge), 1, Facts{Solvable: naive.Solvable, SolverFor: naive.Solver}).SampleRuns(1)
		expectEachAfterEach(t, runs[len(runs)-c.runs:], c.kinds)
	}
}

// A solver that reverses a saved path in place gives it backwards the second time.
func TestNoPathOfTheOrderRunWorksBackwards(t *testing.T) {
	slow(t)
	for _, goal := range goals {
		for _, c := range quickGenerator(goal, false).fittedCases(orderBoards) {
			path := naive.Answers(goal, "udlr")[c.Start.String()]
			b := c.Start.String()
			for i := len(path) - 1; i >= 0 && b != ""; i-- {
				b = naive.Slide(b, path[i])
			}
			if path != "" && b == goal {
				t.Errorf("%v: %s works backwards", c, path)
			}
		}
	}
}

// A seed keeps its tests, so neither the boards nor their order may change.
func TestOrderRunKeepsItsCases(t *testing.T) {
	for goal, boards := range map[string]string{
		judge.StandardGoal: "12345678x 13542x786 123584x67 12345687x",
		edgeGoal:           "1234567x8 12357648x 12375x468 1234568x7",
		judge.SpiralGoal:   "1238x4765 123x45876 123548x67 1238x4756",
	} {
		var want Batch
		for _, kind := range []int{0, 0, 1, 0, 2, 0, 3, 1, 1, 2, 1, 3, 2, 2, 3, 3, 0} {
			want = append(want, caseOf(strings.Fields(boards)[kind], goal))
		}
		if got := quickGenerator(goal, true).orderRuns()[0]; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
