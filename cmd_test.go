package main

import (
	"math"
	"math/rand"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"eight/internal/naive"
)

// Most cases for the commands are in testdata/commands. These need a computation.

func TestCheckAcceptsEveryJudgesOutput(t *testing.T) {
	for _, c := range fileCasesIn(t, "testdata/judges") {
		eight("", append([]string{"check", c.name + ".in", c.name + ".out"}, c.args...)...).expect(t, 0, "", "ok")
	}
}

// naiveAccepts judges lines of output by the naive search alone.
func naiveAccepts(boards, lines []string, anyPath bool) bool {
	lines = append(lines[:len(lines):len(lines)], "") // what follows the last newline
	if len(lines) < len(boards) || strings.Join(lines[len(boards):], "") != "" {
		return false
	}
	for i, b := range boards {
		best, solved := naive.Answers(naive.UsualGoal, "udlr")[b]
		for _, letter := range []byte(lines[i]) {
			if b != "" {
				b = naive.Slide(b, letter)
			}
		}
		if solved && (b != naive.UsualGoal || !anyPath && len(lines[i]) != len(best)) || !solved && lines[i] != "unsolvable" {
			return false
		}
	}
	return true
}

func mutated(random *rand.Rand, right []string) []string {
	lines := append([]string(nil), right...)
	i, j := random.Intn(len(lines)), random.Intn(len(lines))
	at := random.Intn(len(lines[i]) + 1)
	head, tail := lines[i][:at], lines[i][at:]
	shorter := tail
	if tail != "" {
		shorter = tail[1:]
	}
	letter := string("udlr"[random.Intn(4)])
	switch random.Intn(7) {
	case 0:
		lines[i] = head + letter + shorter
	case 1:
		lines[i] = head + shorter
	case 2:
		lines[i] = head + letter + tail
	case 3:
		lines[i] = head + []string{"ud", "du", "lr", "rl"}[random.Intn(4)] + tail
	case 4:
		lines[i], lines[j] = lines[j], lines[i]
	case 5:
		lines = append(lines[:i], lines[i+1:]...)
	case 6:
		lines = append(append(lines[:i], right[j]), right[i:]...)
	}
	return lines
}

func TestCheckAgreesWithNaiveOnMutations(t *testing.T) {
	slow(t)
	random, outcomes := rand.New(rand.NewSource(1)), map[bool]int{}
	for seed := int64(0); seed < 10; seed++ {
		boards := append(naive.SomeBoards(seed, 3), "1234567x8", naive.UsualGoal)
		random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		input := saved(t, spaced(boards...))
		right := strings.Split(naive.Output(naive.UsualGoal, boards...), "\n")[:len(boards)]
		for i := 0; i < 50; i++ {
			lines := mutated(random, right)
			for flag, anyPath := range map[string]bool{"-any=false": false, "-any": true} {
				want := naiveAccepts(boards, lines, anyPath)
				outcomes[want]++
				got := eight(strings.Join(lines, "\n")+"\n", "check", flag, input, "-")
				if (got.code == 0) != want || got.code == 3 {
					t.Fatalf("%s %q for %q: %+v; right is %v", flag, lines, boards, got, want)
				}
			}
		}
	}
	if outcomes[true] < 50 || outcomes[false] < 50 {
		t.Errorf("too one-sided to prove much: %v", outcomes)
	}
}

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
	answers := naive.Answers(naive.UsualGoal, "udlr")
	for flags, fits := range map[string]func(answer string, solved bool) bool{
		"":            func(_ string, solved bool) bool { return solved },
		"-unsolvable": func(_ string, solved bool) bool { return !solved },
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
	slow(t)
	if !reflect.DeepEqual(generated(t, "-all"), naive.AllBoards()) {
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

// A naive search for each goal would be slow, so it confirms only the first.
func TestGenPairsAreThatFarApart(t *testing.T) {
	slow(t)
	boards, goals := generated(t, "-pairs -moves 31 -n 40 -seed 1"), map[string]bool{}
	for i := 0; i < len(boards); i += 2 {
		start, goal := boards[i], boards[i+1]
		goals[goal] = true
		if i == 0 && len(naive.Answers(goal, "udlr")[start]) != 31 {
			t.Errorf("%s is not 31 moves from %s", start, goal)
		}
	}
	eight(spaced(boards...), "-pairs", "-length").expect(t, 0, strings.Repeat("31\n", 40), "")
	if len(goals) < 30 {
		t.Errorf("only %d different goals", len(goals))
	}
}

func TestGenSolveCheckUnderEveryJudge(t *testing.T) {
	for _, name := range everyJudge() {
		input := saved(t, eight("", "gen", "-judge", name, "-n", "12", "-seed", "1").stdout)
		output := eight("", "-judge", name, input).stdout
		eight(output, "check", "-judge", name, input, "-").expect(t, 0, "", "ok 12 cases")
	}
}

func TestExplainFitsEightyColumns(t *testing.T) {
	slow(t)
	for _, args := range []string{"explain", "explain -pairs"} {
		eight("64785x321 87654321x 12345687x 12345678x", strings.Fields(args)...).expectEightyColumns(t)
	}
}
