package main

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// generated returns the boards of a file in the default shape.
func generated(t *testing.T, flags string) []string {
	t.Helper()
	got := eight("", strings.Fields("gen "+flags)...)
	if got.code != 0 || got.stderr != "" {
		t.Fatalf("gen %s: exit %d, %q", flags, got.code, got.stderr)
	}
	return strings.Fields(strings.ReplaceAll(got.stdout, " ", ""))
}

func TestGenIsUniform(t *testing.T) {
	slow(t)
	answers := naiveAnswers(usualGoal, "udlr")
	for flags, fits := range map[string]func(answer string, solved bool) bool{
		"":            func(_ string, solved bool) bool { return solved },
		"-unsolvable": func(_ string, solved bool) bool { return !solved },
		"-moves 0":    func(answer string, solved bool) bool { return solved && answer == "" },
		"-moves 14":   func(answer string, _ bool) bool { return len(answer) == 14 },
		"-moves 31":   func(answer string, _ bool) bool { return len(answer) == 31 },
	} {
		const draws = 200000
		drawn := map[string]float64{}
		for _, b := range generated(t, flags+" -seed 1 -n "+strconv.Itoa(draws)) {
			drawn[b]++
		}
		var kinds, total, squares float64
		for _, b := range allBoards {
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
	if !reflect.DeepEqual(generated(t, "-all"), allBoards) {
		t.Error("not every board, in order")
	}
}

func TestGenSeeds(t *testing.T) {
	for flags, wantSame := range map[[2]string]bool{{"-seed 0", "-seed 0"}: true, {"-seed 1", "-seed 2"}: false, {"", ""}: false} {
		if reflect.DeepEqual(generated(t, "-n 9 "+flags[0]), generated(t, "-n 9 "+flags[1])) != wantSame {
			t.Errorf("%q: the same file should be %v", flags, wantSame)
		}
	}
}

// A naive search for each goal would be slow, so it confirms the first three.
func TestGenPairsAreThatFarApart(t *testing.T) {
	slow(t)
	boards, goals := generated(t, "-pairs -moves 31 -n 40 -seed 1"), map[string]bool{}
	for i := 0; i < len(boards); i += 2 {
		start, goal := boards[i], boards[i+1]
		goals[goal] = true
		if i < 6 && len(naiveAnswers(goal, "udlr")[start]) != 31 {
			t.Errorf("%s is not 31 moves from %s", start, goal)
		}
	}
	eight(spaced(boards...), "-pairs", "-length").expect(t, 0, strings.Repeat("31\n", 40), "")
	if len(goals) < 30 {
		t.Errorf("only %d different goals", len(goals))
	}
}

func TestGenWritesEachJudgesShape(t *testing.T) {
	const line, rows = `([1-8x] ){8}[1-8x]\n`, `([0-8] [0-8] [0-8]\n){3}`
	for name, pattern := range map[string]string{
		"poj1077": line, "hdu1043": line, "acwing845": line, "uva652": `1\n\n` + line,
		"hdu3567": `1\n([1-8X]{9}\n){2}`, "lanqiao1426": `([1-8.]{9}\n){2}`, "luogu-p1379": `[0-8]{9}\n`,
		"boj1525": rows, "hihocoder1312": `1\n` + rows, "lightoj1139": `1\n\n` + rows,
	} {
		if got := eight("", "gen", "-judge", name, "-seed", "1"); !regexp.MustCompile("^" + pattern + "$").MatchString(got.stdout) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestGenSolveCheckUnderEveryJudge(t *testing.T) {
	for _, name := range everyJudge() {
		input := saved(t, eight("", "gen", "-judge", name, "-n", "12", "-seed", "1").stdout)
		output := eight("", "-judge", name, input).stdout
		eight(output, "check", "-judge", name, input, "-").expect(t, 0, "", "ok 12 cases")
	}
}

func BenchmarkGenMillion(b *testing.B) { benchmark(b, "", "gen", "-n", "1000000") }
