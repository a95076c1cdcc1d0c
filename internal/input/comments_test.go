package input

import (
	"fmt"
	"strings"
	"testing"

	"eight/internal/judge"
)

func TestABoardAfterSlashesIsRefused(t *testing.T) {
	for _, line := range []string{
		"103426758 // 123456708", "103426758//123456708", "103426758 /// 123456708", " 103426758\t// was 123456708",
		"1 0 3 4 2 6 7 5 8 // 1 2 3 4 5 6 7 0 8", "103426758 123456780 // 123456708", "103/426/758 // 123/456/708",
		"Case #1: 103426758 easy // old: 123456708 # why", "{1, 0, 3, 4, 2, 6, 7, 5, 8}, // {1, 2, 3, 4, 5, 6, 7, 0, 8},",
		"[1. 0. 3. 4. 2. 6. 7. 5. 8.] // 123456708", "103426758 // easy // 123456708",
		"103426758 // 123456708 // old",
	} {
		got, fault := read(strings.NewReader(written + "\n" + line))
		if len(got) != 1 || !strings.HasPrefix(fault, "line 2: the text after // may be a comment or a board") {
			t.Errorf("%q: got %q, %q", line, got, fault)
		}
	}
}

// Such a seed is allowed only above the first board, so the text before the // must be read by that rule too.
func TestABoardAfterSlashesIsRefusedBesideASeed(t *testing.T) {
	got, fault := read(strings.NewReader("Seed: 123456789 board 103426758 // 123456708"))
	if len(got) != 0 || !strings.HasPrefix(fault, "line 1: the text after // may be a comment or a board") {
		t.Errorf("got %q, %q", got, fault)
	}
}

func TestWhatIsNoBoardAfterSlashesKeepsItsOwnMessage(t *testing.T) {
	for text, cause := range map[string]string{"103426758 // 3": "not 10", "103426758 // 123456707": "7 appears twice"} {
		if got, fault := read(strings.NewReader(text)); !strings.Contains(fault, cause) {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestOtherSlashesOnlySeparate(t *testing.T) {
	for _, text := range []string{
		"103426758 / 123456708", "103426758 123456708 // two boards", "103426758 123456708 //",
		"103426758 123456708 # // 123456780", "103426758 // easy # 123456780\n123456708",
		"103//426//758 123//456//708", "1 0 3 // 4 2 6 // 7 5 8 // 1 2 3 // 4 5 6 // 7 0 8",
	} {
		if got, fault := read(strings.NewReader(text)); fmt.Sprint(got) != "[1x3426758 1234567x8]" || fault != "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestTwoSlashesMayBeTwoBlanks(t *testing.T) {
	format := judge.Default().Input
	format.Blank = '/'
	got, fault := readAll(NewReader(format, strings.NewReader("12345678//12345678"), nil))
	if fmt.Sprint(got) != "[12345678x x12345678]" || fault != "" {
		t.Errorf("got %q, %q", got, fault)
	}
}

func TestACommentThatPutsTheGoalColumnFirstStopsOnlyPairs(t *testing.T) {
	for _, comment := range []string{
		"# goal,start", "#goal;start", "# goal\tstart", "# | Target | Board |", `# "goal","start"`,
		"# goal, final", "# 目标，起点",
	} {
		text := comment + "\n123804765,283164705\n"
		if _, err := readPair(text); !strings.Contains(fmt.Sprint(err), "put each start before its goal") {
			t.Errorf("%q with pairs: the fault is %v", text, err)
		}
		if got, fault := read(strings.NewReader(text)); len(got) != 2 || fault != "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestOtherCommentsWithACommaLeavePairsAlone(t *testing.T) {
	for _, comment := range []string{
		"# start,goal", "# final, hard", "# goal reached", "# target, 26", "# goal,1238x4765", "# goal, as before",
	} {
		expectNoMark(t, comment)
	}
}
