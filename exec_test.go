package main

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// These tests build or start other programs.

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
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "main.go"), []byte(made.stdout), 0o600))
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
	inputs := append([]string{strings.Join(allBoards, "\n"), "", "3\n1x3426758", "1x3426758\n#13425786"}, spellings...)
	program := buildBundle(t)
	for _, in := range inputs {
		if got, want := execute(t, program, in), eight(in); got != want {
			t.Errorf("%.40q: exit %d, %q; want exit %d, %q and the same answers", in, got.code, got.stderr, want.code, want.stderr)
		}
	}
}

func TestShortBundleOfEveryJudge(t *testing.T) {
	slow(t)
	for _, c := range fileCasesIn(t, "testdata/judges") {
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
		source, limit := eight("", "bundle", "-short", "-judge", name).stdout, 480
		oneCase := judgeNamed(name).maxCases == 1
		if oneCase {
			limit = 350
		}
		if lines := strings.Count(source, "\n"); lines > limit || strings.Contains(source, "type table ") == oneCase {
			t.Errorf("%s: %d lines; it should have a table: %v", name, lines, !oneCase)
		}
		if !strings.Contains(source, "// Two stacks can stand for") {
			t.Errorf("%s: the comments on A* no longer fit", name)
		}
	}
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
