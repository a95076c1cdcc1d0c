package stress

import (
	"fmt"
	"hash/crc32"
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
	return planner{gen.New(c, seed, facts), naive.Solver(c.Order)}
}

// The checksums are those of the cases that release e1db8ea gave. They must never change.
func TestASeedKeepsItsCases(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]uint32{
		"poj1077": 0x1a9f045c, "luogu-p1379": 0x9ac8744b, "hdu1043": 0xf0f7d0ed, "lightoj1139": 0x84128422, "hdu3567": 0x0fddf065,
	} {
		if got := crc32.ChecksumIEEE([]byte(fmt.Sprint(plannerFor(name, 7).sampleRuns(99)))); got != want {
			t.Errorf("%s: the checksum is %#x, want %#x", name, got, want)
		}
	}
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

func TestLastRunIsAtTheLimitAndHasHardBoards(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]int{"lightoj1139": 1000, "hdu3567": 200, "hihocoder1312": 8} {
		p, hard, unsolvable := plannerFor(name, 1), 0, 0
		runs := p.sampleRuns(1)
		for _, c := range runs[len(runs)-1] {
			if depth := p.depth(c); depth == unsolvableDepth {
				unsolvable++
			} else if depth >= 28 {
				hard++
			}
		}
		if len(runs) != 3 || len(runs[1]) > limit || len(runs[2]) != limit || hard < limit/4 || (unsolvable == 0) != p.OnlySolvable {
			t.Errorf("%s: %d runs; the last has %d cases, %d hard, %d unsolvable", name, len(runs), len(runs[len(runs)-1]), hard, unsolvable)
		}
	}
}

func TestAllRunsHoldEveryBoardOnceEasyFirst(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct{ size, boards int }{
		"poj1077": {1, 362880}, "hdu1043": {1000, 362880}, "hdu3567": {200, 181440},
	} {
		p, seen, count, depth := plannerFor(name, 1), map[puzzle.Board]bool{}, 0, 0
		for _, run := range p.allRuns() {
			if len(run) != want.size && count+len(run) != want.boards {
				t.Fatalf("%s: a run has %d cases", name, len(run))
			}
			for _, c := range run {
				before := depth
				if depth = p.depth(c); depth < before || c.Goal != puzzle.BoardOf(naive.UsualGoal) {
					t.Fatalf("%s: %v comes after depth %d", name, c, before)
				}
				seen[c.Start], count = true, count+1
			}
		}
		if count != want.boards || len(seen) != count {
			t.Errorf("%s: %d cases, %d different", name, count, len(seen))
		}
	}
}
