package gen

import (
	"errors"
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
	code := std.Finish(Run(strings.Fields(flags), std, Facts{naive.Solvable, naive.Solver}))
	if code != 0 || stderr.Len() > 0 {
		t.Fatalf("gen %s: exit %d, %q", flags, code, stderr.String())
	}
	return strings.Fields(strings.ReplaceAll(stdout.String(), " ", ""))
}

// The naive search is slow, so -tricky, pairs and other goals are tested at the top.

func TestGenIsUniform(t *testing.T) {
	slow(t)
	answers := naive.Answers(judge.StandardGoal, "udlr")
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
				kinds++
				total += drawn[b]
				squares += drawn[b] * drawn[b]
			}
		}
		chiSquare := squares*kinds/draws - draws
		if total != draws || math.Abs(chiSquare-(kinds-1)) > 4*math.Sqrt(2*kinds) {
			t.Errorf("gen %s: %v of %d boards fit; chi-square %.0f over %v kinds",
				flags, total, draws, chiSquare, kinds)
		}
	}
}

func TestGenAll(t *testing.T) {
	if !reflect.DeepEqual(generated(t, "-all"), naive.AllBoards()) {
		t.Error("not every board, in order")
	}
}

var errDiskFull = errors.New("disk full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errDiskFull }

// The number is too large for a file with a count, but this file has none.
func TestGenOfManyCasesStopsAtAFailedWrite(t *testing.T) {
	drawn := 0
	solvable := func(_, _ puzzle.Board) bool {
		drawn++
		return true
	}
	std := cli.NewStreams(nil, fullDisk{}, nil)
	err := Run([]string{"-n", strconv.Itoa(maxCount + 1)}, std, Facts{solvable, naive.Solver})
	if !errors.Is(err, errDiskFull) || drawn > 100_000 {
		t.Errorf("got %v after %d cases", err, drawn)
	}
}

func TestGenSeeds(t *testing.T) {
	for flags, wantSame := range map[[2]string]bool{
		{"-seed 0", "-seed 0"}: true, {"-seed 1", "-seed 2"}: false, {"", ""}: false,
	} {
		if reflect.DeepEqual(generated(t, "-n 9 "+flags[0]), generated(t, "-n 9 "+flags[1])) != wantSame {
			t.Errorf("%q: the same file should be %v", flags, wantSame)
		}
	}
}
