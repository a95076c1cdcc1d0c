package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// saved writes a temporary file and returns its name.
func saved(t testing.TB, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func (r result) expect(t *testing.T, code int, stdout, inStderr string) {
	t.Helper()
	if r.code != code || r.stdout != stdout || !strings.Contains(r.stderr, inStderr) || strings.Count(r.stderr, "\n") > 1 {
		t.Errorf("got exit %d, %q, %q\nwant exit %d, %q and one line with %q", r.code, r.stdout, r.stderr, code, stdout, inStderr)
	}
}

func TestUsageErrors(t *testing.T) {
	for args, want := range map[string]string{
		"-nonsense":                      "not defined: -nonsense",
		"-\x1b[2J":                       `-\x1b[2J`,
		"-judge":                         "needs an argument",
		"-judge nowhere":                 `"nowhere"; choose from roj3072`,
		"-goal 123":                      `-goal "123": a board is 9 cells`,
		"-goal=":                         "9 cells",
		"-goal 11345678x":                `-goal "11345678x": tile 1 appears twice`,
		"-goal 12345678x,12345678x":      "9 cells",
		"-goal 12345678x -pairs":         "its own goal",
		"-goal 12345678x -judge hdu3567": "its own goal",
		"help":                           "eight -h",
		"-goal 2,3,4,5,6,7,8,10":         `"10" is not a tile`,
		"gen -moves 32 -pairs -judge luogu-p1379": "0 to 31",
		"-length gen":                   `"gen" is a command`,
		"bundle main.go":                `not "main.go"`,
		"gen 5":                         `not "5"`,
		"gen -n 0":                      "at least 1",
		"gen -n 12345678 -judge uva652": "at most 9999999",
		"gen -moves 32":                 "0 to 31",
		"gen -moves -1":                 "0 to 31",
		"gen -moves 31 -goal 1238x4765": "0 to 30",
		"gen -moves 0 -unsolvable":      "choose one",
		"gen -all -unsolvable":          "choose one",
		"gen -all -moves 3":             "choose one",
		"gen -all -n 3":                 "does not apply",
		"23415x768":                     "echo 23415x768 | eight",
		"2 3 4 1 5 0 7 6 8":             "echo 23415x768 | eight",
		"23415x768 12345678x":           "echo 23415x768 | eight",
	} {
		t.Run(args, func(t *testing.T) { eight("12345678x", strings.Fields(args)...).expect(t, 2, "", want) })
	}
}

func TestFileArguments(t *testing.T) {
	one, counted, bad := saved(t, "1234567x8"), saved(t, "1\n12345x786\n"), saved(t, "123456x78\n1234\n")
	eight("123456x78", one, "-", counted).expect(t, 0, "r\nrr\nd\n", "")
	eight("", one, "-judge", "lightoj1139", counted).expect(t, 0, "Case 1: 1\nCase 2: 1\n", "")
	eight("", one, bad, one).expect(t, 1, "r\nrr\n", strconv.Quote(bad)+": line 2: ")
	eight("", one, "absent\n.in").expect(t, 1, "r\n", `eight: "absent\n.in": `)
	eight("", "--", one, "-length").expect(t, 1, "r\n", `eight: "-length": `)
	folder := t.TempDir()
	eight("", folder).expect(t, 1, "", strconv.Quote(folder))
	titled := saved(t, "Sample Input\n1234567x8")
	eight("", titled).expect(t, 0, "r\n", strconv.Quote(titled)+`: line 1: skipped the title "Sample Input"`)
}

func everyJudge() []string { return strings.Fields(strings.Join(judgeNames(), " ")) }

func TestHelp(t *testing.T) {
	for _, name := range []string{"", "bundle", "check", "gen", "explain"} {
		got := eight("", strings.Fields(name+" -h")...)
		if got.code != 0 || got.stderr != "" {
			t.Errorf("%s -h: exit %d, %q", name, got.code, got.stderr)
		}
		for _, want := range append(everyJudge(), "Usage: eight "+name, "Example:", "-goal board") {
			if !strings.Contains(got.stdout, want) {
				t.Errorf("%s -h lacks %q", name, want)
			}
		}
	}
}

func TestEveryJudgeHasATestCase(t *testing.T) {
	for _, j := range judges {
		if _, err := os.Stat(filepath.Join("testdata", "judges", strings.Fields(j.names)[0]+".in")); err != nil {
			t.Errorf("%s: %v", j.names, err)
		}
	}
}
