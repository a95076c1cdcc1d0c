package main

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildBundle honours BUNDLE_GO and BUNDLE_GOARCH, to stand in for an old judge.
func buildBundle(t *testing.T, flags string) (program string) {
	t.Helper()
	made := eight("", strings.Fields("bundle "+flags)...)
	if made.code != 0 || len(made.stdout) >= 32<<10 {
		t.Fatalf("exit %d, %d bytes, %q", made.code, len(made.stdout), made.stderr)
	}
	if tidy, err := format.Source([]byte(made.stdout)); err != nil || string(tidy) != made.stdout {
		t.Errorf("the bundle is not gofmt-clean: %v", err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(made.stdout), 0o600); err != nil {
		t.Fatal(err)
	}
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

func TestBundlesPassTestdata(t *testing.T) {
	folders := []string{"testdata", "testdata/bad"}
	if !testing.Short() {
		folders = append(folders, "testdata/judges")
	}
	byFlags := map[string][]fileCase{}
	for _, folder := range folders {
		for _, c := range casesIn(t, folder) {
			flags := strings.Join(c.args(t), " ")
			byFlags[flags] = append(byFlags[flags], c)
		}
	}
	for flags, cases := range byFlags {
		t.Run("bundle "+flags, func(t *testing.T) {
			program := buildBundle(t, flags)
			for _, c := range cases {
				c.compare(t, execute(t, program, c.read(t, ".in")))
			}
		})
	}
}

func TestBundleAnswersAllBoards(t *testing.T) {
	slow(t)
	got := execute(t, buildBundle(t, ""), strings.Join(allBoards, "\n"))
	if got != (result{stdout: naiveOutput(usualGoal, allBoards...)}) {
		t.Errorf("exit %d, %q; the output differs from the naive search's", got.code, got.stderr)
	}
}

func TestBundleHeaderRemakesTheBundle(t *testing.T) {
	first := eight("", "bundle", "-length", "-judge", "uva652", "-goal", "1 2 3\n8 0 4\n7 6 5 # typed text")
	_, rest, _ := strings.Cut(first.stdout, "//\teight ")
	line, _, _ := strings.Cut(rest, "\n")
	if line != "bundle -judge uva652 -length -goal 1238x4765" || eight("", strings.Fields(line)...) != first {
		t.Errorf("the header says %q", line)
	}
	if strings.Contains(first.stdout, "typed text") {
		t.Error("an argument reached the source as it was typed")
	}
}
