package gen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyANumberedTestStopsANewSet(t *testing.T) {
	for name, isTest := range map[string]bool{
		"1.in": true, "004.out": true, "77.ans": true,
		"sample.in": false, ".in": false, "1.txt": false, "1a.in": false, "1.in.bak": false, "1": false,
	} {
		folder := t.TempDir()
		mine := filepath.Join(folder, name)
		if err := os.WriteFile(mine, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := saveAll(folder, []testFile{{filepath.Join(folder, "01.in"), nil}})
		entries, _ := os.ReadDir(folder)
		text, _ := os.ReadFile(mine)
		if (err != nil) != isTest || (len(entries) == 1) != isTest || string(text) != "mine" {
			t.Errorf("%s: got %v; the folder holds %d files, and this one holds %q", name, err, len(entries), text)
		}
	}
}

// The first file stands for that of another run, which comes after the folder was listed.
func TestAFileThatAppearsIsNotOverwritten(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "1.in")
	err := saveAll(folder, []testFile{{path, []byte("first")}, {path, []byte("second")}})
	text, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "the set is not complete") || string(text) != "first" {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}

func TestNumbersAreAsWideAsTheLastOne(t *testing.T) {
	for count, want := range map[int]string{9: "1.in", 10: "01.in", 99: "01.in", 100: "001.in"} {
		if got := shared.testFiles("", make([]Batch, count))[0].path; got != want {
			t.Errorf("the first of %d tests is %s, want %s", count, got, want)
		}
	}
}
