package check

import (
	"math/rand"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// The wording of each verdict is tested in testdata/commands/check.txt, at the top.

// naiveAccepts judges lines of output by the naive search alone.
func naiveAccepts(boards, lines []string, anyPath bool) bool {
	lines = append(lines[:len(lines):len(lines)], "") // what follows the last newline
	if len(lines) < len(boards) || strings.Join(lines[len(boards):], "") != "" {
		return false
	}
	for i, b := range boards {
		best, solved := naive.Answers(judge.StandardGoal, "udlr")[b]
		for _, letter := range []byte(lines[i]) {
			if b != "" {
				b = naive.Slide(b, letter)
			}
		}
		if solved && (b != judge.StandardGoal || !anyPath && len(lines[i]) != len(best)) ||
			!solved && lines[i] != "unsolvable" {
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
	random := rand.New(rand.NewSource(1))
	outcomes := map[bool]int{}
	for seed := int64(0); seed < 10; seed++ {
		boards := append(naive.SomeBoards(seed, 3), "1234567x8", judge.StandardGoal)
		random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		right := strings.Split(naive.Output(judge.StandardGoal, boards...), "\n")[:len(boards)]
		for i := 0; i < 50; i++ {
			lines := mutated(random, right)
			for _, anyPath := range []bool{false, true} {
				want := naiveAccepts(boards, lines, anyPath)
				outcomes[want]++
				c := judge.Default()
				if anyPath {
					c.Grading = judge.AnyPath
				}
				g := NewGrader(c, strings.NewReader(strings.Join(lines, "\n")+"\n"))
				solve := naive.Solver(c.Order)
				for i, b := range boards {
					next := puzzle.Case{Start: puzzle.BoardOf(b), Goal: c.Goal}
					g.Grade(i+1, next, solve(next))
				}
				if err := g.Finish(); (err == nil) != want || VerdictOf(err) == JuryFault {
					t.Fatalf("%q for %q, any path %v: %v; right is %v", lines, boards, anyPath, err, want)
				}
			}
		}
	}
	if outcomes[true] < 50 || outcomes[false] < 50 {
		t.Errorf("too one-sided to prove much: %v", outcomes)
	}
}
