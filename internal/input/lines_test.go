package input

import (
	"io"
	"strings"
	"testing"
)

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestLineLimit(t *testing.T) {
	t.Parallel()
	if got, fault := read(strings.NewReader("\r\n" + strings.Repeat(" ", 16<<20-9) + "1234567x8\n")); len(got) != 1 || fault != "" {
		t.Errorf("a line at the limit gave %q, %q", got, fault)
	}
	for _, filler := range []string{" ", "\x00"} {
		got, fault := read(io.MultiReader(strings.NewReader("1234567x8\n"), endless(strings.Repeat(filler, 4096))))
		if len(got) != 1 || fault != "line 2: longer than the limit of 16 MiB" {
			t.Errorf("an endless line of %q gave %q, %q", filler, got, fault)
		}
	}
}
