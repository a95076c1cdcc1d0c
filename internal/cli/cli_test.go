package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"eight/internal/judge"
)

func parse(args ...string) (*judge.Contract, []string, error) {
	return NewFlags("").Parse(args, Streams{})
}

// Pairs bring their own goals. What is left of the goal shows in gen -all.
func TestPairsDropAJudgesGoal(t *testing.T) {
	c, _, err := parse("-judge", "luogu-p1379", "-pairs")
	if err != nil || !c.Pairs || c.Goal.String() != "12345678x" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestCountAndManyLiftOnlyALimitOfOneCase(t *testing.T) {
	for name, limit := range map[string]int{"poj1077": 0, "hdu1043": 0, "boj11112": 100} {
		for _, flag := range []string{"-count", "-many"} {
			if c, _, err := parse("-judge", name, flag); err != nil || !c.NeedsMany || c.Limit != limit {
				t.Errorf("%s under %s: got %+v, %v", flag, name, c, err)
			}
		}
	}
}

func TestManyChangesNoFormatAndNoGrading(t *testing.T) {
	for _, name := range strings.Fields(strings.Join(judge.Names(), " ")) {
		want := judge.Named(name)
		c, _, err := parse("-judge", name, "-many")
		if err != nil || c.Input != want.Input || c.Output != want.Output || c.Grading != want.Grading {
			t.Errorf("%s: got %+v, %v", name, c, err)
		}
	}
}

func TestLimitChangesOnlyTheNumberOfCasesAndForcesAJudgesCount(t *testing.T) {
	for _, name := range strings.Fields(strings.Join(judge.Names(), " ")) {
		for _, limit := range []int{2, 100_000} {
			want := judge.Named(name)
			want.NeedsMany = true
			want.Limit = limit
			want.CountForced = want.Counted
			if c, _, err := parse("-limit", fmt.Sprint(limit), "-many", "-judge", name); err != nil || *c != *want {
				t.Errorf("%s, with -many: got %+v, %v", name, c, err)
			}
			if c, _, err := parse("-limit", fmt.Sprint(limit), "-judge", name); err != nil || *c != *want {
				t.Errorf("%s: got %+v, %v", name, c, err)
			}
		}
	}
}

func TestALimitOutOfRangeIsBadUsage(t *testing.T) {
	for _, limit := range []string{"-5", "0", "1", "100001", "2.5", "many", ""} {
		if _, _, err := parse("-limit", limit); !errors.As(err, new(usageError)) || !strings.Contains(err.Error(), "-limit") {
			t.Errorf("%q: got %v", limit, err)
		}
	}
}

func TestFalseIsRefusedOnlyWhereItGoesAgainstTheJudge(t *testing.T) {
	for name, turnedOn := range map[string]string{
		"poj1077": "", "hdu1043": "-many", "uva652": "-count -many", "luogu-p1379": "-length -solvable",
		"lanqiao1426": "-pairs -length", "hdu3567": "-pairs -length -count -many -solvable",
	} {
		for _, flag := range []string{"-pairs", "-length", "-count", "-many", "-solvable"} {
			_, _, err := parse(flag+"=false", "-judge", name)
			if isRefused := errors.As(err, new(usageError)); isRefused != strings.Contains(turnedOn, flag) {
				t.Errorf("%s=false under %s: got %v", flag, name, err)
			}
			if _, _, err = parse(flag, "-judge", name); err != nil {
				t.Errorf("%s under %s: got %v", flag, name, err)
			}
		}
	}
}

func TestBadValuesAreBadUsage(t *testing.T) {
	for flag, values := range map[string][]string{
		"-impossible": {"no\nway", "no\rway", " "},
		"-blank":      {"\x1b", "\t", " ", "\u200b", "\xff", "8"},
		"-goal":       {"1238\x1b4765", "12345678"},
	} {
		for _, value := range values {
			_, _, err := parse(flag, value)
			var stderr strings.Builder
			code := NewStreams(nil, io.Discard, &stderr).Finish(err)
			want := fmt.Sprintf("eight: %s %q: ", flag, value)
			if code != 2 || !strings.HasPrefix(stderr.String(), want) {
				t.Errorf("exit %d, %q; want exit 2, %q", code, stderr.String(), want)
			}
		}
	}
}

func TestEachFileIsClosed(t *testing.T) {
	good, bad := filepath.Join(t.TempDir(), "good"), filepath.Join(t.TempDir(), "bad")
	for name, text := range map[string]string{good: "1x3426758\n", bad: "1x3426758\n123\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files := fileList{format: judge.Default().Input, std: NewStreams(nil, io.Discard, nil), names: []string{good, bad}}
	var opened []io.Closer
	for _, err := files.next(); err == nil; _, err = files.next() {
		opened = append(opened, files.file)
	}
	if len(opened) != 2 {
		t.Fatalf("%d cases were read", len(opened))
	}
	for i, file := range opened {
		if file.Close() == nil {
			t.Errorf("file %d was still open", i+1)
		}
	}
}

func TestOperandsMayStandAmongFlags(t *testing.T) {
	c, operands, err := parse("a", "-length", "b", "--", "-pairs", "c", "-count")
	if err != nil || !c.Length || c.Pairs || c.Counted || strings.Join(operands, " ") != "a b -pairs c -count" {
		t.Errorf("got %+v, %q, %v", c, operands, err)
	}
}
