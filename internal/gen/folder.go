package gen

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"eight/internal/cli"
)

// A testFile is an input or its answers, and the place to save it.
type testFile struct {
	path string
	text []byte
}

// testFiles gives NN.in and NN.out for each run. The numbers have one width, so
// that the names sort in the order of the runs.
func (g Generator) testFiles(folder string, runs []Batch) (files []testFile) {
	width := len(strconv.Itoa(len(runs)))
	for i, run := range runs {
		name := filepath.Join(folder, fmt.Sprintf("%0*d", width, i+1))
		files = append(files, testFile{name + ".in", run.Input(g.Contract)})
		files = append(files, testFile{name + ".out", run.Answers(g.Contract, g.Solve)})
	}
	return files
}

// saveAll writes nothing if any of the files exists already.
func saveAll(folder string, files []testFile) error {
	for _, f := range files {
		if _, err := os.Lstat(f.path); err == nil {
			return fmt.Errorf("%q is in the way, so nothing was written; remove it, or choose another folder", f.path)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %q: %w", folder, cli.WithoutPath(err))
	}
	for _, f := range files {
		if err := os.WriteFile(f.path, f.text, 0o666); err != nil {
			return fmt.Errorf("cannot write %q, so the set is not complete: %w", f.path, cli.WithoutPath(err))
		}
	}
	return nil
}
