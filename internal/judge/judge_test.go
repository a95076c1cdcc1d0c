package judge

import (
	"bufio"
	"strings"
	"testing"

	"eight/internal/puzzle"
)

// These values are taken from the problem statements, not from the rows.
func TestEachJudgesOwnFiles(t *testing.T) {
	const one, unstated = 1, 0
	statements := map[string]struct {
		file         string
		limit        int
		onlySolvable bool
		grading      Grading
	}{
		"roj3072":         {"1 x 3 4 2 6 7 5 8\n", one, false, AnyShortest},
		"poj1077":         {"1 x 3 4 2 6 7 5 8\n", one, false, AnyPath},
		"acwing179":       {"1 x 3 4 2 6 7 5 8\n", one, false, AnyShortest},
		"hdu1043":         {"1 x 3 4 2 6 7 5 8\n", unstated, false, AnyPath},
		"zoj1217":         {"1 x 3 4 2 6 7 5 8\n", unstated, false, AnyPath},
		"uva652":          {"1\n\n1 x 3 4 2 6 7 5 8\n", unstated, false, AnyPath},
		"hdu3567":         {"1\n1X3426758\n12345678X\n", 200, true, FirstShortest},
		"acwing845":       {"1 x 3 4 2 6 7 5 8\n", one, false, AnyShortest},
		"aizu-alds1-13-b": {"1 0 3\n4 2 6\n7 5 8\n", one, true, AnyShortest},
		"boj1525":         {"1 0 3\n4 2 6\n7 5 8\n", one, false, AnyShortest},
		"luogu-p1379":     {"103426758\n", one, true, AnyShortest},
		"lanqiao1426":     {"1.3426758\n12345678.\n", one, false, AnyShortest},
		"hihocoder1312":   {"1\n1 0 3\n4 2 6\n7 5 8\n", 8, false, AnyShortest},
		"boj11112":        {"1\n\n1#3\n426\n758\n\n", 100, false, AnyShortest},
		"lightoj1139":     {"1\n\n1 0 3\n4 2 6\n7 5 8\n", 1000, false, AnyShortest},
	}
	for _, name := range strings.Fields(strings.Join(Names(), " ")) {
		c := Named(name)
		want := statements[name]
		file := c.AppendCase(c.Head(1), puzzle.Case{Start: puzzle.BoardOf("1x3426758"), Goal: c.Goal})
		if string(file) != want.file || c.Limit != want.limit || c.NeedsMany != (want.limit != one) ||
			c.OnlySolvable != want.onlySolvable || c.Grading != want.grading ||
			c.NeedsLastLineEnd != (name == "uva652") {
			t.Errorf("%s: got %q, %+v, grading %d; want %+v", name, file, c.Tests, c.Grading, want)
		}
	}
}

func TestWriteAnswer(t *testing.T) {
	for name, want := range map[string]string{
		"poj1077":     "ddr\nunsolvable\n",
		"uva652":      "ddr\n\nunsolvable\n",
		"hdu3567":     "Case 1: 3\nddr\nCase 2: -1\nunsolvable\n",
		"lightoj1139": "Case 1: 3\nCase 2: impossible\n",
	} {
		var got strings.Builder
		out := bufio.NewWriter(&got)
		Named(name).WriteAnswer(out, 1, puzzle.Answer{Solved: true, Moves: puzzle.Path("ddr")})
		Named(name).WriteAnswer(out, 2, puzzle.Answer{})
		out.Flush()
		if got.String() != want {
			t.Errorf("%s: got %q, want %q", name, got.String(), want)
		}
	}
}
