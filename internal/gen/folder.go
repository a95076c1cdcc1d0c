package gen

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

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

// saveAll writes nothing if the folder holds a test already, because a judge would mix the two sets.
func saveAll(folder string, files []testFile) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %q: %w", folder, cli.WithoutPath(err))
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("cannot list the folder %q: %w", folder, cli.WithoutPath(err))
	}
	for _, entry := range entries {
		if isTestName(entry.Name()) {
			return fmt.Errorf("%q holds tests, such as %q, so nothing was written; choose another folder, "+
				"or remove the old set (all numbered .in, .out and .ans files)", folder, entry.Name())
		}
	}
	for _, f := range files {
		if err := f.create(); err != nil {
			return fmt.Errorf("cannot write %q, so the set is not complete: %w", f.path, cli.WithoutPath(err))
		}
	}
	return nil
}

func isTestName(name string) bool {
	ending := strings.TrimLeft(name, "0123456789")
	return ending != name && (ending == ".in" || ending == ".out" || ending == ".ans")
}

// create fails if the name is taken, even by a link or by another run that is under way.
func (f testFile) create() error {
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if _, err = file.Write(f.text); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}
