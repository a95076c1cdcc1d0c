package gen

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

func fails(s search, cases Batch) bool {
	for _, next := range cases {
		best := shared.Solve(next)
		if best.Solved && s.length(next.Start.String(), next.Goal.String()) != len(best.Moves) {
			return true
		}
	}
	return false
}

func countFailures(searches []search, cases Batch) (count int) {
	for _, s := range searches {
		if fails(s, cases) {
			count++
		}
	}
	return count
}

// quickGenerator has no levels and no random numbers. Only the traps and the narrow boards work without them.
func quickGenerator(goal string, pairs bool) Generator {
	c := judge.Default()
	c.Goal = puzzle.BoardOf(goal)
	c.Pairs = pairs
	return Generator{Contract: c}
}

func trapsFor(goal string, pairs bool) Batch { return quickGenerator(goal, pairs).trapCases() }

// Each of these has its blank in another cell.
var goals = []string{
	"x12345678", "1x2345678", "86x357142", "123x45678", judge.SpiralGoal,
	"13725x648", "123456x78", "1234567x8", judge.StandardGoal,
}

// Some ways of breaking ties hide a mistake altogether. So a search may pass the
// traps, but only if it passes random boards too.
func TestTrapsFailEveryManhattanAStarThatRandomBoardsDo(t *testing.T) {
	slow(t)
	for _, goal := range goals {
		traps := trapsFor(goal, false)
		random := rand.New(rand.NewSource(1))
		var sample Batch
		for len(sample) < 100 {
			sample = append(sample, puzzle.Case{Start: unrank(random.Intn(puzzle.BoardCount)), Goal: traps[0].Goal})
		}
		for _, searches := range [][]search{
			everyAStar(heuristic{countsBlank: true}, whenTaken), everyAStar(manhattan, whenQueued),
		} {
			caught := 0
			for _, s := range searches {
				if fails(s, traps) {
					caught++
				} else if fails(s, sample) {
					t.Errorf("goal %s: %+v passes the traps, but not random boards", goal, s)
				}
			}
			if caught < len(searches)/2 {
				t.Errorf("goal %s: the traps catch only %d searches like %+v", goal, caught, searches[0])
			}
		}
	}
}

// These searches are too slow for random boards and for the deepest traps.
func TestTrapsFailMostAStarsWithMisplacedTiles(t *testing.T) {
	slow(t)
	withBlank, withoutBlank := heuristic{misplaced: true, countsBlank: true}, heuristic{misplaced: true}
	for goal, heuristics := range map[string][]heuristic{
		judge.StandardGoal: {withBlank, withoutBlank},
		edgeGoal:           {withBlank, withoutBlank},
		judge.SpiralGoal:   {withBlank}, // No board is known on which the other goes wrong here.
	} {
		var shallow Batch
		for _, trap := range trapsFor(goal, false) {
			if len(shared.Solve(trap).Moves) <= 18 {
				shallow = append(shallow, trap)
			}
		}
		for _, h := range heuristics {
			searches := append(everyAStar(h, whenQueued), everyAStar(h, whenQueuedButStart)...)
			if caught := countFailures(searches, shallow); caught < 46 {
				t.Errorf("goal %s, %+v: the traps catch only %d of %d searches", goal, h, caught, len(searches))
			}
		}
	}
}

func TestCornerTrapsFailMostIDAStarsThatCountTheBlank(t *testing.T) {
	slow(t)
	searches := everyIDAStar(heuristic{countsBlank: true})
	for _, goal := range []string{"x12345678", "86x357142", "123456x78", judge.StandardGoal} {
		if caught := countFailures(searches, trapsFor(goal, false)); caught < 6 {
			t.Errorf("goal %s: the traps catch only %d of %d searches", goal, caught, len(searches))
		}
	}
}

// Without this, a fault in the searches themselves could make the traps look good.
func TestRightSearchesPassTheTraps(t *testing.T) {
	slow(t)
	right := append(everyAStar(manhattan, whenTaken), everyIDAStar(manhattan)...)
	right = append(right, aStar{heuristic{misplaced: true}, whenTaken, "deepest", "udlr"})
	for _, s := range right {
		if fails(s, trapsFor(judge.StandardGoal, true)) {
			t.Errorf("%+v fails", s)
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

// A seed keeps its tests, so no trap may move.
func TestTrapsKeepTheirOrder(t *testing.T) {
	for _, c := range []struct {
		traps  Batch
		starts string
	}{
		{trapsFor("x12345678", false), "x32478156 462x18753 7326x5148 51x742368 1286x7543 45378612x 42168537x"},
		{trapsFor("123x45678", false), "x13478256 463x28751 7136x5248 7x3248651 1567432x8"},
		{trapsFor(judge.SpiralGoal, false), "321x46758 273x64815 382x76541 61375x248 24316785x 81264573x"},
		{trapsFor(judge.StandardGoal, true), "34812576x 138762x54 321x46758 273x64815 382x76541 64218x735 " +
			"1584x3762 1378425x6 1237x5684 61375x248 136752x84 6542x3178 " +
			"137x52648 81325x764 24316785x 81264573x x78312645 x26413875"},
	} {
		var starts []string
		for _, trap := range c.traps {
			starts = append(starts, trap.Start.String())
		}
		if got := strings.Join(starts, " "); got != c.starts {
			t.Errorf("got %s, want %s", got, c.starts)
		}
	}
}

func TestPairsGetEveryTrapUnderItsOwnGoal(t *testing.T) {
	got := map[string][]int{}
	for _, c := range trapsFor(judge.StandardGoal, true) {
		got[c.Goal.String()] = append(got[c.Goal.String()], len(shared.Solve(c).Moves))
	}
	const want = "map[12345678x:[16 15 14 16 16 20 22] 1234567x8:[15 16 13 18 18] 1238x4765:[23 13 23 17 14 14]]"
	if fmt.Sprint(got) != want {
		t.Errorf("the traps take these numbers of moves: %v", got)
	}
}
