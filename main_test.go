package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"eight/internal/cli"
	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// Under the name eight, the test program is the real one. The docs' examples need that.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "eight" {
		main()
	}
	os.Exit(m.Run())
}

type result struct {
	stdout, stderr string
	code           int
}

// eight runs the whole program in this process.
func eight(stdin string, args ...string) result { return eightFrom(strings.NewReader(stdin), args...) }

func eightFrom(stdin io.Reader, args ...string) result {
	var stdout, stderr strings.Builder
	code := run(args, stdin, &stdout, &stderr)
	return result{stdout.String(), stderr.String(), code}
}

// expect looks for a text in standard error. An empty text means no output there.
func (r result) expect(t *testing.T, code int, stdout, inStderr string) {
	t.Helper()
	if r.code != code || r.stdout != stdout ||
		!strings.Contains(r.stderr, inStderr) || inStderr == "" && r.stderr != "" {
		t.Errorf("got exit %d, %.200q, %q\nwant exit %d, %.200q, %q",
			r.code, r.stdout, r.stderr, code, stdout, inStderr)
	}
}

// slow marks a test that -short skips, and that runs beside the others.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	t.Parallel()
}

func benchmark(b *testing.B, stdin string, args ...string) {
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		if code := run(args, strings.NewReader(stdin), io.Discard, io.Discard); code != 0 {
			b.Fatalf("exit %d", code)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

// saved writes a temporary file and returns its name.
func saved(t testing.TB, text string) string {
	name := filepath.Join(t.TempDir(), "a file")
	must(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

// glob fails if nothing matches, because the test would then prove nothing.
func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("no files match %s", pattern)
	}
	return names
}

// A fileCase is a NAME.in and its NAME.out, with the arguments in NAME.args if any.
type fileCase struct {
	name, in, out string
	args          []string
}

func fileCasesIn(t *testing.T, folder string) (cases []fileCase) {
	for _, in := range glob(t, folder+"/*.in") {
		name := strings.TrimSuffix(in, ".in")
		args, _ := os.ReadFile(name + ".args")
		out := strings.ReplaceAll(contents(t, name+".out"), "\r\n", "\n")
		cases = append(cases, fileCase{name, contents(t, in), out, strings.Fields(string(args))})
	}
	return cases
}

func TestTestdata(t *testing.T) {
	for _, c := range append(fileCasesIn(t, "testdata"), fileCasesIn(t, "testdata/*")...) {
		t.Run(c.name, func(t *testing.T) { eight(c.in, c.args...).expect(t, 0, c.out, "") })
	}
}

// Each paragraph of a file in testdata/commands is a case: a line "# name", a
// command line, and lines that give a key and a value. The keys stdin, stdout,
// stderr and file:NAME take a Go string, and exit takes a number. Whatever is
// left out is empty or 0.
func TestCommands(t *testing.T) {
	var cases []string
	for _, name := range glob(t, "testdata/commands/*.txt") {
		text := strings.ReplaceAll(contents(t, name), "\r\n", "\n")
		cases = append(cases, strings.Split(strings.TrimSpace(text), "\n\n")...)
	}
	home, err := os.Getwd()
	must(t, err)
	for _, text := range cases {
		lines := strings.Split(text, "\n")
		t.Run(strings.TrimPrefix(lines[0], "# "), func(t *testing.T) {
			must(t, os.Chdir(t.TempDir()))
			defer os.Chdir(home)
			var stdin string
			var want result
			fields := map[string]*string{"stdin": &stdin, "stdout": &want.stdout, "stderr": &want.stderr}
			for _, line := range lines[2:] {
				key, value, _ := strings.Cut(line, " ")
				text, err := strconv.Unquote(strings.TrimSpace(value))
				if key == "exit" {
					want.code, err = strconv.Atoi(strings.TrimSpace(value))
				} else if field := fields[key]; field != nil {
					*field = text
				} else if strings.HasPrefix(key, "file:") {
					must(t, os.WriteFile(strings.TrimPrefix(key, "file:"), []byte(text), 0o600))
				} else {
					t.Fatalf("unknown key %q", key)
				}
				must(t, err)
			}
			if got := eight(stdin, strings.Fields(lines[1])[1:]...); got != want {
				t.Errorf("\n got %#v\nwant %#v", got, want)
			}
		})
	}
}

// The system's own words for these faults vary, so they are not cases in a file.
func TestFilesThatCannotBeRead(t *testing.T) {
	in, out := saved(t, "1234567x8"), saved(t, "r")
	folder := t.TempDir()
	eight("", in, "absent\n.in").expect(t, 1, "r\n", `eight: "absent\n.in": `)
	eight("", "--", in, "-length").expect(t, 1, "r\n", `eight: "-length": `)
	eight("", folder).expect(t, 1, "", strconv.Quote(folder))
	eight("", "check", in, "absent").expect(t, 2, "", `wrong output format "absent"`)
	eight("", "check", in, folder).expect(t, 2, "", "wrong output format")
	eight("", "check", in, out, "absent").expect(t, 3, "", `FAIL the jury's answer: "absent"`)
	eight("", "check", "absent", out).expect(t, 3, "", `FAIL the input: "absent"`)
}

func TestAllBoardsInOneInput(t *testing.T) {
	slow(t)
	boards := naive.SomeBoards(3, len(naive.AllBoards()))
	eight(spaced(boards...)).expect(t, 0, naive.Output(judge.StandardGoal, boards...), "")
}

func TestAnswersBeforeReadingOn(t *testing.T) {
	for _, typed := range []string{
		"2 3 4 1 5 x 7 6 8\n", "23415x768\r", "234\n150\n768\n", "2\n3\n4\n1\n5\nx\n7\n6\n8\n\n",
		"2 3 4 1\n5 x 7 6 8\n",
	} {
		var stdout strings.Builder
		shown := "no second read"
		stall := readerFunc(func([]byte) (int, error) {
			shown = stdout.String()
			return 0, io.EOF
		})
		run(nil, io.MultiReader(strings.NewReader(typed), stall), &stdout, io.Discard)
		if want := naive.Output(judge.StandardGoal, "23415x768"); shown != want {
			t.Errorf("after %q the screen shows %q, want %q", typed, shown, want)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedWriteExitsOne(t *testing.T) {
	endless := readerFunc(func(p []byte) (int, error) { return copy(p, "23415x768\n"), nil })
	for _, stdin := range []io.Reader{strings.NewReader("23415x768"), endless} {
		var stderr strings.Builder
		if code := run(nil, stdin, fullDisk{}, &stderr); code != 1 || stderr.String() != "eight: disk full\n" {
			t.Errorf("exit %d, %q", code, stderr.String())
		}
	}
}

func TestExplainStopsAtAFailedWrite(t *testing.T) {
	var stderr strings.Builder
	stdin := strings.NewReader("1234567x8\nThese words get a note only if explain reads on.\n")
	code := run([]string{"explain"}, stdin, fullDisk{}, &stderr)
	if code != 1 || stderr.String() != "eight: disk full\n" {
		t.Errorf("exit %d, %q", code, stderr.String())
	}
}

// The line that was cut off gets no answer, although it looks whole.
func TestFailedReadKeepsEarlierAnswers(t *testing.T) {
	stdin := io.MultiReader(strings.NewReader("1234567x8\n123456x78"), iotest.ErrReader(errors.New("bad sector")))
	eightFrom(stdin).expect(t, 1, "r\n", "eight: bad sector\n")
}

func everyJudge() []string { return strings.Fields(strings.Join(judge.Names(), " ")) }

var commandNames = []string{"bundle", "check", "stress", "gen", "explain"}

func TestHelp(t *testing.T) {
	for _, name := range append([]string{""}, commandNames...) {
		got := eight("", strings.Fields(name+" -h")...)
		for _, want := range append(everyJudge(), "Usage: eight "+name, "Example", "-goal board") {
			if !strings.Contains(got.stdout, want) {
				t.Errorf("%s -h lacks %q", name, want)
			}
		}
		got.expectEightyColumns(t)
	}
}

func TestEveryCommandMustComeFirst(t *testing.T) {
	for _, name := range commandNames {
		eight("", "-length", name).expect(t, 2, "", strconv.Quote(name)+" is a command")
	}
}

func (r result) expectEightyColumns(t *testing.T) {
	t.Helper()
	r.expect(t, 0, r.stdout, "")
	if r.stdout == "" {
		t.Error("there is no output")
	}
	for _, line := range strings.Split(strings.ReplaceAll(r.stdout, "    \t", "        "), "\n") {
		if len(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestEveryJudgeHasATestCase(t *testing.T) {
	for _, names := range judge.Names() {
		glob(t, "testdata/judges/"+strings.Fields(names)[0]+".in")
	}
}

func TestCheckAcceptsEveryJudgesOutput(t *testing.T) {
	for _, c := range fileCasesIn(t, "testdata/judges") {
		eight("", append([]string{"check", c.name + ".in", c.name + ".out"}, c.args...)...).expect(t, 0, "", "ok")
	}
}

// A case in a file cannot give an argument with a space in it.
func TestCheckIgnoresSpacesAroundTheWordForUnsolvable(t *testing.T) {
	in := saved(t, "12345687x")
	for _, length := range []string{"-length=true", "-length=false"} {
		eight(" no \n", "check", length, "-impossible", " no ", in, "-").expect(t, 0, "", "ok 1 case")
	}
}

func TestGenSolveCheckUnderEveryJudge(t *testing.T) {
	for _, name := range everyJudge() {
		input := saved(t, eight("", "gen", "-judge", name, "-n", "12", "-seed", "1").stdout)
		output := eight("", "-judge", name, input).stdout
		eight(output, "check", "-judge", name, input, "-").expect(t, 0, "", "ok 12 cases")
	}
}

func TestALayoutChangesNoAnswerAndNoBundle(t *testing.T) {
	slow(t)
	for _, name := range everyJudge() {
		made := func(command, flags string) string {
			return eight("", strings.Fields(command+" -judge "+name+flags)...).stdout
		}
		answers := eight(made("gen -n 3 -seed 1", ""), "-judge", name).stdout
		for _, layout := range []string{"line", "compact", "rows", "compact-rows"} {
			flag := " -layout " + layout
			input := saved(t, made("gen -n 3 -seed 1", flag))
			eight("", "-judge", name, "-layout", layout, input).expect(t, 0, answers, "")
			eight(answers, "check", "-judge", name, "-layout", layout, input, "-").expect(t, 0, "", "ok 3 cases")
			for _, command := range []string{"bundle", "bundle -short"} {
				// A bundle's first comment repeats the command line.
				if strings.Replace(made(command, flag), flag, "", 1) != made(command, "") {
					t.Errorf("%s changes %s for %s", flag, command, name)
				}
			}
		}
	}
}

// generated returns what gen makes, as it is read again under the same contract.
func generated(t *testing.T, contract, flags string) (cases []puzzle.Case) {
	t.Helper()
	c, _, err := cli.NewFlags("").Parse(strings.Fields(contract), cli.Streams{})
	must(t, err)
	text := eight("", strings.Fields("gen "+contract+" "+flags)...).stdout
	file := cli.NewStreams(strings.NewReader(text), io.Discard, io.Discard).Cases(c.Input, nil)
	for file.Next() {
		cases = append(cases, file.Case)
	}
	must(t, file.Err)
	return cases
}

func TestGenTricky(t *testing.T) {
	slow(t)
	solve := naive.Solver(orders["udlr"])
	// Unsolvable counts as a depth. Luogu has neither that nor 31 moves.
	for _, c := range []struct {
		contract, flags string
		cases, depths   int
	}{
		{"", "-seed 1", 50, 33},
		{"-judge lightoj1139", "-seed 2 -n 1000", 1000, 33},
		{"-judge luogu-p1379", "-seed 3", 50, 31},
		{"-judge lanqiao1426", "-seed 4", 50, 33},
	} {
		seen := map[puzzle.Case]bool{}
		depths := map[int]bool{}
		cases := generated(t, c.contract, "-tricky "+c.flags)
		for _, next := range cases {
			seen[next] = true
			if answer := solve(next); answer.Solved {
				depths[len(answer.Moves)] = true
			} else {
				depths[-1] = true
			}
		}
		if len(cases) != c.cases || len(seen) != c.cases || len(depths) != c.depths {
			t.Errorf("%+v: %d cases, %d different, %d depths", c, len(cases), len(seen), len(depths))
		}
	}
}

func TestGenPairsAreThatFarApart(t *testing.T) {
	slow(t)
	goals := map[puzzle.Board]bool{}
	for _, c := range generated(t, "-pairs", "-moves 31 -n 40 -seed 1") {
		goals[c.Goal] = true
		if answer := naive.Solver(orders["udlr"])(c); len(answer.Moves) != 31 {
			t.Errorf("%v is not 31 moves from %v", c.Start, c.Goal)
		}
	}
	if len(goals) < 30 {
		t.Errorf("only %d different goals", len(goals))
	}
}

func TestGenAllAtOneDepth(t *testing.T) {
	slow(t)
	var want []puzzle.Case
	answers := naive.Answers(judge.SpiralGoal, "udlr")
	for _, b := range naive.AllBoards() {
		if len(answers[b]) == 30 {
			want = append(want, puzzle.Case{Start: puzzle.BoardOf(b), Goal: puzzle.BoardOf(judge.SpiralGoal)})
		}
	}
	if got := generated(t, "-count -goal "+judge.SpiralGoal, "-all -moves 30"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %d cases, want these %d: %v", len(got), len(want), want)
	}
}

func TestGenAllSolvable(t *testing.T) {
	slow(t)
	var want []string
	answers := naive.Answers(judge.SpiralGoal, "udlr")
	for _, b := range naive.AllBoards() {
		if _, solved := answers[b]; solved {
			want = append(want, b)
		}
	}
	got := eight("", "gen", "-solvable", "-all", "-count", "-goal", judge.SpiralGoal)
	got.expect(t, 0, fmt.Sprintln(len(want))+spaced(want...), "")
}

func TestSolvableKeepsUnsolvableBoardsOut(t *testing.T) {
	slow(t)
	solve := naive.Solver(orders["udlr"])
	for _, contract := range []string{"-solvable", "-solvable -judge hihocoder1312", "-solvable -pairs"} {
		cases := generated(t, contract, "-tricky -seed 1")
		folder := t.TempDir()
		flags := strings.Fields(contract)
		eight("", append([]string{"gen", "-seed", "1", "-dir", folder}, flags...)...).expect(t, 0, "", "wrote")
		for _, c := range fileCasesIn(t, folder) {
			eight("", append([]string{"check", c.name + ".in", c.name + ".out"}, flags...)...).expect(t, 0, "", "ok")
			if strings.Contains(c.out, "unsolvable") || strings.Contains(c.out, "No Solution") {
				t.Errorf("%s: the set holds %q", contract, c.in)
			}
		}
		for _, c := range cases {
			if !solve(c).Solved {
				t.Errorf("%s: -tricky gave %v", contract, c)
			}
		}
	}
}

func TestNumbersAreDecimal(t *testing.T) {
	for padded, plain := range map[string]string{
		"-seed 08": "-seed 8", "-seed 010 -n 010": "-seed 10 -n 10", "-seed -010 -moves 010": "-seed -10 -moves 10",
	} {
		want := eight("", strings.Fields("gen "+plain)...).stdout
		eight("", strings.Fields("gen "+padded)...).expect(t, 0, want, "")
	}
	for _, bad := range []string{"0x10", "1_0", "1e3", "", "99999999999999999999"} {
		eight("", "gen", "-seed", bad).expect(t, 2, "", "not a whole decimal number")
	}
}

func TestGenAllNotesUnsolvableBoards(t *testing.T) {
	got := eight("", "gen", "-all", "-judge", "luogu-p1379")
	boards := strings.Count(got.stdout, "\n")
	if boards != puzzle.BoardCount || !strings.Contains(got.stderr, "no unsolvable board") {
		t.Errorf("got %d boards, and %q", boards, got.stderr)
	}
}

const endOfRun = "end of run\n"

// sentByStress gives the input of each run. On a busy machine, stress may send one twice in a row.
func sentByStress(t *testing.T, judgeName, flags string) string {
	const record = "cat > in; cmp -s in last || { cat in; echo end of run; } >> runs; cp in last; "
	solver := record + "eight in -judge " + judgeName
	return shell(t, "eight stress -timeout 1m -judge "+judgeName+" "+flags+" -- sh -c '"+solver+"' 2> log; cat runs")
}

func TestGenDirSavesTheRunsOfStress(t *testing.T) {
	slow(t)
	for _, name := range []string{"luogu-p1379", "uva652", "hdu3567", "hihocoder1312"} {
		folder := filepath.Join(t.TempDir(), "new", "tests")
		eight("", "gen", "-judge", name, "-n", "9", "-seed", "3", "-dir", folder).expect(t, 0, "", "seed 3")
		var inputs string
		for i, c := range fileCasesIn(t, folder) {
			if want := fmt.Sprintf("%02d", i+1); filepath.Base(c.name) != want {
				t.Errorf("%s stands in place of %s", c.name, want)
			}
			eight(c.in, "-judge", name).expect(t, 0, c.out, "")
			inputs += c.in + endOfRun
		}
		sent := sentByStress(t, name, "-n 9 -seed 3")
		if inputs != sent {
			t.Errorf("%s: the files hold %.300q, but stress sent %.300q", name, inputs, sent)
		}
	}
}

func TestGenDirHasATestAtTheLimitAndNoneAbove(t *testing.T) {
	slow(t)
	for _, limit := range []int{2, 16, 300} {
		folder := t.TempDir()
		eight("", "gen", "-limit", strconv.Itoa(limit), "-n", "1", "-seed", "1", "-dir", folder).expect(t, 0, "", "wrote")
		largest := 0
		for _, c := range fileCasesIn(t, folder) {
			if cases := strings.Count(c.in, "\n"); cases > largest {
				largest = cases
			}
		}
		if largest != limit {
			t.Errorf("under -limit %d, the largest test has %d cases", limit, largest)
		}
	}
}

// Each of these counts looks like a compact row.
func TestASetWithALimitIsReadUnderTheSameFlags(t *testing.T) {
	slow(t)
	for _, contract := range []string{"-judge boj11112 -limit 150", "-judge uva652 -layout compact-rows -limit 256"} {
		folder := t.TempDir()
		flags := strings.Fields(contract)
		eight("", append([]string{"gen", "-n", "1", "-seed", "1", "-dir", folder}, flags...)...).expect(t, 0, "", "wrote")
		for _, c := range fileCasesIn(t, folder) {
			eight(c.in, flags...).expect(t, 0, c.out, "")
			eight(c.out, append([]string{"check", c.name + ".in", "-"}, flags...)...).expect(t, 0, "", "ok")
		}
	}
}

func TestGenDirMixesNoTwoSets(t *testing.T) {
	folder := t.TempDir()
	eight("", "gen", "-n", "1", "-dir", folder).expect(t, 0, "", "wrote 36 files")
	eight("", "gen", "-n", "9", "-dir", folder).expect(t, 1, "", "remove the old set")
	if all := glob(t, folder+"/*"); len(all) != 36 {
		t.Errorf("the folder now holds %q", all)
	}
}

func TestGenDirNamesWhatItCannotWrite(t *testing.T) {
	below := filepath.Join(saved(t, ""), "tests")
	eight("", "gen", "-dir", below).expect(t, 1, "", "cannot make the folder "+strconv.Quote(below))
	got := shell(t, "ulimit -f 0; eight gen -dir tests; echo exit $?")
	if !strings.HasPrefix(got, `eight: cannot write "tests/01.in"`) || !strings.HasSuffix(got, "exit 1\n") {
		t.Errorf("with no room for files: %q", got)
	}
}

func TestExplainFitsEightyColumns(t *testing.T) {
	slow(t)
	for _, args := range []string{"explain", "explain -pairs"} {
		eight("64785x321 87654321x 12345687x 12345678x", strings.Fields(args)...).expectEightyColumns(t)
	}
}

// Package bundle tests the rest, on the files on disk.
func TestPlainBundleOfTheProgramItself(t *testing.T) {
	slow(t)
	if got := shell(t, "eight bundle > main.go && echo 1x3426758 | go run main.go"); got != "ddr\n" {
		t.Errorf("got %q", got)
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
	sh.Dir = folder
	sh.Env = append(os.Environ(), "PATH="+folder+":"+os.Getenv("PATH"))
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

func TestTranscriptsAsPrinted(t *testing.T) {
	slow(t)
	for _, block := range append(codeBlocks(t, "README.md", "console"), codeBlocks(t, "docs/testing.md", "console")...) {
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

func TestEveryLinkLeadsToAPageAndAHeading(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^#)]*)#?([^)]*)\)`)
	for _, page := range append(glob(t, "docs/*.md"), "README.md") {
		for _, parts := range link.FindAllStringSubmatch(contents(t, page), -1) {
			target, anchor := page, parts[2]
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(page), parts[1])
			}
			text := contents(t, target)
			heading := regexp.MustCompile("(?mi)^#+ " + strings.ReplaceAll(anchor, "-", "[- ]") + `\W*$`)
			if anchor != "" && !heading.MatchString(text) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

// checkerResults saves a checker beside eight, and calls it on a right output, a wrong one, an
// unreadable one, and a wrong answer of the jury. At the last call, eight crashes.
func checkerResults(t *testing.T, checker, call string) string {
	return shell(t, "mkdir checker; mv eight checker; cat > checker/run <<'END'\n"+checker+"END\n"+
		"echo 1x3426758 > in; echo ddr > right; echo dd > wrong; echo junk > junk; chmod +x checker/run\n"+
		"try() { answer=$1 output=$2; "+call+"; }\n"+
		"try right right; try right wrong; try right junk; try wrong right\n"+
		"rm checker/eight; printf '#!/bin/sh\\necho panic: a crash >&2; exit 2' > checker/eight\n"+
		"chmod +x checker/eight; try right right")
}

// HUSTOJ, DOMjudge and Kattis go by the exit code.
func TestCheckerWrappersAsPrinted(t *testing.T) {
	slow(t)
	wrappers := codeBlocks(t, "docs/test-sets.md", "sh\n#!/bin/sh")
	for i, c := range []struct{ call, codes string }{
		{`checker/run in "$answer" "$output"`, "0 1 2 3 2 "},
		{`checker/run in "$answer" . < "$output"`, "42 43 43 1 1 "},
	} {
		if got := checkerResults(t, wrappers[i], c.call+" 2> /dev/null; printf '%s ' $?"); got != c.codes {
			t.Errorf("%s: exit codes %s, want %s", c.call, got, c.codes)
		}
	}
}

// Hydro runs the script in the folder of its extra files, and reads the start of standard error.
func TestHydroCheckerAsPrinted(t *testing.T) {
	slow(t)
	const call = `(cd checker; sh run ../in "../$output" "../$answer") 2>&1 > /dev/null | cut -d ' ' -f 1,2`
	got := checkerResults(t, codeBlocks(t, "docs/test-sets.md", "bash\n")[0], call)
	if got != "ok 1\nwrong answer\nwrong output\nFAIL the\npanic: a\n" {
		t.Errorf("got %q", got)
	}
}

func TestHydroCheckerUsesOneCore(t *testing.T) {
	slow(t)
	const showCores = "rm eight; printf '#!/bin/sh\\necho $GOMAXPROCS' > eight; chmod +x eight; unset GOMAXPROCS\n"
	if got := shell(t, showCores+codeBlocks(t, "docs/test-sets.md", "bash\n")[0]); got != "1\n" {
		t.Errorf("GOMAXPROCS is %q", got)
	}
}

// DMOJ gives the input as an object that only turns into bytes on demand.
func TestDMOJCheckerAsPrinted(t *testing.T) {
	slow(t)
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("this checker needs python3")
	}
	const dmoj = `
import pathlib, runpy, sys
class LazyInput:
    def __bytes__(self): return pathlib.Path("in").read_bytes()
check = runpy.run_path(str(pathlib.Path("checker/run").absolute()))["check"]
output, answer = (pathlib.Path(name).read_bytes() for name in sys.argv[1:])
try: print(check(output, answer, judge_input=LazyInput(), point_value=1))
except RuntimeError: print("error")
`
	got := checkerResults(t, codeBlocks(t, "docs/test-sets.md", "python\n")[0], "python3 -c '"+dmoj+`' "$output" "$answer"`)
	if got != "True\nFalse\nFalse\nerror\nerror\n" {
		t.Errorf("got %q", got)
	}
}

// The four other files are config.yaml, the checker, eight and one attachment. While
// config.yaml is being replaced, it counts twice. For Java, Hydro doubles each time limit.
func TestSetsForHydroFitItsLimits(t *testing.T) {
	slow(t)
	advice := regexp.MustCompile("(?s)`-n (\\d+)`, or with `-n (\\d+)` for pairs.*time: (\\d+)ms")
	numbers := advice.FindStringSubmatch(contents(t, "docs/test-sets.md"))
	if numbers == nil {
		t.Fatal("the page gives no advice")
	}
	limit, err := strconv.Atoi(numbers[3])
	must(t, err)
	// These two judges have the most runs: hihoCoder's limit cuts the order run in three, and pairs get every trap.
	for name, n := range map[string]string{"hihocoder1312": numbers[1], "hdu3567": numbers[2]} {
		folder := t.TempDir()
		eight("", "gen", "-judge", name, "-n", n, "-seed", "1", "-dir", folder).expect(t, 0, "", "wrote")
		if tests := len(glob(t, folder+"/*.in")); 2*tests+4+1 >= 100 || tests*2*limit > 60_000 {
			t.Errorf("%s: %d tests of %d ms", name, tests, limit)
		}
	}
}

// The copy has the mode that DOMjudge leaves after an import.
func TestKattisBuildAsPrinted(t *testing.T) {
	slow(t)
	build := codeBlocks(t, "docs/test-sets.md", "sh\n#!/bin/sh\n# If DOMjudge")[0]
	got := shell(t, "mkdir checker; cp eight checker; cd checker; chmod 644 eight\n"+
		build+"echo 1x3426758 | ./eight; ls")
	if got != "ddr\neight\n" {
		t.Errorf("got %q", got)
	}
}

func TestRenamesAsPrinted(t *testing.T) {
	slow(t)
	renames := codeBlocks(t, "docs/test-sets.md", "sh\nfor f in")
	for i, want := range []string{
		"1.in:001.in 1.out:001.out 10.in:010.in 10.out:010.out 100.in:100.in 100.out:100.out a.out:a.out ",
		"001.ans:001.out 001.in:001.in 010.ans:010.out 010.in:010.in 100.ans:100.out 100.in:100.in a.out:a.out ",
	} {
		got := shell(t, "export LC_ALL=C; mkdir tests; cd tests\n"+
			"for f in 001.in 001.out 010.in 010.out 100.in 100.out a.out; do echo $f > $f; done\n"+
			renames[i]+"grep . * | tr '\\n' ' '")
		if got != want {
			t.Errorf("%s\n got %q\nwant %q", renames[i], got, want)
		}
	}
}

func TestStressOfAnotherFormatAsPrinted(t *testing.T) {
	slow(t)
	const flags = " -n 9 -impossible 'No solution' -- "
	command := strings.Replace(codeBlocks(t, "docs/testing.md", "sh\neight stress")[1], " -- ", flags, 1)
	const withCRLF = `| sed "s/$/$(printf "\r")/"`
	for ending, want := range map[string]string{"": "ok 26 cases", withCRLF: "ok 26 cases", "; exit 7": "wrong output format"} {
		solver := `eight | sed "/unsolvable/!y/udlr/UDLR/; s/[UDLR]/& /g; s/unsolvable/No solution/" ` + ending
		got := shell(t, "printf '#!/bin/sh\\n%s\\n' '"+solver+"' > mine; chmod +x mine\n"+command)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q", ending, got)
		}
	}
}

// expectStressPasses saves a solver as ./mine, and runs a command from the manual on a few cases.
func expectStressPasses(t *testing.T, command, solver string) {
	t.Helper()
	command = strings.Replace(command, " -- ", " -n 9 -- ", 1)
	got := shell(t, "cat > mine <<'END'\n#!/bin/sh\n"+solver+"\nEND\nchmod +x mine\n"+command)
	if !strings.HasPrefix(got, "ok ") {
		t.Errorf("got %q", got)
	}
}

func TestStressOfNumberedAnswersAsPrinted(t *testing.T) {
	slow(t)
	const solver = `eight | awk '{ print "Case #" NR ": " $0 }'`
	expectStressPasses(t, codeBlocks(t, "docs/testing.md", "sh\neight stress -many")[0], solver)
}

// The solver gives no answer unless its input is nine digits.
func TestAProblemOfYourOwnAsPrinted(t *testing.T) {
	slow(t)
	const solver = `grep -x "[0-8]\{9\}" | eight -goal 123804765 -length`
	expectStressPasses(t, codeBlocks(t, "docs/testing.md", "sh\neight stress")[0], solver)
}

// An ignored hang-up is what nohup sets up. The pause gives stress time to act on the signal.
func TestStressGoesOnUnderNohup(t *testing.T) {
	slow(t)
	got := shell(t, `trap '' HUP; eight stress -n 1 -timeout 1m -- sh -c 'kill -HUP $PPID; sleep 0.3; eight'`)
	if !strings.HasPrefix(got, "ok 18 cases") {
		t.Errorf("got %q", got)
	}
}

// A child of the solver that outlived stress would write to the pipe.
func TestCtrlCEndsTheSolver(t *testing.T) {
	slow(t)
	// A test run in the background ignores Ctrl-C, and so would its children, unless it is caught here.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt)
	defer signal.Stop(caught)
	const solver = `sh -c '(sleep 9; echo alive >&3) & kill -INT $PPID; wait'`
	got := shell(t, "trap : INT; eight stress -- "+solver+" 3>&1; echo $?")
	if strings.TrimSpace(got) != "130" {
		t.Errorf("got %q", got)
	}
}

// The script grow gives a file a size. It writes only the last byte, so it needs almost no room on the disk.
func TestStressLimitsOnlyTheSolversFiles(t *testing.T) {
	slow(t)
	const grow = `echo 'echo | dd of=$1 bs=1 seek=$(($2 - 1)) 2> /dev/null' > grow; limit=268435456; export limit; `
	const stress = "eight stress -n 1 -timeout 1m -- sh -c "
	for _, c := range []struct{ name, script, want string }{
		{"at the limit", stress + `'sh grow big $limit && eight'`, "ok 18 cases"},
		{"past the limit", stress + `'sh grow big $((limit + 1)) && eight'`, "the solver crashed"},
		{"a lower limit stays", "ulimit -S -f 9; " + stress + `'sh grow big 99999 && eight'`, "the solver crashed"},
		{"the report has no limit", "sh grow log $((limit + 1)); " + stress + "eight 2>> log; tail -c 199 log", "ok 18 cases"},
		{".NET can start", stress + `'[ "$DOTNET_EnableWriteXorExecute" = 0 ] && eight'`, "ok 18 cases"},
	} {
		if got := shell(t, grow+c.script); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// The solver answers only one board, so the run of several fails, and its parts are tried.
func TestTheLimitOnFilesHoldsWhileARunIsShrunk(t *testing.T) {
	slow(t)
	const solver = `sh -c 'ulimit -f >> limits; head -n 1 | eight'`
	limits := strings.Fields(shell(t, "eight stress -n 1 -many -timeout 1m -- "+solver+" > log 2>&1; cat limits"))
	if len(limits) < 3 || limits[len(limits)-1] != limits[0] {
		t.Errorf("the runs had the limits %q", limits)
	}
}

// Every run crashes, so only the first ones start. No machine has both numbers of cores.
func TestGOMAXPROCSSetsHowManyRunsStartAtOnce(t *testing.T) {
	slow(t)
	const stress = " eight stress -all -timeout 1m -- sh -c 'echo >> runs; exit 7' > log 2>&1"
	for _, cores := range []string{"1", "3"} {
		if got := shell(t, "GOMAXPROCS="+cores+stress+"; wc -l < runs"); strings.TrimSpace(got) != cores {
			t.Errorf("with GOMAXPROCS=%s, %q runs started", cores, got)
		}
	}
}

func TestStressDrawsAFreshSeed(t *testing.T) {
	slow(t)
	const printSeed = "eight stress -n 1 -- false 2>&1 | sed -n 's/^seed: //p'\n"
	seeds := strings.Fields(shell(t, printSeed+printSeed))
	if len(seeds) != 2 || seeds[0] == seeds[1] {
		t.Errorf("the seeds are %q", seeds)
	}
}

// The sums are those of all the input that release e1db8ea gave. They must never
// change, but more runs may follow.
func TestASeedKeepsItsCasesInStress(t *testing.T) {
	slow(t)
	for name, want := range map[string]struct{ sum, size string }{
		"luogu-p1379": {"3511829424", "500"},
		"hdu1043":     {"2927829321", "1260"},
		"lightoj1139": {"4202455382", "20438"},
		"hdu3567":     {"1387582682", "5507"},
	} {
		inputs := saved(t, strings.ReplaceAll(sentByStress(t, name, "-seed 7 -n 50"), endOfRun, ""))
		got := shell(t, "head -c "+want.size+" '"+inputs+"' | cksum")
		if !strings.HasPrefix(got, want.sum) {
			t.Errorf("%s: the sum is %q, want %q", name, got, want.sum)
		}
	}
}

// The command echo passes the solved board by luck. With pairs, several such cases come first.
func TestTheHintLastsUntilARealCaseHasPassed(t *testing.T) {
	slow(t)
	const guess = "; if the solver expects another form or goal, describe it with -layout, -blank, -goal, -count or -pairs\n"
	for args, want := range map[string]string{
		"-- false":     `the input was "1 2 3 4 5 6 7 8 x\n"` + guess,
		"-- echo junk": `the input was "1 2 3 4 5 6 7 8 x\n"` + guess,
		"-- echo":      `the input was "1 2 3 4 5 6 7 x 8\n"` + guess,
		"-all -- echo": `the input was "1 2 3 4 5 x 7 8 6\n"` + guess,

		"-pairs -layout compact -- echo":                     `the input was "1234567x8\n12345678x\n"` + guess,
		"-all -count -layout compact-rows -blank 0 -- false": `the input was "1\n123\n456\n780\n"` + guess,

		"-judge poj1077 -- false":       "",
		"-judge poj1077 -- echo":        "",
		"-- sh -c 'eight | cut -c 1-1'": "",

		"-n 1 -count -- sh -c 'read count; head -n 1 | eight'": "",

		// The first run fails, but some of its halves pass.
		"-all -count -- sh -c 'eight -count | cut -c 1-5'": "",
	} {
		got := shell(t, "GOMAXPROCS=2 eight stress -seed 1 -timeout 1m "+args+" > bad.in")
		hint := regexp.MustCompile("the input was .*\n").FindString(got)
		if !strings.HasPrefix(got, "wrong") || hint != want {
			t.Errorf("%s: got %q, want the hint %q", args, got, want)
		}
	}
}

func TestOnlyASolverThatStaysSilentIsToldOfFreopen(t *testing.T) {
	slow(t)
	for args, want := range map[string]string{
		"-- true":                       "[freopen -layout]",
		"-judge luogu-p1379 -- true":    "[freopen]",
		"-judge luogu-p1379 -- false":   "[]",
		"-- echo junk":                  "[-layout]",
		"-- sh -c 'eight | grep -v ..'": "[]",
	} {
		got := shell(t, "eight stress -seed 1 -timeout 1m "+args)
		hints := regexp.MustCompile("freopen|-layout").FindAllString(got, -1)
		if !strings.Contains(got, "wrong") || fmt.Sprint(hints) != want {
			t.Errorf("%s: got %q, want %s", args, got, want)
		}
	}
}

// Package stress tests each part. This shows the parts at work together.
func TestStress(t *testing.T) {
	slow(t)
	for _, c := range []struct{ args, pattern string }{
		{`-n 9 -judge lightoj1139 -- eight -judge lightoj1139`,
			`ok 1063 cases in 29 runs, seed 1; slowest run [1-9]\d* ms; -all tries every board\nexit 0`},
		{`-n 09 -seed 010 -- eight`,
			`ok 26 cases in 26 runs, seed 10; .*exit 0`},
		{`-- eight`,
			`ok 317 cases in 317 runs, [^\n]*\neach run had one case; [^\n]* add -many\nexit 0`},
		{`-all -judge hdu1043 -- eight`,
			`ok 362880 cases in 363 runs; slowest run \d+ ms\nexit 0`},
		{`-all -judge uva652 -- sh -c 'eight -judge uva652 | sed s/^ddr$/d/'`,
			`1\n\n1 x 3 4 2 6 7 5 8\nwrong answer case 1, .*  "ddr"\nexit 1`},
		{`-all -judge hihocoder1312 -timeout 100ms -- sleep 9`,
			`1\n1 2 3\n4 5 6\n7 8 0\nwrong answer the solver ran past the time limit.*exit 1`},
		{`-n 9 -any -- sh -c 'eight | sed s/^r/rlr/'`,
			`ok 26 cases .*exit 0`},
		{`-n 9 -judge poj1077 -- sh -c 'eight | sed s/^r/rlr/'`,
			`ok 26 cases .*exit 0`},
		{`-n 9 -judge poj1077 -any=false -- sh -c 'eight | sed s/^r/rlr/'`,
			`1 2 3 4 5 6 7 x 8\nwrong answer .*exit 1`},
		{`-n 1 -judge hdu1043 -- sh -c 'head -n 1 | eight'`,
			`([^\n]{17}\n){2}wrong .* carry state .*exit 2`},
		{`-n 1 -many -- eight`,
			`ok 55 cases in 20 runs, [^\n]*\nno large run was made; [^\n]* add -limit N\nexit 0`},
		{`-n 1 -limit 100000 -judge hdu1043 -- sh -c 'eight | sed "s/$/$(printf %50s)/"'`,
			`ok 100055 cases in 21 runs, .*exit 0`},
		{`-n 1 -many -length -- sh -c 'head -n 1 | eight -length'`,
			`([^\n]{17}\n){2}wrong .* carry state .*exit 2`},
		{`-n 1 -judge hdu1043 -- sh -c 'tee in | eight; ! grep -q "x 8 7 6 5 4 3" in'`,
			`x 8 7 6 5 4 3 2 1\nwrong answer the solver crashed.*exit 1`},
		{`-n 9 -- sh -c 'eight | sed /unsolvable/d'`,
			`[^\n]{17}\nwrong [^\n]*\nthis board is unsolvable; [^\n]* add -solvable\n.*exit [12]`},
		{`-n 9 -solvable -- sh -c 'eight | sed /unsolvable/d'`,
			`ok 26 cases .*exit 0`},
		{`-all -solvable -judge hdu1043 -- sh -c 'eight | sed /unsolvable/d'`,
			`ok 181440 cases in 182 runs; .*exit 0`},
		{`-- ./absent`,
			`FAIL cannot start "./absent": [^\n]*\nexit 3`},

		// The solver sleeps if it gets several cases. Without -all, that run is not halved.
		{`-n 1 -judge hihocoder1312 -timeout 1s -- sh -c 'read count; [ $count = 1 ] || sleep 9; echo 0'`,
			`8\n.*wrong answer the solver ran past the time limit.*this run has 8 cases.*exit 1`},

		// The solver waits until a second one has started.
		{`-all -- sh -c 'echo >> runs; until [ $(wc -l < runs) -gt 1 ]; do sleep 1; done; exit 7'`,
			`1 2 3 4 5 6 7 8 x\nwrong answer the solver crashed.*exit 1`},

		// The first solver stops stress, as Ctrl-Z does, for longer than the time limit.
		{`-n 1 -timeout 2s -- sh -c '[ -f once ] || { : > once; kill -STOP $PPID; sleep 3; kill -CONT $PPID; }; eight'`,
			`ok 18 cases in 18 runs, seed 1; slowest run 1?\d?\d?\d ms; .*exit 0`},

		// This solver is slow, and stress is stopped for all of each run. There is no third try.
		{`-n 1 -timeout 300ms -- sh -c 'echo run >&3; kill -STOP $PPID; sleep 0.5; eight; kill -CONT $PPID' 3>&1`,
			`run\nrun\n1 2 3 4 5 6 7 8 x\nwrong answer the solver ran past the time limit.*exit 1`},

		// The solver crashes only during the pause.
		{`-n 1 -- sh -c '[ -f once ] && exec eight; : > once; kill -STOP $PPID; sleep 0.3; kill -CONT $PPID; exit 7'`,
			`1 2 3 4 5 6 7 8 x\nwrong answer the solver crashed.*exit 1`},

		// The solver crashes on 20 cases and on 10, and then signals stress.
		{`-n 1 -many -- sh -c 'cat > in; case $(($(wc -l < in))) in 1) eight in;; 5) kill -TERM $PPID; sleep 9;; *) exit 7;; esac'`,
			`([^\n]{17}\n){10}wrong answer the solver crashed[^\n]*\n[^\n]*interrupted\n.*\nseed: 1\n(Terminated[^\n]*\n)?exit 143`},

		// The solver signals stress. A child that outlived it would then write to the pipe.
		{`-- sh -c '(sleep 9; echo alive >&3) & kill -TERM $PPID; wait' 3>&1`,
			`(Terminated[^\n]*\n)?exit 143`},
		{`-- sh -c '(sleep 9; echo alive >&3) & kill -QUIT $PPID; wait' 3>&1 2> log; find . -name 'eight-stress-*'`,
			`exit 0`},
	} {
		got := shell(t, "GOMAXPROCS=2 TMPDIR=. eight stress -seed 1 -timeout 1m "+c.args+"; printf 'exit %s' $?")
		if !regexp.MustCompile("(?s)^" + c.pattern + "$").MatchString(got) {
			t.Errorf("%s\n got %.2000q\nwant %s", c.args, got, c.pattern)
		}
	}
}
