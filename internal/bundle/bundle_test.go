package bundle

import (
	"go/format"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"eight/internal/cli"
	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

const root = "../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, name))
	must(t, err)
	return string(text)
}

func bundleFrom(t *testing.T, sources fs.FS, flags ...string) string {
	t.Helper()
	var text strings.Builder
	std := cli.NewStreams(nil, &text, nil)
	must(t, std.Flush(Run(flags, std, sources)))
	return text.String()
}

// embedded reads the files that commands.go names, and gives them this line end.
func embedded(t *testing.T, lineEnd string) fs.FS {
	files := fstest.MapFS{}
	for _, line := range regexp.MustCompile("//go:embed (.*)").FindAllStringSubmatch(contents(t, "commands.go"), -1) {
		for _, name := range strings.Fields(line[1]) {
			files[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(contents(t, name), "\n", lineEnd))}
		}
	}
	return files
}

func bundled(t *testing.T, flags ...string) string { return bundleFrom(t, embedded(t, "\n"), flags...) }

// A submission is the path of a bundle that was built.
type submission string

// build honours BUNDLE_GO and BUNDLE_GOARCH, to stand in for an old judge.
func build(t *testing.T, source string) submission {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "main.go"), []byte(source), 0o600))
	compiler := os.Getenv("BUNDLE_GO")
	if compiler == "" {
		compiler = "go"
	}
	program := filepath.Join(folder, "submission.exe")
	cmd := exec.Command(compiler, "build", "-o", program, "main.go")
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), "GOARCH="+os.Getenv("BUNDLE_GOARCH"), "GOROOT=", "GOENV=off")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return submission(program)
}

// expect looks for a text in standard error. An empty text means no output there.
func (s submission) expect(t *testing.T, stdin string, code int, stdout, inStderr string) {
	t.Helper()
	var out, log strings.Builder
	cmd := exec.Command(string(s))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &log
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	got := cmd.ProcessState.ExitCode()
	if got != code || out.String() != stdout ||
		!strings.Contains(log.String(), inStderr) || inStderr == "" && log.Len() > 0 {
		t.Errorf("%.40q: got exit %d, %.200q, %q\nwant exit %d, %.200q, %q",
			stdin, got, &out, &log, code, stdout, inStderr)
	}
}

func TestBothBundlesOnEveryBoard(t *testing.T) {
	t.Parallel()
	boards := naive.SomeBoards(1, puzzle.BoardCount)
	for _, flag := range []string{"-short=false", "-short"} {
		build(t, bundled(t, flag)).
			expect(t, strings.Join(boards, "\n"), 0, naive.Output(judge.StandardGoal, boards...), "")
	}
}

func TestPlainBundleHasTheForgivingReader(t *testing.T) {
	t.Parallel()
	program := build(t, bundled(t))
	program.expect(t, "Week 12\r\nCase #1: [1, E, 3, 4, 2, 6, 7, 5, 8]\r\n", 0, "ddr\n", "eight: line 1: ")
	program.expect(t, "1x3426758\n#13425786", 1, "ddr\n", "eight: line 2: # starts a comment")
}

// Builds are slow, so four judges stand for all, except in CI's runs on other compilers.
func TestBothBundlesOfEveryJudge(t *testing.T) {
	t.Parallel()
	names := []string{"roj3072", "uva652", "hdu3567", "lightoj1139"}
	if os.Getenv("BUNDLE_GO")+os.Getenv("BUNDLE_GOARCH") != "" {
		names = judge.Names()
	}
	for _, name := range names {
		name := strings.Fields(name)[0]
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in, out := contents(t, "testdata/judges/"+name+".in"), contents(t, "testdata/judges/"+name+".out")
			build(t, bundled(t, "-judge", name)).expect(t, in, 0, out, "")
			short := build(t, bundled(t, "-judge", name, "-short"))
			short.expect(t, in, 0, out, "")
			short.expect(t, "", 0, "", "")
		})
	}
}

// No judge is named, so a file may have several cases, although a solver need not read them.
func TestDefaultShortBundleAnswersEveryBoard(t *testing.T) {
	t.Parallel()
	build(t, bundled(t, "-short")).expect(t, "1x3426758 123x56478", 0, "ddr\ndrr\n", "")
	if !strings.Contains(bundled(t, "-short"), "func searchBack") {
		t.Error("it has no table, so many boards are slow")
	}
}

func TestManyMakesAShortBundleReadToTheEnd(t *testing.T) {
	t.Parallel()
	const in = "1x3426758 12345678x 1234567x8 12345678x"
	for name, want := range map[string]string{"acwing845": "3\n0\n1\n0\n", "lanqiao1426": "3\n1\n"} {
		build(t, bundled(t, "-short", "-many", "-judge", name)).expect(t, in, 0, want, "")
	}
}

func TestBundleSizes(t *testing.T) {
	for _, names := range judge.Names() {
		name := strings.Fields(names)[0]
		const sizeLimit, roomForFlags = 50_000, 1024
		pasted := strings.ReplaceAll(bundled(t, "-judge", name), "\n", "\r\n") // A browser sends CRLF.
		if len(pasted) > sizeLimit-roomForFlags {
			t.Errorf("%s: the plain bundle has %d bytes with CRLF, but may have %d: SPOJ allows %d, and flags need room. "+
				"Shorten the code or messages in the files that commands.go embeds, or move code that a bundle never runs "+
				"to another file. Comments and indentation do not count.", name, len(pasted), sizeLimit-roomForFlags, sizeLimit)
		}
		c := judge.Named(name)
		source := bundled(t, "-short", "-judge", name)
		limit := 180
		if c.NeedsMany {
			limit = 230
		}
		hasTable := strings.Contains(source, "func searchBack")
		if lines := strings.Count(source, "\n"); lines > limit || hasTable != (c.NeedsMany && !c.Pairs) {
			t.Errorf("%s: %d lines; it searches back from the goal: %v", name, lines, hasTable)
		}
		if tidy, err := format.Source([]byte(source)); err != nil || string(tidy) != source {
			t.Errorf("%s: the short bundle is not gofmt-clean: %v", name, err)
		}
	}
}

func TestShortBundleWithAnEditedGoal(t *testing.T) {
	t.Parallel()
	source := bundled(t, "-short")
	boards := naive.SomeBoards(1, 60)
	withGoal := func(goal string) submission { return build(t, strings.Replace(source, judge.StandardGoal, goal, 1)) }
	in := strings.Join(boards, "\n")
	withGoal("123804765").expect(t, in, 0, naive.Output(judge.SpiralGoal, boards...), "")
	withGoal("12345677x").expect(t, in, 1, "", `the goal "12345677x" must be`)
	withGoal("12345678x0").expect(t, in, 1, "", `the goal "12345678x0" must be`)
}

// The user's words must stay text, and junk must not stop the program with an error.
func TestBundlesWithOddWordsAndInput(t *testing.T) {
	t.Parallel()
	const word = "puzzle.x // */ \"100%d\" `''` \\ 无解 {"
	flags := []string{"-count", "-blank", "'", "-impossible", word, "-goal", "1 2 3\n4 5 6\n7 8 ' # typed"}
	const in = "\ufeff2\r\n1'3426758\r\n12345687X"
	build(t, bundled(t, flags...)).expect(t, in, 0, "ddr\n"+word+"\n", "")
	short := build(t, bundled(t, append(flags, "-short")...))
	for in, want := range map[string]string{
		in: "ddr\n" + word + "\n", "2 1x3426758 1 2 3": "ddr\n", "1 1x3426758 1x3426758": "ddr\n",
		"0 1x3426758": "", "2 1x3426758 0 0": "ddr\n", "junk\xff\x00": "",
	} {
		short.expect(t, in, 0, want, "")
	}
	short.expect(t, "3 1x3426758 113426758 1x3426758", 0, "ddr\n", "a tile repeats in [1 1 3 4 2 6 7 5 8]")
	short.expect(t, "1 xxxxxxxxx", 0, "", "a tile repeats")
}

// PowerShell's Out-File -Encoding ascii turns any other character into question marks.
func TestEveryBundleIsASCII(t *testing.T) {
	const usersText = "-blank □ -impossible 无解😀"
	beyondASCII := regexp.MustCompile(`.*[^\x00-\x7f].*`)
	for _, names := range judge.Names() {
		for _, flags := range []string{"", "-short", usersText, "-short " + usersText} {
			source := bundled(t, strings.Fields("-judge "+strings.Fields(names)[0]+" "+flags)...)
			if line := beyondASCII.FindString(source); line != "" {
				t.Errorf("%s %s: %q", names, flags, line)
			}
		}
	}
}

// The first input needs A*. The second comes to the table without any search.
func TestShortBundleWithAMistypedOrder(t *testing.T) {
	t.Parallel()
	for _, order := range []string{`"UDLR"`, `"udl"`} {
		program := build(t, strings.Replace(bundled(t, "-short"), `"udlr"`, order, 1))
		program.expect(t, "1x3426758", 1, "", "the order "+order+" must have")
		program.expect(t, strings.Repeat("21345678x", 20)+"1x3426758", 1, "", "the order "+order+" must have")
	}
}

func TestBundleIsTheSameFromACRLFCheckout(t *testing.T) {
	if bundleFrom(t, embedded(t, "\r\n")) != bundled(t) {
		t.Error("line ends change the bundle")
	}
}

func TestStripDropsOnlyCommentsSpareSpaceAndOurPackageNames(t *testing.T) {
	const source = "// One.\nvar a  \tpuzzle.Board // Two.\n\n\t// Three.\n\tinput9.x, input = \"judge.A  // b\", '\"', `\n\n\t`\n"
	const want = "\nvar a Board\ninput9.x, input = \"judge.A  // b\", '\"', `\n\n\t`\n"
	if got := strip(source); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
