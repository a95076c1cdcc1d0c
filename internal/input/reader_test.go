package input

import (
	"fmt"
	"io"
	"math/rand"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode"
	"unicode/utf16"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// read returns the boards of an input, and the fault that stopped it, if any.
func read(in io.Reader) (boards []string, fault string) {
	return readAll(NewReader(judge.Default().Input, in, func(string) {}))
}

func readAll(r *Reader) (boards []string, fault string) {
	for {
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
	"第1组\n48x375621\n",
	"用例 1：48x375621\n",
	"AA\n48x375621\n",
	"3x3\n1\n48x375621\n",
	"4.0;8.0;0.0;3.00;7.0;5.0;6.0;2.0;1.0\n",
	"Set 2, #1: 480375621 #2 123456780\n",
	"Level 3 # 1 of them is 123456780\n480375621\n",
	"Old board #123456780\n480375621\n",
	"id:5:480375621\n",
	"Solve 480375621.\n",
	"caf\xe9 au lait\xa0480375621\n",
	"Made 2026-08-27 13:45 board: 480375621\n",
	"seed: 42 board: 480375621\n",
	"480375621 from seed 42\n",
	"Student 20231457\n48x375621\n",
	"480375621 Took: 1.234567s or 1.2345678ms\n",
	"goal: 123456780 start: 480375621\n",
	"Sizes: 1 2 3 4, board: 480375621 sizes: 1 2 3 4\n",
	"Goal: 123456780\nSeed: 123456789\n3x3\n1\n48x375621\n",
	"48x375621 Path: U, L, D, R, U, L, D\n",
	`{"id": 1, "depth": 2, "cost": 3, "nodes": 4, "queue": 5, "ms": 6, "board": "480375621"}`,
	"Level 103\nLevel 426\n48x375621\nLevel 758\n",
	"Week 12\nPuzzle # 1: 480375621 Took: 0.2s",
	"4 8 0 // top\n3 7 5 // middle\n6 2 1 // bottom",
	"Random seed: 123456789\nload 480375621",
	"The goal is 123456780.\n480375621",
	"Made 2026-06-28 13:47:50 with seed 12345678.\n480375621",
	"id,t1,t2,t3,t4,t5,t6,t7,t8,t9\n48x375621\n",
	"Column 1,Column 2,Column 3,Column 4,Column 5,Column 6,Column 7,Column 8,Column 9\n48x375621\n",
	"pos00,pos01,pos02,pos03,pos04,pos05,pos06,pos07,pos08\n48x375621\n",
	"Level:１２３４５\n48x375621\n",
	`{"name": "goal state", "board": "480375621"}`,
	"Goal,,\n1,2,3\n4,5,6\n7,8,0\n48x375621\n",
	"Seed: 42, goal: default\n48x375621\n",
	"Sizes: 1 2 3 4 5\n48x375621\n",
	"48x375621\nMoves: 12 Nodes: 3456 Depth: 78\n",
	"48x375621\nExpanded 12345 of 67812 nodes\n",
	"48x375621 took 1.23456 s and 78 MB\n",
	"48x375621\nRun 2026-08-17_2345\nRun 2026-08-17T134558Z\n",
	"Run 2026-08-17 # 34 5 9\n48x375621\n",
	"Old board: # 123456780\nNew board: 480375621 #\n",
	"start = np.array([[4,8,0],\n[3,7,5],\n[6,2,1]], dtype=int)\n",
	"new int[][] { { 4, 8, 0 },\n{ 3, 7, 5 },\n{ 6, 2, 1 } };\n",
	"list[1, 2, 3] [[\n48x375621\n",
	"4.000000000000000000e+00 8.000000000000000000e+00 0.000000000000000000e+00\n3 7 5\n6 2 1\n",
	"board: 4.0E+00,8.0E+00,0.0E+00,3.0e+000,7.0e+0,5.0,6,2,1\n",
	"4.0+8.0+0.0+3+7+5+6+2+1\n",
	"top：4 8 0\nmiddle：3 7 5\nbottom：6 2 1\n",
	"id: 103 board: 480375621 cost: 426 time: 758\n",
}

func TestSpellings(t *testing.T) {
	for _, text := range spellings {
		saves := []string{text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r")}
		if strings.IndexFunc(text, func(char rune) bool { return char > unicode.MaxASCII }) < 0 {
			var little, big []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + saves[1])) {
				little = append(little, byte(unit), byte(unit>>8))
				big = append(big, byte(unit>>8), byte(unit))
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

// Each of these would lose a board if it were skipped.
func TestDamagedBoardsAmongWordsAreRefused(t *testing.T) {
	for _, text := range []string{
		"first: 1x3446758", "first: 10 3 4 2 6 7 5 8", "start: 10342675 goal: 123456780",
		"1x3426758\nsecond: 103446758", "1x3426758\nsecond: 2341Sx768", "1x3426758\nsecond: 12 345 678",
		"1x3426758\nsecond: １２３４５６７８ｘ", "first: 13426758 second: 123056478",
		"load 1 0 3\nload 4 2 6\nload 7 5 8",
		"Week 123\ntop: 103\nmiddle: 426\nbottom: 758", "top: 103\nmiddle: 426\nand then\nbottom: 758",
		"Try 1 2 3 4 and 5 6 7 8 x", "103 // top\n426 // middle\n758 // bottom", "ID 20134567", "Tel 867-255-4301",
		"board: 4:8:0:3:7:5:6:2:1", "Seed for run 3: 123456789", "Order 896251234", "1x3426758\nStudent 20231457",
		"Case 1: 10342275", "load 1ax426758", "load 1 1 1 2 2 2 3 3 0", "load 123.4675", "load 2.6 81 573",
		"top: 103 middle: 426 bottom: 758", "load 1.0,0.0,3.0,4.0,2.0,6.0,7.0,5.0", "Case 1: 103#426758",
		"first: [1, 2, 3, 4, None, 5, 6, 7, 8] second: 123056478", "first: 103 426 75 second: 123056478",
		"first: 1 0 3 4 2 6 second: 123056478", "first: 103103426758 second: 123056478",
		"Seed: 1x3426758", "Solve 1.3426757.", "Solve 1ax426758.", "Level:１２３４５６",
		"1x3426758\nload 8673 415", "1x3426758\nload 867301122", "1x3426758\nload 201345",
		"1x3426758\nload 2034106", "1 1 or 2 2 or 3 3 or 4 4",
		"1 2 3 to 1 0 3\n4 5 6 to 4 2 6\n7 8 0 to 7 5 8", "123 to 103\n456 to 426\n780 to 758",
	} {
		if got, fault := read(strings.NewReader(text + "\n48x375621")); !strings.Contains(fault, " may ") {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestANumberBesideALabelledBoardIsRefused(t *testing.T) {
	for _, text := range []string{"103426758 181440", "1.3426758 21"} {
		got, fault := read(strings.NewReader("first: " + text + " second: 123056478"))
		if !strings.Contains(fault, "stands beside the board") {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestBoardsSideBySideGetAGuess(t *testing.T) {
	boards := naive.SomeBoards(1, 300)
	shapes := []string{"@ @ @   @ @ @\n", "@,@,@,@,@,@\n", "@@@ | @@@\n", "start: @ @ @ end: @ @ @\n", "@ @ @ to @ @ @\n"}
	for i := 1; i < len(boards); i++ {
		left, right := boards[i-1], boards[i]
		rows := left[:3] + right[:3] + left[3:6] + right[3:6] + left[6:] + right[6:]
		f := typedFile{shape: strings.Repeat(shapes[i%len(shapes)], 3), boards: []string{rows}, blank: "0"}
		text := f.with(f.cells())
		if got, fault := read(strings.NewReader(text)); len(got) > 0 || !strings.Contains(fault, "side by side") {
			t.Fatalf("%q gave %q, %q", text, got, fault)
		}
	}
	for _, text := range []string{"1 1 3 4 2 6", "1 0 3 4 2 2", "1 0 3 4 2 6\n7 5 5", "1 0 3\n4 2 6\n7 5 8 1 2 3"} {
		if _, fault := read(strings.NewReader(text)); fault == "" || strings.Contains(fault, "side by side") {
			t.Errorf("%q: the fault is %q", text, fault)
		}
	}
}

func TestExamplesInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../docs/input.md")
	rows := regexp.MustCompile("(?m)^\\| `(.*?)` \\| (.*?) \\|").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(rows) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, row := range rows {
		got, fault := read(strings.NewReader(strings.ReplaceAll(row[1], "⏎", "\n")))
		result := "`" + strings.Join(got, "` `") + "`"
		if cause := strings.TrimPrefix(row[2], "Refused: "); cause != row[2] {
			if !strings.Contains(fault, cause) {
				t.Errorf("%s: the fault is %q, want %q", row[1], fault, cause)
			}
		} else if result != row[2] || fault != "" {
			t.Errorf("%s: got %s, %q; want %s", row[1], result, fault, row[2])
		}
	}
}

// A typedFile holds some boards, written in one of the many ways that people do.
type typedFile struct {
	shape  string // It has an @ for each cell.
	boards []string
	blank  string
}

func randomFile(random *rand.Rand) (f typedFile) {
	pick := func(choices ...string) string { return choices[random.Intn(len(choices))] }
	word := func() string { // The letters leave out those of seed, goal, target and final.
		return pick("Bu", "ko", "Mü", "при", "盘面", "xy") + pick("mp", "zh", "qu", "w")
	}
	n := 1 + random.Intn(4)
	f.shape = pick("", "", "\ufeff") + pick("", "", "", "",
		word()+" 12\n", word()+" 2026-12-25 13:47\n", "seed = 123456789\n", "AA\n",
		"The goal is 123456780\n", "c_0,id_1,id_2,id_3,id_4,id_5,id_6,id_7,id_8\n", "3 3\n") +
		pick("", "", fmt.Sprintln(n))
	for i := 1; i <= n; i++ {
		layout := pick("@@@@@@@@@", "@ @ @ @ @ @ @ @ @", "@,@,@,@,@,@,@,@,@",
			"[[@, @, @], [@, @, @], [@, @, @]]", "@@@ @@@ @@@")
		label := fmt.Sprint(word(), pick(" ", " #", " # ", ""), i)
		f.shape += pick("", "", "\n", label+"\n", "# note\n", "// 12345678x\n") + pick(
			layout, layout+" # "+label, label+": "+layout, word()+" "+layout, layout+" "+label,
			word()+" = "+layout+" "+word()+": 0.2s",
			word()+" (seed 42): "+layout, fmt.Sprintf(`{"id": %d, %q: %q}`, i, word(), layout),
			"@ @ @\n@ @ @\n@ @ @", "@@@\n@@@\n@@@", "@ @ @ @\n@ @ @ @ @",
			label+": @ @ @\n@ @ @\n@ @ @", "@ @ @ // "+word()+"\n@ @ @ // "+word()+"\n@ @ @ // "+word()) + "\n"
		f.boards = append(f.boards, naive.AllBoards()[random.Intn(puzzle.BoardCount)])
	}
	f.shape = strings.ReplaceAll(f.shape+pick("", "", "END", "\x1a"), "\n", pick("\n", "\r\n", "\r"))
	f.blank = pick("x", "0", "9", "_", "E")
	return f
}

func (f typedFile) cells() []string {
	return strings.Split(strings.ReplaceAll(strings.Join(f.boards, ""), "x", f.blank), "")
}

func (f typedFile) with(cells []string) string {
	text := f.shape
	for _, cell := range cells {
		text = strings.Replace(text, "@", cell, 1)
	}
	return text
}

// mistyped gives the file four times, with one of its cells lost, doubled, added or wrong.
func (f typedFile) mistyped(random *rand.Rand) (texts []string) {
	cells := f.cells()
	at := random.Intn(len(cells))
	right := cells[at]
	other := string(strings.ReplaceAll("12345678", right, "")[random.Intn(7)])
	for _, slip := range []string{"", right + right, right + other, other} {
		cells[at] = slip
		texts = append(texts, f.with(cells))
	}
	return texts
}

func TestBoardsComeBackAndEverySlipIsRefused(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	files := 10000
	if testing.Short() {
		files = 1000
	}
	for i := 0; i < files; i++ {
		f := randomFile(random)
		text := f.with(f.cells())
		if got, fault := read(strings.NewReader(text)); !reflect.DeepEqual(got, f.boards) || fault != "" {
			t.Fatalf("%q gave %q, %q; want %q", text, got, fault, f.boards)
		}
		for _, text := range f.mistyped(random) {
			if got, fault := read(strings.NewReader(text)); fault == "" {
				t.Fatalf("%q gave %q and no fault", text, got)
			}
		}
	}
}

func TestBadlyDamagedBoardsAreRefused(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	pick := func(choices ...string) string { return choices[random.Intn(len(choices))] }
	for _, b := range naive.SomeBoards(1, 1000) {
		row := 3 * random.Intn(3)
		for _, cells := range []string{b[:row] + b[row+3:], b[:row+3] + b[row:], b[:6], b[:7], b[:1] + b + b[8:]} {
			cells = strings.ReplaceAll(cells, "x", pick("x", "0", "_"))
			label := pick("Case 12: @", "load @", "@ medium", "board:@",
				"Random (seed 42): @", "at 2026-12-25 13:47:58: @")
			gap := pick("", " ", ",")
			if label == "Case 12: @" {
				gap = pick(gap, ":")
			}
			text := strings.ReplaceAll(label, "@", strings.Join(strings.Split(cells, ""), gap))
			number := 1 + random.Intn(2)
			above := strings.Repeat(written+"\n", number-1)
			got, fault := read(strings.NewReader(above + text + "\n" + written))
			if !strings.HasPrefix(fault, fmt.Sprintf("line %d: ", number)) || len(got) != number-1 {
				t.Fatalf("%q on line %d gave %q, %q", text, number, got, fault)
			}
		}
	}
}

func TestADateExcusesOnlyItsOwnDigits(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	forms := []string{"Exam: $ (2022)", "easy,2026-08-17,$", "run,$,20240818", "run 20260817-134558 $"}
	for i, b := range naive.SomeBoards(1, 1000) {
		line := strings.ReplaceAll(forms[i%len(forms)], "$", "@@@@@@@@@")
		f := typedFile{shape: written + "\n" + line, boards: []string{b}, blank: "x"}
		for _, text := range f.mistyped(random) {
			if got, fault := read(strings.NewReader(text)); !strings.HasPrefix(fault, "line 2: ") {
				t.Fatalf("%q gave %q, %q", text, got, fault)
			}
		}
	}
	for _, line := range []string{
		"Run 2026-08-17 243015", "Run 2026-08-17 136025", "Run 2026-08-17 134062", // No clock shows these.
		"Exam: 103758 (2022)",      // A clock shows this, but a time follows its date.
		"Run 2026-08-17 201304567", // This board only opens as a date does.
	} {
		if got, fault := read(strings.NewReader(written + "\n" + line)); fault == "" {
			t.Errorf("%q gave %q and no fault", line, got)
		}
	}
}

func TestANumberSignInPlaceOfATileIsRefused(t *testing.T) {
	for _, b := range []string{"867254301", "1x4236758"} {
		for at := range b {
			for _, gap := range []string{"", " ", ","} {
				cells := strings.Split(b, "")
				cells[at] = "#"
				for _, end := range []string{"", ".", " easy"} {
					text := "Case 2: " + strings.Join(cells, gap) + end + "\n" + written
					if got, fault := read(strings.NewReader(text)); !strings.HasPrefix(fault, "line 1: ") {
						t.Errorf("%q gave %q, %q", text, got, fault)
					}
				}
			}
		}
	}
}

func TestOnlyAWholeNumberIsATile(t *testing.T) {
	for _, tile := range []string{"4.5", "4.000e+01", "4.000e+10", "4.000e-01", "4.001e+00", "40.0"} {
		if got, fault := read(strings.NewReader(tile + " 8 0 3 7 5 6 2 1")); fault == "" {
			t.Errorf("%q gave %q and no fault", tile, got)
		}
	}
}

// Each of these would be read as the board x12345678.
func TestALetterBeforeAColonIsNoBlank(t *testing.T) {
	for _, text := range []string{
		`s = "1234567 8"`, `s := "1234567 8"`, `{"b": "1234567-8"}`, "A:\n1 2 3\n4 5 6\n7 - 8", "甲：1234567 8",
		"s=1234567 8 # depth: 1",
	} {
		if got, fault := read(strings.NewReader(text)); !strings.Contains(fault, "not one letter") {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
	for _, text := range []string{"x:1:3:4:2:5:7:8:6", "x 1 3: 4 2 5 7 8 6", "x13:425786", ": x 1 3 4 2 5 7 8 6"} {
		if got, fault := read(strings.NewReader(text)); fmt.Sprint(got) != "[x13425786]" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestASlipInASentenceIsRefused(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	for i, b := range naive.SomeBoards(1, 1000) {
		f := typedFile{shape: "Solve @@@@@@@@@.\n" + written, boards: []string{b}, blank: string("0x._"[i%4])}
		for _, text := range f.mistyped(random) {
			got, fault := read(strings.NewReader(text))
			lostItsBlank := strings.HasPrefix(text, "Solve "+strings.ReplaceAll(b, "x", "")+".\n")
			if !lostItsBlank && !strings.HasPrefix(fault, "line 1: ") { // Else the full stop is the blank.
				t.Fatalf("%q gave %q, %q", text, got, fault)
			}
		}
	}
}

// inRandomNotation writes a board with random words and marks around its tiles, and a word or a number as its blank.
func inRandomNotation(random *rand.Rand, board string) string {
	some := func(chars string, count int) (text string) {
		for all := []rune(chars); count > 0; count-- {
			text += string(all[random.Intn(len(all))])
		}
		return text
	}
	word := func() string { return some("bKü格", 1) + some("aimZж空", 1+random.Intn(3)) }
	marks, fewest := " \t!\"$%&'()*+,-./;<>?@[\\]^_`{|}~，→", 0
	if random.Intn(2) == 0 { // With a : or =, tiles that touch cannot be told from the figures of a log.
		marks, fewest = marks+":::===：", 1
	}
	gap := func() (text string) {
		for n := fewest + random.Intn(3); n > 0; n-- {
			text += []string{word(), " " + word() + " ", some(marks, 1), " "}[random.Intn(4)]
		}
		return text
	}
	text := word() + []string{"", " ", " 7 ", " 12: ", " (seed 42): "}[random.Intn(5)]
	for _, cell := range strings.Split(board, "") {
		text += strings.ReplaceAll(cell, "x", []string{word(), "", "0"}[random.Intn(3)]) + gap()
	}
	return text + []string{"", ": 21", ": seed 42"}[random.Intn(3)]
}

func TestALineWithEveryTileIsNeverLost(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	for i, b := range naive.SomeBoards(1, 20_000) {
		if i%4 == 0 { // Tiles that count up are the most like the names of columns.
			cell := 1 + random.Intn(8)
			b = "12345678"[:cell] + "x" + "12345678"[cell:]
		}
		above := random.Intn(2)
		text := strings.Repeat(written+"\n", above) + inRandomNotation(random, b) + "\n" + written
		got, fault := read(strings.NewReader(text))
		isRead := len(got) == above+2 && fault == ""
		isRefused := len(got) == above && strings.HasPrefix(fault, fmt.Sprintf("line %d: ", above+1))
		if !isRead && !isRefused {
			t.Fatalf("%q gave %q, %q", text, got, fault)
		}
	}
}

// A 9 is a blank, so it does not count against the one spare tile that a field may have.
func TestNinesHideNoFieldOfTiles(t *testing.T) {
	got, fault := read(strings.NewReader("1234 blank 5678 99\n" + written))
	if !strings.Contains(fault, "holds every tile") {
		t.Errorf("got %q, %q", got, fault)
	}
}

// The first line may be a header, but these are boards.
func TestNumbersThatCountUpNeedNames(t *testing.T) {
	for _, text := range []string{
		"tuple(0., 1., 2., 3., 4., 5., 6., 7., 8.)", "load 01 02 03 04 05 06 07 08 09", "Case 0: 1234 blank 5678",
		"a0,b1,c2,d3,e4,f5,g6,7,8 ok", "a0,b1,c2,d3,e4,f5,g6,h7,8 ok",
		"at0=1 at1=0 at2=3 at3=4 at4=2 at5=6 at6=7 at7=5 at8=8",
		written + "\n[Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8)]",
	} {
		if got, fault := read(strings.NewReader(text + "\n" + written)); !strings.Contains(fault, "holds every tile") {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestNumbersDatesAndTimesAreIgnored(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	text.WriteString("id,t1,t2,t3,t4,t5,t6,t7,t8,t9\n")
	for number := 1; number <= 99_999; number += 7 {
		fmt.Fprintf(&text, "Case %d: %s\nLevel%[1]d\n第%[1]d组\n", number, written)
	}
	random := rand.New(rand.NewSource(1))
	for i := 0; i < 2000; i++ {
		moment := time.Unix(1e9+random.Int63n(1e9), random.Int63n(1e9)).UTC()
		for _, layout := range []string{
			"2006-01-02 15:04:05", "2006-01-02 15:04:05.000", "2.1.2006", "02.01.2006", "1/2/2006", "2006/1/2",
			time.ANSIC, time.RFC3339, "time: 2006-01-02 15:04:05", "01/02/06 15:04",
			"20060102", "20060102_150405", "20060102-150405", "20060102T150405", "20060102150405",
			"2006-01-02 150405", "2006-01-02_15-04-05",
		} {
			fmt.Fprintf(&text, "Run at %s\n%[1]s board: %s\n", moment.Format(layout), written)
		}
		for _, layout := range []string{"%.3f", "%f", "%fs", "%fms", "%v"} {
			took := fmt.Sprintf(layout, 9*random.Float64())
			fmt.Fprintf(&text, "Case %d: %s Took: %s nodes=%d\n", i, written, took, random.Intn(puzzle.BoardCount))
		}
	}
	got, fault := read(strings.NewReader(text.String()))
	if want := strings.Count(text.String(), written); len(got) != want || fault != "" {
		t.Errorf("got %d boards of %d, and %q", len(got), want, fault)
	}
}

// A draft that escapes to the heap makes a large file take half as long again.
func TestAPlainBoardAllocatesNothing(t *testing.T) {
	const runs = 100
	r := NewReader(judge.Default().Input, strings.NewReader(strings.Repeat(written+"\n", 2*runs)), func(string) {})
	if count := testing.AllocsPerRun(runs, func() { r.Next() }); count != 0 {
		t.Errorf("each board takes %v allocations", count)
	}
}

// The collector frees much of this on the way, so the memory in use is less.
func TestLongLinesTakeAFewTimesTheirSize(t *testing.T) {
	longWord := strings.Repeat("Ab", 1000) // A copy of it for each piece would show.
	const header = "col0,col1,col2,col3,col4,col5,col6,col7,col8,"
	for _, piece := range []string{"ab ", "ab 1:", "103426758 ", "a: 103426758 ab", "ab 1234 cd 5678 ", " #1000", "a,"} {
		text := longWord + " " + strings.Repeat(piece, 1<<20/len(piece))
		if piece == "a," {
			text = header + text
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		NewReader(judge.Default().Input, strings.NewReader(text), func(string) {}).Next()
		runtime.ReadMemStats(&after)
		if times := int(after.TotalAlloc-before.TotalAlloc) / len(text); times > 12 {
			t.Errorf("a line of %q allocates %d times its size", piece, times)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, text := range spellings {
		f.Add(text, uint8(0))
	}
	for seed := int64(0); seed < 100; seed++ {
		random := rand.New(rand.NewSource(seed))
		file := randomFile(random)
		f.Add(file.with(file.cells()), uint8(seed))
		f.Add(file.mistyped(random)[seed%4], uint8(seed))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		boards, fault := read(strings.NewReader(text))
		for _, b := range boards {
			if strings.Trim("12345678x", b) != "" {
				t.Errorf("%q is no board", b)
			}
		}
		if fault != "" && !strings.HasPrefix(fault, "line ") || strings.ContainsAny(fault, "\n\x1b") {
			t.Errorf("the fault is %q", fault)
		}
		slowly, slowFault := read(inPieces{strings.NewReader(text), 1 + int64(size%16)})
		if !reflect.DeepEqual(slowly, boards) || slowFault != fault {
			t.Errorf("%q, %q in pieces, but %q, %q at once", slowly, slowFault, boards, fault)
		}
	})
}

// inPieces gives a text a few bytes at a time, as a pipe may.
type inPieces struct {
	text io.Reader
	size int64
}

func (p inPieces) Read(buffer []byte) (int, error) {
	return io.LimitReader(p.text, p.size).Read(buffer)
}
