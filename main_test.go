package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"eight/internal/naive"
)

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
	if r.code != code || r.stdout != stdout || !strings.Contains(r.stderr, inStderr) || inStderr == "" && r.stderr != "" {
		t.Errorf("got exit %d, %.200q, %q\nwant exit %d, %.200q, %q", r.code, r.stdout, r.stderr, code, stdout, inStderr)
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
			for _, line := range lines[2:] {
				key, value, _ := strings.Cut(line, " ")
				text, err := strconv.Unquote(strings.TrimSpace(value))
				if key == "exit" {
					want.code, err = strconv.Atoi(strings.TrimSpace(value))
				} else if field := map[string]*string{"stdin": &stdin, "stdout": &want.stdout, "stderr": &want.stderr}[key]; field != nil {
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
	in, out, folder := saved(t, "1234567x8"), saved(t, "r"), t.TempDir()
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
	eight(spaced(boards...)).expect(t, 0, naive.Output(naive.UsualGoal, boards...), "")
}

func TestAnswersBeforeReadingOn(t *testing.T) {
	for _, typed := range []string{
		"2 3 4 1 5 x 7 6 8\n", "23415x768\r", "234\n150\n768\n", "2\n3\n4\n1\n5\nx\n7\n6\n8\n\n", "2 3 4 1\n5 x 7 6 8\n",
	} {
		var stdout strings.Builder
		shown := "no second read"
		stall := readerFunc(func([]byte) (int, error) {
			shown = stdout.String()
			return 0, io.EOF
		})
		run(nil, io.MultiReader(strings.NewReader(typed), stall), &stdout, io.Discard)
		if want := naive.Output(naive.UsualGoal, "23415x768"); shown != want {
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

func TestFailedReadKeepsEarlierAnswers(t *testing.T) {
	stdin := io.MultiReader(strings.NewReader("1234567x8\n1234"), iotest.ErrReader(errors.New("bad sector")))
	eightFrom(stdin).expect(t, 1, "r\n", "eight: bad sector\n")
}

func everyJudge() []string { return strings.Fields(strings.Join(judgeNames(), " ")) }

func TestHelp(t *testing.T) {
	for _, name := range []string{"", "bundle", "check", "stress", "gen", "explain"} {
		got := eight("", strings.Fields(name+" -h")...)
		for _, want := range append(everyJudge(), "Usage: eight "+name, "Example", "-goal board") {
			if !strings.Contains(got.stdout, want) {
				t.Errorf("%s -h lacks %q", name, want)
			}
		}
		got.expectEightyColumns(t)
	}
}

func (r result) expectEightyColumns(t *testing.T) {
	t.Helper()
	r.expect(t, 0, r.stdout, "")
	for _, line := range strings.Split(strings.ReplaceAll(r.stdout, "    \t", "        "), "\n") {
		if len(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestEveryJudgeHasATestCase(t *testing.T) {
	for _, j := range judges {
		glob(t, "testdata/judges/"+strings.Fields(j.names)[0]+".in")
	}
}
