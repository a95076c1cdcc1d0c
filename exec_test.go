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
	program := buildBundle(t, "")
	for _, in := range inputs {
		if got, want := execute(t, program, in), eight(in); got != want {
			t.Errorf("%.40q: exit %d, %q; want exit %d, %q and the same answers", in, got.code, got.stderr, want.code, want.stderr)
		}
	}
}
