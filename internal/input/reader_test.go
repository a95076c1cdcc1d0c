package input

import (
	"bytes"
	"fmt"
	"io"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"eight/internal/judge"
	"eight/internal/naive"
)

// read returns the boards of an input, and the fault that stopped it, if any.
func read(in io.Reader) (boards []string, fault string) {
	for r := NewReader(judge.Default().Input, in, nil); ; {
		c, err := r.Next()
		if err == io.EOF {
			return boards, ""
		} else if err != nil {
			return boards, err.Error()
		}
		boards = append(boards, c.Start.String())
	}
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
	"start = [4, 8, 0, 3, 7, 5, 6, 2, 1]\nThe end\n",
	"// 12345678x\n48E375621\n",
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
				if got, fault := read(in); fmt.Sprint(got) != "["+written+"]" || fault != "" {
					t.Errorf("%q: got %q, %q", save, got, fault)
				}
			}
		}
	}
}

// randomFile writes some boards in the many ways that people do. Some of those
// ways must be refused, so the second result is what was meant, not what is read.
func randomFile(random *rand.Rand) (text string, boards []string) {
	pick := func(choices ...string) string { return choices[random.Intn(len(choices))] }
	rarely := func(choices ...string) string {
		if random.Intn(6) > 0 {
			return ""
		}
		return pick(choices...)
	}
	n := 1 + random.Intn(4)
	text = rarely("Week 12\n", "\ufeff", "Made 2026-12-25\n") + rarely(fmt.Sprintln(n), "3\n")
	for ; n > 0; n-- {
		b := naive.AllBoards()[random.Intn(len(naive.AllBoards()))]
		form := pick("?????????", "? ? ? ? ? ? ? ? ?", "? ? ?\n? ? ?\n? ? ?", "???\n???\n???",
			"[[?, ?, ?], [?, ?, ?], [?, ?, ?]]", "? ? ? ?\n? ? ? ? ?", "?\n?\n?\n?\n?\n?\n?\n?\n?")
		if !strings.Contains(form, "\n") {
			form = rarely("Case 2: ", "Case #3: ", "start = ", "load ", "goal: ") + form + rarely(" # easy", " easy")
		}
		for _, name := range b {
			form = strings.Replace(form, "?", string(name), 1)
		}
		blank := rarely("#", "-", " ", "E", "_", "None")
		if blank == "" || strings.Count(form, "\n") == 8 { // Alone on a line, - is only a separator.
			blank = pick("x", "0")
		}
		if form = strings.Replace(form, "x", blank, 1); strings.HasPrefix(form, "# ") {
			form = strings.TrimSuffix(strings.TrimSuffix(form, " easy"), " #") // With a word it is a comment.
		}
		text += rarely("\n", "Puzzle 2\n", "# note\n", "// 12345678x\n") + form + "\n"
		boards = append(boards, b)
	}
	return strings.ReplaceAll(text+rarely("0\n", "END", "\x1a"), "\n", pick("\n", "\r\n", "\r")), boards
}

func TestEveryBoardIsReadOrTheInputIsRefused(t *testing.T) {
	t.Parallel()
	random, refused := rand.New(rand.NewSource(1)), 0
	const files = 10000
	for i := 0; i < files; i++ {
		text, want := randomFile(random)
		if got, fault := read(strings.NewReader(text)); fault != "" {
			refused++
		} else if !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
	if refused < files/10 || refused > files*6/10 {
		t.Errorf("%d of %d files were refused, which proves little", refused, files)
	}
}

func FuzzReader(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	for seed := int64(0); seed < 30; seed++ {
		text, _ := randomFile(rand.New(rand.NewSource(seed)))
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		boards, fault := read(strings.NewReader(text))
		for _, b := range boards {
			if len(strings.Trim("12345678x", b)) > 0 {
				t.Errorf("%q is no board", b)
			}
		}
		if fault != "" && !strings.HasPrefix(fault, "line ") || strings.ContainsAny(fault, "\n\x1b") {
			t.Errorf("the fault is %q", fault)
		}
		if slowly, slowFault := read(iotest.OneByteReader(strings.NewReader(text))); !reflect.DeepEqual(slowly, boards) || slowFault != fault {
			t.Errorf("%q, %q a byte at a time, but %q, %q at once", slowly, slowFault, boards, fault)
		}
		for _, line := range bytes.Split([]byte(text), []byte("\n")) {
			if quick := plainBoard(line); quick != 0 {
				if b, err := ParseBoard(string(line), 'x'); b != quick {
					t.Errorf("plainBoard takes %q, but the full rules give %v", line, err)
				}
			}
		}
	})
}
