package main

import (
	"fmt"
	"go/format"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"eight/internal/naive"
)

// These tests build or start other programs. The test program can itself play
// a contestant's solver, or eight.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) == 3 && os.Args[1] == "contestant":
		contestant(os.Args[2])
	case filepath.Base(os.Args[0]) == "eight":
		main()
	default:
		os.Exit(m.Run())
	}
}

// buildBundle honours BUNDLE_GO and BUNDLE_GOARCH, to stand in for an old judge.
func buildBundle(t *testing.T, flags ...string) (program string) {
	t.Helper()
	made := eight("", append([]string{"bundle"}, flags...)...)
	if made.code != 0 || len(made.stdout) >= 32<<10 {
		t.Fatalf("exit %d, %d bytes, %q", made.code, len(made.stdout), made.stderr)
	}
	if tidy, err := format.Source([]byte(made.stdout)); err != nil || string(tidy) != made.stdout {
		t.Errorf("the bundle is not gofmt-clean: %v", err)
	}
	return build(t, made.stdout)
}

func build(t *testing.T, source string) (program string) {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "main.go"), []byte(source), 0o600))
	compiler := os.Getenv("BUNDLE_GO")
	if compiler == "" {
		compiler = "go"
	}
	program = filepath.Join(folder, "submission.exe")
	build := exec.Command(compiler, "build", "-o", program, "main.go")
	build.Dir = folder
	build.Env = append(os.Environ(), "GOARCH="+os.Getenv("BUNDLE_GOARCH"), "GOROOT=", "GOENV=off")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

func execute(t *testing.T, program, stdin string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	child := exec.Command(program)
	child.Stdin, child.Stdout, child.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := child.Run(); child.ProcessState == nil {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), child.ProcessState.ExitCode()}
}

func TestBundleActsAsTheProgramDoes(t *testing.T) {
	slow(t)
	inputs := append([]string{strings.Join(naive.AllBoards(), "\n"), "", "3\n1x3426758", "1x3426758\n#13425786"}, spellings...)
	program := buildBundle(t)
	for _, in := range inputs {
		if got, want := execute(t, program, in), eight(in); got != want {
			t.Errorf("%.40q: exit %d, %q; want exit %d, %q and the same answers", in, got.code, got.stderr, want.code, want.stderr)
		}
	}
}

// Builds are slow, so three judges stand for all, except in CI's runs on other compilers.
func TestShortBundleOfEveryJudge(t *testing.T) {
	slow(t)
	for _, c := range fileCasesIn(t, "testdata/judges") {
		if os.Getenv("BUNDLE_GO")+os.Getenv("BUNDLE_GOARCH") == "" && !strings.Contains("roj3072 uva652 hdu3567", filepath.Base(c.name)) {
			continue
		}
		c := c
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			program := buildBundle(t, append(c.args, "-short")...)
			execute(t, program, c.in).expect(t, 0, c.out, "")
			execute(t, program, "").expect(t, 0, "", "")
			if made := eight("", append([]string{"gen", "-n", "200", "-seed", "1"}, c.args...)...); made.stderr == "" {
				execute(t, program, made.stdout).expect(t, 0, eight(made.stdout, c.args...).stdout, "")
			}
		})
	}
}

func TestShortBundleSizes(t *testing.T) {
	for _, name := range everyJudge() {
		source, limit := eight("", "bundle", "-short", "-judge", name).stdout, 220
		oneCase := judgeNamed(name).maxCases == 1
		wantTable := !oneCase && !judgeNamed(name).pairs
		if oneCase {
			limit = 180
		}
		if lines := strings.Count(source, "\n"); lines > limit || strings.Contains(source, "func searchBack") != wantTable {
			t.Errorf("%s: %d lines; it should have a table: %v", name, lines, wantTable)
		}
	}
}

func TestShortBundleWithAnEditedGoal(t *testing.T) {
	slow(t)
	source, boards := eight("", "bundle", "-short").stdout, naive.SomeBoards(1, 60)
	withGoal := func(goal string) result {
		return execute(t, build(t, strings.Replace(source, naive.UsualGoal, goal, 1)), spaced(boards...))
	}
	withGoal("123804765").expect(t, 0, naive.Output(naive.RingGoal, boards...), "")
	withGoal("12345677x").expect(t, 1, "", `the goal "12345677x" must be`)
	withGoal("12345678x0").expect(t, 1, "", `the goal "12345678x0" must be`)
}

// The user's words must stay text, and junk must not stop the program with an error.
func TestBundlesWithOddWordsAndInput(t *testing.T) {
	slow(t)
	const word = "$goal */ \"100%d\" `''` \\ 无解"
	flags := []string{"-count", "-blank", "'", "-impossible", word, "-goal", "1 2 3\n4 5 6\n7 8 ' # typed"}
	const in = "\ufeff2\r\n1'3426758\r\n12345687X"
	execute(t, buildBundle(t, flags...), in).expect(t, 0, "ddr\n"+word+"\n", "")
	short := buildBundle(t, append(flags, "-short")...)
	for in, want := range map[string]string{
		in: "ddr\n" + word + "\n", "2 1x3426758 1 2 3": "ddr\n", "1 1x3426758 1x3426758": "ddr\n",
		"0 1x3426758": "", "1 113426758": "", "1 xxxxxxxxx": "", "junk\xff\x00": "",
	} {
		execute(t, short, in).expect(t, 0, want, "")
	}
}

func TestBundleIsTheSameFromACRLFCheckout(t *testing.T) {
	source := strings.ReplaceAll(contents(t, "solvable.go")+"\n"+contents(t, "board.go"), "\r\n", "\n")
	from := func(source string) string {
		return cut("", "func main() { solvable(0, 0) }\n", source, func(string) bool { return true })
	}
	if want := from(source); from(strings.ReplaceAll(source, "\n", "\r\n")) != want || !strings.Contains(want, "inversions") {
		t.Error("line ends change the bundle")
	}
}

// contestant answers one board, and makes the mistake that it is given.
func contestant(mistake string) {
	switch mistake {
	case "waits":
		time.Sleep(20 * time.Second)
	case "floods":
		for {
			os.Stdout.Write(make([]byte, 1<<16))
		}
	case "reads nothing":
		fmt.Println()
		return
	case "leaves a child":
		child := exec.Command(os.Args[0], "contestant", "outlives")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		child.Start()
	case "outlives": // This ends only when stress has closed the pipe.
		for err := error(nil); err == nil; time.Sleep(50 * time.Millisecond) {
			_, err = fmt.Fprintln(os.Stderr, "still here")
		}
		return
	}
	in, _ := io.ReadAll(os.Stdin)
	first, _, _ := strings.Cut(string(in), "\n")
	b, answer := strings.ReplaceAll(first, " ", ""), strings.TrimSpace(eight(first).stdout)
	switch {
	case mistake == "counts the blank" && strings.IndexByte(b, 'x')%2 == 1:
		answer = "unsolvable"
	case mistake == "takes a detour" && len(answer) >= 12:
		answer = answer[:1] + string("durl"[strings.IndexByte("udlr", answer[0])]) + answer
	case mistake == "stops at 30" && len(answer) > 30:
		answer = answer[:30]
	case mistake == "prints -1" && answer == "unsolvable":
		answer = "-1"
	case mistake == "crashes":
		fmt.Fprintln(os.Stderr, "out of range")
		defer os.Exit(7)
	case strings.HasPrefix(mistake, "adds "):
		answer += map[string]string{"adds NUL": "\x00", "adds Ctrl-Z": "\x1a", "adds Latin-1": "\xff"}[mistake]
	}
	fmt.Println(answer)
}

func TestStressFindsEachMistake(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		mistake, flags string
		code           int
		input, message string // The input is a pattern, without its spaces.
	}{
		{"none", "", 0, "", "ok 50 cases in 50 runs, seed 1\n"},
		{"leaves a child", "-n 3", 0, "", "ok 3 cases"},
		{"takes a detour", "-any", 0, "", "ok"},
		{"takes a detour", "", 1, `\w{9}\n`, "14 moves, but it takes 12"},
		{"counts the blank", "", 1, `(1234567x8|12345x786)\n`, "the solver printed:\n  \"unsolvable\"\na right answer:\n  \""},
		{"stops at 30", "", 1, `(8672543x1|64785x321)\n`, "seed: 1\n"},
		{"prints -1", "", 2, `\w{9}\n`, `"-1" is not "unsolvable"`},
		{"reads nothing", "", 1, `\w{9}\n`, "an empty line, but it takes 1 move"},
		{"none", "-judge hdu1043 -n 2", 2, `(\w{9}\n){20}`, "the answer is missing"},
		{"crashes", "", 1, `12345678x\n`, "exit status 7\nthe solver printed:\n  \"\"\nand on standard error:\n  \"out of range\""},
		{"waits", "-timeout 100ms", 1, `12345678x\n`, "time limit of 100ms"},
		{"floods", "", 2, `12345678x\n`, "more than 4 MiB"},
		{"adds NUL", "", 2, `12345678x\n`, "wrong output format"},
		{"adds Ctrl-Z", "", 2, `12345678x\n`, "wrong output format"},
		{"adds Latin-1", "", 2, `12345678x\n`, "wrong output format"},
	} {
		t.Run(c.mistake+" "+c.flags, func(t *testing.T) {
			args := strings.Fields("stress -seed 1 -n 50 -timeout 1m " + c.flags + " --")
			got := eight("", append(args, os.Args[0], "contestant", c.mistake)...)
			got.expect(t, c.code, got.stdout, c.message)
			if !regexp.MustCompile("^" + c.input + "$").MatchString(strings.ReplaceAll(got.stdout, " ", "")) {
				t.Errorf("the failing input is %q", got.stdout)
			}
		})
	}
	eight("", "stress", "--", "./absent").expect(t, 3, "", `FAIL cannot start "./absent"`)
}

func TestStressCases(t *testing.T) {
	slow(t)
	for name, lastRun := range map[string]int{"poj1077": 1, "luogu-p1379": 1, "hihocoder1312": 8, "hdu3567": 20} {
		c := judgeNamed(name)
		runs, depths, goals := newGenerator(c, 1).stressRuns(300), map[int]bool{}, map[board]bool{}
		for i, run := range runs[:300] {
			depths[run[0].depth], goals[run[0].goal] = true, true
			if len(run) != 1 || i > 0 && (run[0].depth < runs[i-1][0].depth || run[0] == runs[i-1][0]) {
				t.Errorf("%s: run %d is not one new case, at least as deep as the last", name, i)
			}
		}
		// There are 32 depths, or 31 for Luogu's goal, and unsolvable counts as one more.
		want := map[string]int{"poj1077": 33, "luogu-p1379": 31, "hihocoder1312": 33, "hdu3567": 32}[name]
		if len(depths) != want || len(goals) > 1 != c.pairs || len(runs[len(runs)-1]) != lastRun {
			t.Errorf("%s: %d depths, %d goals, %d cases in the last run", name, len(depths), len(goals), len(runs[len(runs)-1]))
		}
		if !c.pairs && !reflect.DeepEqual(runs, newGenerator(c, 1).stressRuns(300)) {
			t.Errorf("%s: the same seed gave other cases", name)
		}
	}
}

// shell runs a script in a new folder, with this program on PATH as eight.
func shell(t *testing.T, script string) string {
	if runtime.GOOS == "windows" {
		t.Skip("the examples need a Unix shell")
	}
	folder := t.TempDir()
	self, err := os.Executable()
	must(t, err)
	must(t, os.Symlink(self, filepath.Join(folder, "eight")))
	sh := exec.Command("sh", "-c", script)
	sh.Dir, sh.Env = folder, append(os.Environ(), "PATH="+folder+":"+os.Getenv("PATH"))
	output, _ := sh.CombinedOutput()
	return string(output)
}

// codeBlocks returns the blocks of a page that open with the given text.
func codeBlocks(t *testing.T, page, opening string) (blocks []string) {
	for _, block := range strings.Split(contents(t, page), "```") {
		if strings.HasPrefix(block, opening) {
			blocks = append(blocks, block[strings.Index(block, "\n")+1:])
		}
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no block that opens with %q", page, opening)
	}
	return blocks
}

func TestReadmeTranscripts(t *testing.T) {
	slow(t)
	for _, block := range codeBlocks(t, "README.md", "console") {
		var script, want string
		for _, line := range strings.SplitAfter(block, "\n") {
			if strings.HasPrefix(line, "$ ") {
				script += line[2:]
			} else {
				want += line
			}
		}
		if got := shell(t, script); got != want {
			t.Errorf("%s\n got %q\nwant %q", script, got, want)
		}
	}
}

func TestCheckerWrappersAsPrinted(t *testing.T) {
	slow(t)
	wrappers := codeBlocks(t, "docs/judges.md", "sh\n#!/bin/sh")
	for i, c := range []struct{ call, codes string }{
		{`sh wrapper in "$answer" "$output"`, "0 1 2 3 "},
		{`sh wrapper in "$answer" . < "$output"`, "42 43 43 1 "},
	} {
		got := shell(t, "cat > wrapper <<'END'\n"+wrappers[i]+"END\n"+
			"echo 1x3426758 > in; echo ddr > right; echo dd > wrong; echo junk > junk\n"+
			"try() { answer=$1 output=$2; "+c.call+" 2> /dev/null; printf '%s ' $?; }\n"+
			"try right right; try right wrong; try right junk; try wrong right")
		if got != c.codes {
			t.Errorf("%s: exit codes %s, want %s", c.call, got, c.codes)
		}
	}
}
