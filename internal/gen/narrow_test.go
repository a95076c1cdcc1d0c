package gen

import (
	"math/rand"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
)

// countPaths counts the paths of exactly so many moves that never undo a move at once.
// The naive answers only cut off the boards that are too far from the goal.
func countPaths(board, before string, moves int, answers map[string]string) (count int) {
	if len(answers[board]) > moves {
		return 0
	}
	if moves == 0 {
		return 1
	}
	for _, letter := range []byte("udlr") {
		if next := naive.Slide(board, letter); next != "" && next != before {
			count += countPaths(next, board, moves-1, answers)
		}
	}
	return count
}

func TestEveryGoalGetsTenNarrowBoards(t *testing.T) {
	slow(t)
	for _, goal := range goals {
		answers := naive.Answers(goal, "udlr")
		different := map[string]bool{}
		for _, c := range quickGenerator(goal, false).fittedCases(narrowBoards) {
			start := c.Start.String()
			different[start] = true
			path, solved := answers[start]
			if !solved || c.Goal.String() != goal {
				t.Fatalf("goal %s: got %v", goal, c)
			}
			shortest := countPaths(start, "", len(path), answers)
			longer := countPaths(start, "", len(path)+2, answers)
			if longer <= 40*shortest {
				t.Errorf("%v has %d shortest paths, and only %d longer ones", c, shortest, longer)
			}
		}
		if len(different) != 10 {
			t.Errorf("goal %s: %d different boards", goal, len(different))
		}
	}
}

func TestPairsGetJustTenNarrowBoards(t *testing.T) {
	if got := quickGenerator(judge.StandardGoal, true).fittedCases(narrowBoards); len(got) != 10 {
		t.Errorf("got %v", got)
	}
}

// A seed keeps its tests, so no narrow board may move. The plan's own test covers a corner.
func TestNarrowBoardsKeepTheirOrder(t *testing.T) {
	for goal, want := range map[string]string{
		edgeGoal: "57826x341 647x32851 785x42361 86421x357 2x7684351 " +
			"8476235x1 8562743x1 8671243x5 327648x51 48725x316",
		judge.SpiralGoal: "5x7468321 567x28431 56742x318 2651483x7 3x7485126 " +
			"36542x871 5x1748623 534x68127 761x28354 7624835x1",
	} {
		var starts []string
		for _, c := range quickGenerator(goal, false).fittedCases(narrowBoards) {
			starts = append(starts, c.Start.String())
		}
		if got := strings.Join(starts, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// weighted gives A* and IDA* with an estimate that is too high by so many percent.
func weighted(percent int) (list []search) {
	h := heuristic{extraPercent: percent}
	for ties := range tieBreaks {
		list = append(list, aStar{h, whenTaken, ties, "udlr"})
	}
	for _, letters := range orders {
		list = append(list, idaStar{h, 1, letters})
	}
	return list
}

func everyMarkingIDAStar() (list []search) {
	for _, letters := range orders {
		list = append(list, markingIDAStar{letters})
	}
	return list
}

var kindsOfGoal = []string{judge.StandardGoal, edgeGoal, judge.SpiralGoal}

func TestNarrowBoardsFailSearchesThatHaveNoTrap(t *testing.T) {
	slow(t)
	for _, goal := range kindsOfGoal {
		narrow := quickGenerator(goal, false).fittedCases(narrowBoards)
		for _, searches := range [][]search{weighted(20), weighted(30), everyMarkingIDAStar()} {
			if caught := countFailures(searches, narrow); caught < len(searches)-1 {
				t.Errorf("goal %s: only %d of %d searches like %+v fail", goal, caught, len(searches), searches[0])
			}
		}
	}
}

// Without this, a fault in the searches themselves could make the narrow boards look good.
func TestRightSearchesPassTheNarrowBoards(t *testing.T) {
	slow(t)
	for _, goal := range kindsOfGoal {
		if failed := countFailures(weighted(0), quickGenerator(goal, false).fittedCases(narrowBoards)); failed > 0 {
			t.Errorf("goal %s: %d right searches fail", goal, failed)
		}
	}
}

// BenchmarkStrength is no timing. It counts the wrong searches with no trap that each test set fails.
func BenchmarkStrength(b *testing.B) {
	searches := everyMarkingIDAStar()
	for _, percent := range []int{10, 20, 30} {
		searches = append(searches, weighted(percent)...)
	}
	counts := map[string]int{}
	for _, goal := range kindsOfGoal {
		for seed := int64(1); seed <= 10; seed++ {
			counts["tries"] += len(searches)
			for name, cases := range setsToCompare(goal, seed) {
				counts[name] += countFailures(searches, cases)
			}
		}
	}
	for name, count := range counts {
		b.ReportMetric(float64(count), name)
	}
}

func setsToCompare(goal string, seed int64) map[string]Batch {
	g := shared
	g.Contract = quickGenerator(goal, false).Contract
	plan := func(n int) (cases Batch) {
		g.random = rand.New(rand.NewSource(seed))
		for _, run := range g.SampleRuns(n) {
			cases = append(cases, run...)
		}
		return cases
	}
	usual := plan(defaultTricky)
	var random Batch
	for range usual {
		random = append(random, g.byParity(true))
	}
	return map[string]Batch{
		"default":        usual,
		"without-narrow": usual[:len(usual)-len(g.fittedCases(narrowBoards))],
		"random":         random,
		"n=300":          plan(300),
	}
}
