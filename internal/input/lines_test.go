package input

import (
	"io"
	"reflect"
	"strings"
	"testing"
)

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestLineLimit(t *testing.T) {
	t.Parallel()
	got, fault := read(strings.NewReader("\r\n" + strings.Repeat(" ", 16<<20-9) + "1234567x8\n"))
	if len(got) != 1 || fault != "" {
		t.Errorf("a line at the limit gave %q, %q", got, fault)
	}
	for _, filler := range []string{" ", "\x00"} {
		got, fault := read(io.MultiReader(strings.NewReader("1234567x8\n"), endless(strings.Repeat(filler, 4096))))
		if len(got) != 1 || fault != "line 2: longer than the limit of 16 MiB" {
			t.Errorf("an endless line of %q gave %q, %q", filler, got, fault)
		}
	}
}

// A line's number goes into messages, so each line end must count once, wherever a read ends.
func TestLinesInPiecesOfEverySize(t *testing.T) {
	const text = "\ufeffa\r\n\r\n\xff\xfeb\r\x00\n\x00c\r\r\x1a\n\n\ufeffd\n\re"
	want := []string{"a", "", "b", "c", "", "", "d", "", "e"}
	for size := 1; size <= len(text); size++ {
		var got []string
		lines := NewLines(inPieces{strings.NewReader(text), int64(size)})
		for line, err := lines.Next(); err == nil; line, err = lines.Next() {
			got = append(got, string(line))
		}
		if !reflect.DeepEqual(got, want) || lines.Number != len(want) {
			t.Errorf("in pieces of %d: got %q, numbered up to %d", size, got, lines.Number)
		}
	}
}
