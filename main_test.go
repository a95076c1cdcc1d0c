package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

type result struct {
	stdout, stderr string
	code           int
}

// eight runs the whole program in this process.
func eight(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	code := run(args, strings.NewReader(stdin), &stdout, &stderr)
	return result{stdout.String(), stderr.String(), code}
}

func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

func benchmark(b *testing.B, stdin string, args ...string) {
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		if code := run(args, strings.NewReader(stdin), io.Discard, io.Discard); code != 0 {
			b.Fatalf("exit %d", code)
		}
	}
}

// A fileCase is the path of a NAME.in under testdata, less its extension.
// NAME.out is its standard output. NAME.args, if present, holds its arguments,
// and NAME.err its standard error, then "exit N" if it should fail.
type fileCase string

func (c fileCase) read(t *testing.T, extension string) string {
	t.Helper()
	data, err := os.ReadFile(string(c) + extension)
	optional := extension == ".args" || extension == ".err"
	if err != nil && !(optional && errors.Is(err, fs.ErrNotExist)) {
		t.Fatal(err)
	}
	return string(data)
}

func (c fileCase) args(t *testing.T) []string { return strings.Fields(c.read(t, ".args")) }

func (c fileCase) compare(t *testing.T, got result) {
	t.Helper()
	if got.code != 0 {
		got.stderr += fmt.Sprintf("exit %d\n", got.code)
	}
	for extension, text := range map[string]string{".out": got.stdout, ".err": got.stderr} {
		if want := strings.ReplaceAll(c.read(t, extension), "\r\n", "\n"); text != want {
			t.Errorf("%s%s:\n got %q\nwant %q", c, extension, text, want)
		}
	}
}

// casesIn fails on a folder with no case, where a test would prove nothing.
func casesIn(t *testing.T, folder string) []fileCase {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(folder, "*.in"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no *.in files in %s", folder)
	}
	var cases []fileCase
	for _, file := range files {
		cases = append(cases, fileCase(strings.TrimSuffix(file, ".in")))
	}
	return cases
}

func TestTestdata(t *testing.T) {
	err := filepath.WalkDir("testdata", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "fuzz" { // go test -fuzz keeps its findings here
			return fs.SkipDir
		}
		for _, c := range casesIn(t, folder) {
			t.Run(strings.TrimPrefix(filepath.ToSlash(string(c)), "testdata/"), func(t *testing.T) {
				c.compare(t, eight(c.read(t, ".in"), c.args(t)...))
			})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAllBoardsInOneInput(t *testing.T) {
	slow(t)
	boards := someBoards(3, len(allBoards))
	if got := eight(spaced(boards...)); got != (result{stdout: naiveOutput(usualGoal, boards...)}) {
		t.Errorf("exit %d, %q; the output differs from the naive search's", got.code, got.stderr)
	}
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
		if want := naiveOutput(usualGoal, "23415x768"); shown != want {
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
	var stdout, stderr strings.Builder
	stdin := io.MultiReader(strings.NewReader("1234567x8\n1234"), iotest.ErrReader(errors.New("bad sector")))
	code := run(nil, stdin, &stdout, &stderr)
	if got := (result{stdout.String(), stderr.String(), code}); got != (result{"r\n", "eight: bad sector\n", 1}) {
		t.Errorf("got %+v", got)
	}
}
