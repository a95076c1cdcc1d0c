package gen

import (
	"fmt"
	"math/rand"
	"reflect"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// The naive search is slow, so these tests keep to the standard goal and share what
// was found for it. Other goals, pairs and the cases of a seed are tested at the top.
var shared = New(judge.Default(), 0, Facts{Solvable: naive.Solvable, SolverFor: naive.Solver})

func generatorFor(name string, seed int64) Generator {
	g := shared
	g.Contract = judge.Named(name)
	g.random = rand.New(rand.NewSource(seed))
	return g
}

const unsolvableDepth = 32

func depthOf(c puzzle.Case) int {
	if moves, solved := naive.Answers(c.Goal.String(), "udlr")[c.Start.String()]; solved {
		return len(moves)
	}
	return unsolvableDepth
}

func TestSampleHasEveryDepthInOrder(t *testing.T) {
	// There are 32 depths, and unsolvable counts as one more.
	for name, wantDepths := range map[string]int{"poj1077": 33, "aizu-alds1-13-b": 32} {
		depths := map[int]bool{}
		runs := generatorFor(name, 1).SampleRuns(300)[:300]
		for i, run := range runs {
			depths[depthOf(run[0])] = true
			if len(run) != 1 || i > 0 && (depthOf(run[0]) < depthOf(runs[i-1][0]) || run[0] == runs[i-1][0]) {
				t.Errorf("%s: run %d is not one new case, at least as deep as the last", name, i)
			}
		}
		if len(depths) != wantDepths {
			t.Errorf("%s: %d depths", name, len(depths))
		}
	}
}

func TestSmallSampleHasTheWitnesses(t *testing.T) {
	got := fmt.Sprint(generatorFor("poj1077", 1).SampleRuns(9))
	for _, b := range strings.Fields("1234567x8 16248x735 48x375621 8672543x1 x87654321 64785x321 2831647x5") {
		if !strings.Contains(got, b) {
			t.Errorf("%s is not among %s", b, got)
		}
	}
}

// A solver that clears too little between cases may pass if the solved board is first.
func TestSeedShufflesTheRunOfSeveralCases(t *testing.T) {
	places := map[int]bool{}
	for seed := int64(0); seed < 4; seed++ {
		runs := generatorFor("hdu1043", seed).SampleRuns(1)
		if len(runs[1]) != 20 || !reflect.DeepEqual(runs, generatorFor("hdu1043", seed).SampleRuns(1)) {
			t.Errorf("seed %d: %d cases, or other ones the second time", seed, len(runs[1]))
		}
		for i, c := range runs[1] {
			if c.Start == c.Goal {
				places[i] = true
			}
		}
	}
	if len(places) < 2 {
		t.Errorf("the solved board is always in the same place: %v", places)
	}
}

func TestThirdRunIsAtTheLimitAndHasHardBoards(t *testing.T) {
	for name, limit := range map[string]int{"lightoj1139": 1000, "hdu3567": 200, "hihocoder1312": 8} {
		g := generatorFor(name, 1)
		g.Pairs = false
		runs := g.SampleRuns(1)
		var hard, unsolvable int
		for _, c := range runs[2] {
			if depth := depthOf(c); depth == unsolvableDepth {
				unsolvable++
			} else if depth >= 28 {
				hard++
			}
		}
		if len(runs[1]) > limit || len(runs[2]) != limit || hard < limit/4 || (unsolvable == 0) != g.OnlySolvable {
			t.Errorf("%s: the run has %d cases, %d hard, %d unsolvable", name, len(runs[2]), hard, unsolvable)
		}
	}
}

// A seed keeps its tests, so this order may never change.
func TestPlanEndsWithTrapsNarrowBoardsAndTheOrderRun(t *testing.T) {
	var want []Batch
	for _, start := range strings.Fields("34812576x 64218x735 1584x3762 136752x84 6542x3178 x78312645 x26413875 " +
		"3276854x1 78246x351 2876x4351 64532x817 8762415x3 6x7485123 65x214387 821x64357 847516x23 3845612x7") {
		want = append(want, Batch{caseOf(start, judge.StandardGoal)})
	}
	for name, earlierRuns := range map[string]int{"poj1077": 5, "hdu1043": 6, "lightoj1139": 7} {
		g := generatorFor(name, 1)
		want := want
		if g.NeedsMany {
			want = append(want, g.orderRuns()...)
		}
		if got := g.SampleRuns(5)[earlierRuns:]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the plan ends with %v", name, got)
		}
	}
}

// So large a sample holds some of the traps and narrow boards already.
func TestPlanHoldsEachTrapAndNarrowBoardOnce(t *testing.T) {
	slow(t)
	const n = 30_000
	g := generatorFor("poj1077", 1)
	lastRun := map[puzzle.Case]int{}
	for i, run := range g.SampleRuns(n) {
		if _, isTwice := lastRun[run[0]]; isTwice {
			t.Errorf("%v comes twice", run[0])
		}
		lastRun[run[0]] = i
	}
	for _, cases := range []Batch{g.trapCases(), g.fittedCases(narrowBoards)} {
		inSample := 0
		for _, c := range cases {
			if run, isThere := lastRun[c]; !isThere {
				t.Errorf("%v is missing", c)
			} else if run < n {
				inSample++
			}
		}
		if inSample == 0 {
			t.Errorf("none of %v was left out, so the test proves nothing", cases)
		}
	}
}

func TestAllRunsHoldEveryBoardOnceEasyFirst(t *testing.T) {
	slow(t)
	for name, want := range map[string]struct{ size, boards int }{
		"poj1077": {1, 362880}, "hdu1043": {1000, 362880}, "hdu3567": {200, 181440},
	} {
		seen := map[puzzle.Board]bool{}
		var count, depth int
		for _, run := range generatorFor(name, 1).AllRuns() {
			if len(run) != want.size && count+len(run) != want.boards {
				t.Fatalf("%s: a run has %d cases", name, len(run))
			}
			for _, c := range run {
				before := depth
				if depth = depthOf(c); depth < before || c.Goal != puzzle.BoardOf(judge.StandardGoal) {
					t.Fatalf("%s: %v comes after depth %d", name, c, before)
				}
				seen[c.Start] = true
				count++
			}
		}
		if count != want.boards || len(seen) != count {
			t.Errorf("%s: %d cases, %d different", name, count, len(seen))
		}
	}
}

// slow marks a test that -short skips, and that runs beside the others.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	t.Parallel()
}
