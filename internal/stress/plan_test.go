package stress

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

var facts = gen.Facts{Solvable: naive.Solvable, ByDistance: naive.ByDistance}

func plannerFor(name string, seed int64) planner {
	c := judge.Named(name)
	return newPlanner(c, seed, naive.Solver(c.Order), facts)
}

func TestSampleHasEveryDepthInOrder(t *testing.T) {
	t.Parallel()
	// There are 32 depths, or 31 for Luogu's goal, and unsolvable counts as one more.
	for name, wantDepths := range map[string]int{"poj1077": 33, "aizu-alds1-13-b": 32, "luogu-p1379": 31, "lanqiao1426": 33} {
		p, depths, goals := plannerFor(name, 1), map[int]bool{}, map[puzzle.Board]bool{}
		runs := p.sampleRuns(300)
		for i, run := range runs {
			depths[p.depth(run[0])], goals[run[0].Goal] = true, true
			if len(run) != 1 || i > 0 && (p.depth(run[0]) < p.depth(runs[i-1][0]) || run[0] == runs[i-1][0]) {
				t.Errorf("%s: run %d is not one new case, at least as deep as the last", name, i)
			}
		}
		if len(runs) != 300 || len(depths) != wantDepths || len(goals) > 1 != p.Pairs {
			t.Errorf("%s: %d runs, %d depths, %d goals", name, len(runs), len(depths), len(goals))
		}
	}
}

func TestSmallSampleHasTheWitnesses(t *testing.T) {
	got := fmt.Sprint(plannerFor("poj1077", 1).sampleRuns(9))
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
		runs := plannerFor("hdu1043", seed).sampleRuns(1)
		if len(runs[1]) != 20 || !reflect.DeepEqual(runs, plannerFor("hdu1043", seed).sampleRuns(1)) {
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
