package main

import (
	"io"
	"math/rand"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

// read returns the boards as one string, parted by spaces.
func read(in io.Reader) (boards, fault string) {
	var list []string
	err := readBoards(in, 1, func(string) {}, func(b board) error {
		list = append(list, b.String())
		return nil
	})
	if err != nil {
		fault = err.Error()
	}
	return strings.Join(list, " "), fault
}

const written = "48x375621"

// Each of these holds just the board above.
var spellings = []string{
	"48x375621", "48X375621", "480375621", "489375621", "48_375621", "48.375621", "48*375621", "48b375621", "48B375621",
	"4\t8\tx\t3\t7\t5\t6\t2\t1\n",
	"480 375 621\n",
	"480\n375\n621\n",
	"4 8 x\n\n3 7 5\n\n6 2 1\n",
	"4\n8\n0\n3\n7\n5\n6\n2\n1\n",
	"4 8 x 3\n7 5 6 2 1\n",
	"[[4, 8, 0],\n [3, 7, 5],\n [6, 2, 1]]\n",
	"{'4', '8', 'x', \"3\", `7`, “5”, 6; 2: 1}\n",
	"4\u00a08\u3000x，3、7\u200b5 6 2 1\n",
	"+---+---+---+\n| 4 | 8 | x |\n+---+---+---+\n| 3 | 7 | 5 |\n+---+---+---+\n| 6 | 2 | 1 |\n+---+---+---+\n",
	"┌─┬─┬─┐\n│4│8│0│\n│3│7│5│\n│6│2│1│\n└─┴─┴─┘\n",
	"\ufeff48x375621\n\x1a",
	"1\n48x375621\n",
	"3\n 4  8  0\n 3  7  5\n 6  2  1\n",
	"3\n480\n375\n621\n",
	"# 26 moves\n48x375621 # not 28\n",
	"Sample Input 1\n1\n\n48x375621\n",
	"Board 1:\n48x375621\n",
	"输入样例\n48x375621\n",
}

func TestSpellings(t *testing.T) {
	for _, text := range spellings {
		saves := []string{text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r")}
		if len(text) == len([]rune(text)) { // ASCII
			var little, big []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + saves[1])) {
				little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
			}
			saves = append(saves, string(little), string(big))
		}
		for _, save := range saves {
			for _, in := range []io.Reader{strings.NewReader(save), iotest.OneByteReader(strings.NewReader(save))} {
				if got, fault := read(in); got != written || fault != "" {
					t.Errorf("%q: got %q, %q", save, got, fault)
				}
			}
		}
	}
}

var refusals = []struct{ text, before, fault string }{
	{"# only a comment\n", "", "no board"},
	{"48x37562\n", "", "line 1: a board has 9 cells, not 8"},
	{"[4. 8. 0.]\n", "", `line 1: the blank appears twice, the second time as "."`},
	{"48037562\n480375621\n", "", "line 2: 17 cells since line 1"},
	{"4 8 x 3 7 5 6 2 1 4\n", "", "line 1: a board has 9 cells, not 10"},
	{"48x375620\n", "", "line 1: the blank appears twice"},
	{"48x375621\r\n\r\n48x375624\r\n", written, "line 3: tile 4 appears twice"},
	{"48x37562\n12345678x\n", "", "line 2: 17 cells since line 1"},
	{"4 8 x\n3 7 5\n\n6 2 1\n4 8 x\n3 7 5\n", "", "line 5: a board has 9 cells, not 6"},
	{"4 8 10 3 7 5 6 2\n", "", `line 1: "10" is not a tile`},
	{"4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n", "", `line 4: "10" is not a tile`},
	{"o 8 4 3 7 5 6 2 1\n48x375621\n", "", `line 1: "o" is not`},
	{"48x375621\nThe end\n", written, `line 2: "T" is not`},
	{"48x375621\n４8x375621\n", written, `line 2: "４" is not`},
	{"48x\x1b375621\n", "", `line 1: "\x1b" is not`},
	{"48x\xa0375621\n", "", `line 1: "\xa0" is not`},
	{"1\n48x375621\n48x375621\n", written, "line 3: more cases than the count of 1"},
	{"3\n48x375621\n48x375621\n", written + " " + written, "the count is 3"},
	{"2\n48x375621\n", written, "the count is 2"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got, fault := read(strings.NewReader(c.text)); got != c.before || !strings.Contains(fault, c.fault) {
			t.Errorf("%q: got %q, %q; want %q, %q", c.text, got, fault, c.before, c.fault)
		}
	}
}

func TestCountShapedLikeARow(t *testing.T) {
	got, fault := read(strings.NewReader("100\n" + strings.Repeat("480\n375\n621\n", 100)))
	if strings.Count(got, written) != 100 || fault != "" {
		t.Errorf("got %.40q, %q", got, fault)
	}
}

func TestCRLFSplitAcrossReadsIsOneLineEnd(t *testing.T) {
	if _, fault := read(iotest.OneByteReader(strings.NewReader("\r\n\r\nq"))); !strings.HasPrefix(fault, "line 3:") {
		t.Errorf("got %q", fault)
	}
}

// No board may come out that was not put in, if a byte is lost, or a whole line
// where blank lines part the boards.
func TestDamageNeverMakesANewBoard(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	pool := someBoards(1, 3000)
	for _, layout := range []string{oneLine, compact, threeRows, "\n" + threeRows, "???\n???\n???\n"} {
		for i := 0; i < len(pool); i += 3 {
			var text []byte
			for _, b := range pool[i : i+3] {
				text = shape{layout: layout, blank: '0'}.appendBoard(text, boardOf(b))
			}
			at := random.Intn(len(text))
			damaged := string(text[:at]) + string(text[at+1:])
			if lines := strings.SplitAfter(string(text), "\n"); i%2 == 0 && layout[0] == '\n' {
				lines[at%len(lines)] = ""
				damaged = strings.Join(lines, "")
			}
			got, _ := read(strings.NewReader(damaged))
			for _, b := range strings.Fields(got) {
				if !strings.Contains(strings.Join(pool[i:i+3], " "), b) {
					t.Errorf("%q gave %s", damaged, b)
				}
			}
		}
	}
}

func TestLineLimit(t *testing.T) {
	slow(t)
	if got, fault := read(strings.NewReader(strings.Repeat(" ", 16<<20-9) + written + "\n")); got != written || fault != "" {
		t.Errorf("a line of 16 MiB: got %q, %q", got, fault)
	}
	for _, filler := range []string{" ", "\x00"} {
		block := strings.Repeat(filler, 4096)
		endless := readerFunc(func(p []byte) (int, error) { return copy(p, block), nil })
		got, fault := read(io.MultiReader(strings.NewReader(written+"\n"), endless))
		if got != written || fault != "line 2: longer than the limit of 16 MiB" {
			t.Errorf("endless %q: got %q, %q", filler, got, fault)
		}
	}
}

func FuzzReadBoards(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		boards, fault := read(strings.NewReader(text))
		for _, b := range strings.Fields(boards) {
			if !isPermutation(b) {
				t.Errorf("yielded %q", b)
			}
		}
		if (boards == "" || fault != "") && !strings.HasPrefix(fault, "line ") || strings.ContainsAny(fault, "\n\x1b") {
			t.Errorf("boards %q, fault %q", boards, fault)
		}
	})
}
