package main

import (
	"math/rand"
	"strings"
	"testing"
)

func TestCheckVerdicts(t *testing.T) {
	const (
		sample     = "23415x768\n"
		best       = "ullddrurdllurdruldr"
		alsoBest   = "dlurullddrurdllurdr"
		solved     = "12345678x\n"
		impossible = "12345687x\n"
		pair       = "1\n" + sample + solved
	)
	first := naiveAnswers(usualGoal, "dlru")["23415x768"]
	for _, c := range []struct {
		name, flags, input, output string
		code                       int
		message                    string
	}{
		{"right", "", sample, best + "\n", 0, "ok 1 case\n"},
		{"another shortest", "", sample, alsoBest, 0, "ok"},
		{"as Windows saves it", "", sample + impossible, "\ufeff" + best + " \r\nunsolvable\t\r\n\r\n", 0, "ok 2 cases"},
		{"UTF-16", "", "1234567x8", "\xff\xfer\x00\r\x00\n\x00", 0, "ok"},
		{"longer", "", sample, "ud" + best, 1, "wrong answer case 1, board 23415x768: 21 moves, but 19 are enough"},
		{"longer, any", "-any", sample, "ud" + best, 0, "ok"},
		{"detour from the goal", "", solved, "ud", 1, "2 moves, but it takes 0"},
		{"over the left edge", "-any", "123456x78", "lrrr", 1, "move 1 (l) leaves the board"},
		{"over the right edge", "-any", "12345x786", "rld", 1, "move 1 (r) leaves the board"},
		{"over the top edge", "-any", solved, "uuuddd", 1, "move 3 (u) leaves the board"},
		{"over the bottom edge", "-any", solved, "du", 1, "move 1 (d) leaves the board"},
		{"wrong end", "", "1234567x8", "l", 1, "after 1 move the board is 123456x78"},
		{"stops short, any", "-any", sample, best[:18], 1, "not the goal"},
		{"false unsolvable", "-any", sample, "unsolvable", 1, "called unsolvable, but it takes 19 moves"},
		{"moves where unsolvable", "", impossible, "l", 1, "the board is unsolvable"},
		{"empty line where unsolvable", "", impossible, "\n", 1, "the board is unsolvable"},
		{"junk where unsolvable", "", impossible, "garbage\x1b", 2, `"garbage\x1b"`},
		{"nothing where unsolvable", "", impossible, "", 2, "missing"},
		{"capitals", "", "1234567x8", "R", 2, `"R" is not a move`},
		{"empty answer", "", solved, "\n", 0, "ok"},
		{"empty answer, no newline", "", solved, "", 0, "ok"},
		{"empty answer amid others", "", sample + solved + sample, best + "\n\n" + best, 0, "ok"},
		{"two empty answers missing", "", solved + solved, "", 2, "case 2"},
		{"last answer missing", "", sample + sample, best + "\n", 2, "wrong output format case 2, board 23415x768: the answer is missing"},
		{"text after the last", "", sample, best + "\n\nextra", 2, `line 3: "extra" follows`},
		{"length too high", "-length -any", sample, "21", 1, "21 moves, but 19 are enough"},
		{"length too low", "-length", sample, "17", 1, "17 moves, but it takes 19"},
		{"length with a sign", "-length", sample, "+19", 2, "neither a length"},
		{"another judge's word", "-judge hihocoder1312", impossible, "-1", 2, `nor "No Solution!"`},
		{"wrong case number", "-judge lightoj1139", sample, "Case 2: 19", 2, `"Case 1: "`},
		{"blank line missing", "-judge uva652", sample + sample, best + "\n" + best, 2, "blank line"},
		{"empty answer last", "-judge uva652", sample + solved, best + "\n\n", 0, "ok"},
		{"first", "-judge hdu3567", pair, "Case 1: 19\n" + first, 0, "ok"},
		{"not first", "-judge hdu3567", pair, "Case 1: 19\n" + best, 1, "23415x768 to 12345678x: " + best + " is shortest, but " + first},
		{"length and moves differ", "-judge hdu3567", pair, "Case 1: 18\n" + first, 1, "does not match"},
		{"bad input", "", "11345678x", "", 3, "FAIL the input: "},
		{"bad input after a wrong answer", "", sample + "123", "l", 3, "line 2"},
		{"bad flag", "-nonsense", sample, best, 3, "FAIL "},
	} {
		t.Run(c.name, func(t *testing.T) {
			args := append(strings.Fields("check "+c.flags), saved(t, c.input), "-")
			eight(c.output, args...).expect(t, c.code, "", c.message)
		})
	}
}

func TestCheckFiles(t *testing.T) {
	input, right, wrong := saved(t, "1234567x8"), saved(t, "r"), saved(t, "l")
	eight("", "check", input, right, right).expect(t, 0, "", "ok")
	eight("", "check", input, wrong, right).expect(t, 1, "", "wrong answer")
	eight("", "check", input, right, wrong).expect(t, 3, "", "FAIL the jury's answer: case 1")
	eight("", "check", input, wrong, wrong).expect(t, 3, "", "FAIL the jury's answer")
	eight("", "check", input, "absent").expect(t, 2, "", `wrong output format "absent"`)
	eight("", "check", input, t.TempDir()).expect(t, 2, "", "wrong output format")
	eight("", "check", input, right, "absent").expect(t, 3, "", `"absent"`)
	eight("", "check", "absent", right).expect(t, 3, "", `"absent"`)
	eight("1234567x8", "check", "-", right).expect(t, 0, "", "ok")
	eight("", "check", "-", "-").expect(t, 3, "", "only one")
	eight("", "check", input).expect(t, 3, "", "INPUT OUTPUT")
}

func TestCheckAcceptsEveryJudgesOutput(t *testing.T) {
	for _, c := range casesIn(t, "testdata/judges") {
		args := append([]string{"check", string(c) + ".in", string(c) + ".out"}, c.args(t)...)
		eight("", args...).expect(t, 0, "", "ok")
	}
}

// naiveAccepts judges lines of output by the naive search alone.
func naiveAccepts(boards, lines []string, anyPath bool) bool {
	lines = append(lines[:len(lines):len(lines)], "") // what follows the last newline
	if len(lines) < len(boards) || strings.Join(lines[len(boards):], "") != "" {
		return false
	}
	for i, b := range boards {
		best, solved := naiveAnswers(usualGoal, "udlr")[b]
		for _, letter := range []byte(lines[i]) {
			if b != "" {
				b = naiveSlide(b, letter)
			}
		}
		if solved && (b != usualGoal || !anyPath && len(lines[i]) != len(best)) || !solved && lines[i] != "unsolvable" {
			return false
		}
	}
	return true
}

func mutated(random *rand.Rand, right []string) []string {
	lines := append([]string(nil), right...)
	i, j := random.Intn(len(lines)), random.Intn(len(lines))
	at := random.Intn(len(lines[i]) + 1)
	head, tail := lines[i][:at], lines[i][at:]
	shorter := tail
	if tail != "" {
		shorter = tail[1:]
	}
	letter := string("udlr"[random.Intn(4)])
	switch random.Intn(7) {
	case 0:
		lines[i] = head + letter + shorter
	case 1:
		lines[i] = head + shorter
	case 2:
		lines[i] = head + letter + tail
	case 3:
		lines[i] = head + []string{"ud", "du", "lr", "rl"}[random.Intn(4)] + tail
	case 4:
		lines[i], lines[j] = lines[j], lines[i]
	case 5:
		lines = append(lines[:i], lines[i+1:]...)
	case 6:
		lines = append(append(lines[:i], right[j]), right[i:]...)
	}
	return lines
}

func TestCheckAgreesWithNaiveOnMutations(t *testing.T) {
	slow(t)
	random, outcomes := rand.New(rand.NewSource(1)), map[bool]int{}
	for seed := int64(0); seed < 10; seed++ {
		boards := append(someBoards(seed, 3), "1234567x8", usualGoal)
		random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		input := saved(t, spaced(boards...))
		right := strings.Split(naiveOutput(usualGoal, boards...), "\n")[:len(boards)]
		for i := 0; i < 100; i++ {
			lines := mutated(random, right)
			for flag, anyPath := range map[string]bool{"-any=false": false, "-any": true} {
				want := naiveAccepts(boards, lines, anyPath)
				outcomes[want]++
				got := eight(strings.Join(lines, "\n")+"\n", "check", flag, input, "-")
				if (got.code == 0) != want || got.code == 3 {
					t.Fatalf("%s %q for %q: %+v; right is %v", flag, lines, boards, got, want)
				}
			}
		}
	}
	if outcomes[true] < 100 || outcomes[false] < 100 {
		t.Errorf("too one-sided to prove much: %v", outcomes)
	}
}

func BenchmarkCheckAllBoards(b *testing.B) {
	boards := someBoards(1, len(allBoards))
	benchmark(b, naiveOutput(usualGoal, boards...), "check", saved(b, spaced(boards...)), "-")
}
