package short

import (
	"bufio"
	"os"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
)

// The main solver is held to the same naive answers, so the two agree.

func TestRankParityAndTableOnEveryBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	t.Parallel()
	for _, c := range [][2]string{{judge.StandardGoal, "udlr"}, {judge.SpiralGoal, "dlru"}} {
		goal := goalOf(c[0])
		order := []move(c[1])
		answers := naive.Answers(c[0], c[1])
		first := searchBack(goal, order)
		in := reading(strings.Join(naive.AllBoards(), "\n"))
		for i, text := range naive.AllBoards() {
			b, _ := readBoard(in, "x")
			want, solvable := answers[text]
			if b.rank() != i || (b.parity() == goal.parity()) != solvable {
				t.Fatalf("%s: rank %d, want %d; solvable should be %v", text, b.rank(), i, solvable)
			}
			if solvable && shortestPath(b, goal, order, first) != want {
				t.Fatalf("%s to %s: want %s", text, c[0], want)
			}
		}
	}
}

func expectFirstShortest(t *testing.T, goal, letters string, boards []string) {
	answers := naive.Answers(goal, letters)
	for _, text := range boards {
		if want, solvable := answers[text]; solvable {
			if got := shortestPath(goalOf(text), goalOf(goal), []move(letters), nil); got != want {
				t.Fatalf("%s to %s in the order %s: got %s, want %s", text, goal, letters, got, want)
			}
		}
	}
}

func TestAStarOnPairsInBothOrders(t *testing.T) {
	t.Parallel()
	goals := []string{judge.StandardGoal, judge.SpiralGoal, naive.EdgeGoal}
	if testing.Short() {
		goals = goals[:1]
	}
	for i, goal := range goals {
		boards := append(naive.SomeBoards(int64(i), 400), goal, "8672543x1", "48x375621", "16248x735")
		expectFirstShortest(t, goal, "udlr", boards)
		expectFirstShortest(t, goal, "dlru", boards)
	}
}

func TestAStarOnEveryBoard(t *testing.T) {
	if os.Getenv("EVERY_BOARD") == "" {
		t.Skip("this takes a minute, so it needs EVERY_BOARD=1, which CI sets")
	}
	all := naive.AllBoards()
	for _, half := range [][]string{all[:len(all)/2], all[len(all)/2:]} {
		half := half
		t.Run("from "+half[0], func(t *testing.T) {
			t.Parallel()
			expectFirstShortest(t, judge.StandardGoal, "udlr", half)
		})
	}
}

func reading(text string) *bufio.Reader { return bufio.NewReader(strings.NewReader(text)) }

func TestReadsUntidyInput(t *testing.T) {
	in := reading("\ufeffcases: 012\r\n1 □ 3,\xa0 4 2 6\n7 5 8 end")
	count := readCount(in)
	if b, ok := readBoard(in, "0□"); count != 12 || !ok || b != (board{1, 0, 3, 4, 2, 6, 7, 5, 8}) {
		t.Errorf("count %d, board %v, %v", count, b, ok)
	}
	for _, text := range []string{"", "12345678", "11345678x", "1234567xx"} {
		if b, ok := readBoard(reading(text), "x"); ok {
			t.Errorf("%q gave %v", text, b)
		}
	}
}

func TestGoalTakesAnyUsualBlank(t *testing.T) {
	for _, text := range []string{"123804765", "1238x4765", "1 2 3 8 X 4 7 6 5"} {
		if got := goalOf(text); got != (board{1, 2, 3, 8, 0, 4, 7, 6, 5}) {
			t.Errorf("%q gave %v", text, got)
		}
	}
}
