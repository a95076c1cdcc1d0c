package main

import (
	"strings"
	"testing"
)

func TestEstimatesAreAdmissibleAndConsistent(t *testing.T) {
	slow(t)
	for _, goal := range []string{usualGoal, ringGoal} {
		for _, m := range methods() {
			h := m.heuristic(boardOf(goal))
			for text, answer := range naiveAnswers(goal, "udlr") {
				b := boardOf(text)
				estimate := h(b)
				if int(estimate) > len(answer) {
					t.Fatalf("%s: %d from %s to %s, but %d moves are enough", m.name, estimate, text, goal, len(answer))
				}
				for _, step := range udlr {
					if b.allows(step) && h(b.slide(step))+1 < estimate {
						t.Fatalf("%s: one move from %s takes more than one off %d", m.name, text, estimate)
					}
				}
			}
		}
	}
}

func TestEstimatesByHand(t *testing.T) {
	goal := boardOf(usualGoal)
	for text, want := range map[string][3]cost{
		"1234567x8": {1, 1, 1},
		"21345678x": {2, 2, 4},
		"32145678x": {2, 4, 8},
		"72345618x": {2, 4, 8},
		"x87654321": {7, 20, 28},
	} {
		b := boardOf(text)
		if got := [3]cost{misplacedTiles(goal)(b), manhattan(goal)(b), linearConflict(goal)(b)}; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestEveryMethodGivesFirstShortestPath(t *testing.T) {
	slow(t)
	boards := append(someBoards(4, 40), "8672543x1", "64785x321", "x87654321", usualGoal)
	for _, p := range proofs {
		for _, m := range methods() {
			goal := boardOf(p.goal)
			for _, text := range boards {
				if want, solved := naiveAnswers(p.goal, p.letters)[text]; solved {
					if got, _ := m.run(boardOf(text), goal, orders[p.letters], m.heuristic(goal)); string(got) != want {
						t.Errorf("%s, %s to %s: got %s, want %s", m.name, text, p.goal, got, want)
					}
				}
			}
		}
	}
}

// Two boards are 31 moves from 64785x321, and all others are nearer.
func TestNoEstimateExpandsNearlyEveryBoard(t *testing.T) {
	_, expanded := aStar(boardOf("64785x321"), standardGoal, udlr, noEstimate(standardGoal))
	if expanded != 181438 && expanded != 181439 {
		t.Errorf("expanded %d", expanded)
	}
}

func TestPagesAndHelpFitEightyColumns(t *testing.T) {
	for _, args := range []string{"explain", "explain -pairs", "explain -goal 1238x4765", "bundle -h", "check -h", "gen -h", "explain -h", "-h"} {
		got := eight("64785x321 87654321x 12345687x 12345678x", strings.Fields(args)...)
		for _, line := range strings.Split(got.stdout, "\n") {
			if line = strings.Replace(line, "    \t", "        ", 1); len(line) > 80 || got.code != 0 {
				t.Errorf("%s: exit %d, %q", args, got.code, line)
			}
		}
	}
}
