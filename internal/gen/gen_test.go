package gen

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"eight/internal/cli"
	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// generated returns the boards of a file in the default shape.
func generated(t *testing.T, flags string) []string {
	t.Helper()
	var stdout, stderr strings.Builder
	std := cli.NewStreams(nil, &stdout, &stderr)
	code := std.Finish(Run(strings.Fields(flags), std, Facts{naive.Solvable, naive.ByDistance}))
	if code != 0 || stderr.Len() > 0 {
		t.Fatalf("gen %s: exit %d, %q", flags, code, stderr.String())
	}
	return strings.Fields(strings.ReplaceAll(stdout.String(), " ", ""))
}

func TestGenIsUniform(t *testing.T) {
	answers := naive.Answers(naive.UsualGoal, "udlr")
	for flags, fits := range map[string]func(answer string, solved bool) bool{
		"":            func(_ string, solved bool) bool { return solved },
		"-unsolvable": func(_ string, solved bool) bool { return !solved },
		"-mixed":      func(string, bool) bool { return true },
		"-moves 14":   func(answer string, _ bool) bool { return len(answer) == 14 },
		"-moves 31":   func(answer string, _ bool) bool { return len(answer) == 31 },
	} {
		const draws = 100000
		drawn := map[string]float64{}
		for _, b := range generated(t, flags+" -seed 1 -n "+strconv.Itoa(draws)) {
			drawn[b]++
		}
		var kinds, total, squares float64
		for _, b := range naive.AllBoards() {
			if answer, solved := answers[b]; fits(answer, solved) {
				kinds, total, squares = kinds+1, total+drawn[b], squares+drawn[b]*drawn[b]
			}
		}
		chiSquare := squares*kinds/draws - draws
		if total != draws || math.Abs(chiSquare-(kinds-1)) > 4*math.Sqrt(2*kinds) {
			t.Errorf("gen %s: %v of %d boards fit; chi-square %.0f over %v kinds", flags, total, draws, chiSquare, kinds)
		}
	}
}

func TestGenAll(t *testing.T) {
	if !reflect.DeepEqual(generated(t, "-all"), naive.AllBoards()) {
		t.Error("not every board, in order")
	}
}

func TestGenAllAtOneDepth(t *testing.T) {
	var want []string
	answers := naive.Answers(naive.RingGoal, "udlr")
	for _, b := range naive.AllBoards() {
		if len(answers[b]) == 30 {
			want = append(want, b)
		}
	}
	if got := generated(t, "-all -moves 30 -goal "+naive.RingGoal); !reflect.DeepEqual(got, want) {
		t.Errorf("got %d boards, want these %d: %v", len(got), len(want), want)
	}
}

func TestGenTricky(t *testing.T) {
	answers := naive.Answers(naive.UsualGoal, "udlr")
	for flags, count := range map[string]int{"-seed 1": 50, "-seed 2": 50, "-seed 3 -n 2000": 2000} {
		boards := generated(t, "-tricky "+flags)
		seen := map[string]bool{}
		depths := map[int]bool{}
		for _, b := range boards {
			seen[b] = true
			if answer, solved := answers[b]; solved {
				depths[len(answer)] = true
			} else {
				depths[-1] = true
			}
		}
		if len(boards) != count || len(seen) != count || len(depths) != 33 || !seen["48x375621"] {
			t.Errorf("%s: %d boards, %d different, %d depths", flags, len(boards), len(seen), len(depths))
		}
	}
}

func TestGenSeeds(t *testing.T) {
	for flags, wantSame := range map[[2]string]bool{{"-seed 0", "-seed 0"}: true, {"-seed 1", "-seed 2"}: false, {"", ""}: false} {
		if reflect.DeepEqual(generated(t, "-n 9 "+flags[0]), generated(t, "-n 9 "+flags[1])) != wantSame {
			t.Errorf("%q: the same file should be %v", flags, wantSame)
		}
	}
}

func TestGenPairsAreThatFarApart(t *testing.T) {
	boards, goals := generated(t, "-pairs -moves 31 -n 40 -seed 1"), map[string]bool{}
	solve := naive.Solver(judge.Default().Order)
	for ; len(boards) > 0; boards = boards[2:] {
		goals[boards[1]] = true
		if a := solve(puzzle.Case{Start: puzzle.BoardOf(boards[0]), Goal: puzzle.BoardOf(boards[1])}); len(a.Moves) != 31 {
			t.Errorf("%s is not 31 moves from %s", boards[0], boards[1])
		}
	}
	if len(goals) < 30 {
		t.Errorf("only %d different goals", len(goals))
	}
}
