package input

import (
	"fmt"
	"strings"
	"testing"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

const callsAGoal = "seems to call this board a goal"

func TestACommaHidesNoGoal(t *testing.T) {
	for _, text := range []string{
		"Goal, row by row: 123804765", "The goal (3x3, blank = 0): 123804765", "Goal (size: 3, blank: 0): 123804765",
		"A hard one, goal: 123804765", "Set 1, hard one, goal: 123804765", `{"depth": 5, "goal": "123804765"}`,
		"Goal: spiral, row by row: 123804765", "Goal state: 3x3, row by row: 123804765",
		`"Goal: spiral, row by row",123804765`,
		"goal,easy,123456780", // This is the goal in use, but it may be a case that is called goal.
	} {
		if got, fault := read(strings.NewReader(text + "\n" + written)); !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestHeadingsThatMarkAGoal(t *testing.T) {
	for _, heading := range []string{
		"Goal state", "Target", "FINAL STATE", "-- Target --", "TargetState", "Goal 1", "目标状态", "목표 상태",
		"Final state:", "The goal state is:", "Estado final:", "目标状态：", "int[][] goal = {", "goal = np.array([",
		"Now the board, goal first:", "Final state: # the usual one", "Target\n\n(0 is the blank)",
		"# goal", "  ## Target State", "#final", "# The goal is:", "# 0 is the blank\n# goal\n\n#####",
		"# ***\n# goal\n# ***", "## Final state:", "# goal\n// hidden",
	} {
		text := written + "\n" + heading + "\n1 2 3\n8 0 4\n7 6 5\n"
		if got, fault := read(strings.NewReader(text)); len(got) != 1 || !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

// A spreadsheet saves a heading with a comma for each empty field beside it, and may put every field in quotes.
func TestANumberARemarkOrACommentHidesNoGoal(t *testing.T) {
	headings := []string{"Estado final:", "# (goal)", "# the (final) state:", ",Goal state (3x3)"}
	for _, words := range []string{
		"Goal State 1:", "Goal state (0 is the blank):", "Goal state (3x3)", "Goal state (spiral)", "Final state 2:",
		"Goal state (0 = blank)", "The target board is", "goal 1", "Goal config:", "Desired goal:", "Goal config 2:",
		"Goal depth 12:", "Near goal:", "目标状态为：", "goal2 = array([",
		"Goal state 3x3", "Goal state 3X3", "Goal state 2 (spiral)", "Goal state (blank (0) first)", "Goal state (row by row",
		"Goal state (0 = blank; row by row)", "Puzzle goal", "Puzzle goal;;", "| Puzzle goal |", "\tPuzzle goal\t(3x3)",
	} {
		headings = append(headings, words, "# "+words, words+",,", "# "+words+",,", `"`+words+`","",""`)
	}
	for _, heading := range headings {
		start := written + "\n"
		goal := heading + "\n1 2 3\n8 0 4\n7 6 5\n"
		if got, fault := read(strings.NewReader(start + goal)); len(got) != 1 || !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q", start+goal, got, fault)
		}
		_, err := readPair(goal + start)
		if !strings.Contains(fmt.Sprint(err), callsAGoal) {
			t.Errorf("%q with pairs: the fault is %v", goal+start, err)
		}
		c, err := readPair(start + goal)
		if err != nil || c.Start.String() != written || c.Goal.String() != judge.SpiralGoal {
			t.Errorf("%q with pairs: got %v, %v", start+goal, c, err)
		}
	}
}

func TestWordsThatMarkNoGoal(t *testing.T) {
	for _, words := range []string{
		"Final round 2\n", "Final round 2:\n", "Goal depth: 3\n", "Goal: find a short path\n", "Near goal\n",
		"Enter the goal state:\n", "Subgoal\n", "Subgoal:\n", "Subgoal: ", "Retarget: ", "Semifinal: ", "子目标：",
		"// goal\n", "# one move from the goal\n", "# goal: 123804765\n", "# Goal:\n#123804765\n",
		"# Goal:\n#  1 2 3\n#  8 0 4\n#  7 6 5\n", "# Goal:\n# 123\n# 804\n# 765\n",
		"# Final Project\n", "# final test\n", "# target: 26\n", "# goal reached\n", "# goal, state\n", "# The board:\n",
		"# Final tests:\n", "# Goal: test the parity\n", "# Goal depth: 3\n", "# goal = (2 moves)\n", "# Goal config\n",
		"Goal reached in 3 moves\n", "Goal tests (easy)\n", "2026 final exam\n", "Puzzle 1 (goal reached)\n", "FINAL ROUND 2:\n",
		"# Desired goal:\n# Case 1\n", "// Goal state 1:\n", "The board is\n",
		"## Goal\nSolve each board.\n## Start\n", "# goal\n# 2026-08-17 13:45\n", "# Goal:\n# state = [1,2,3,4,5,6,7,8,0]\n",
		"goal depth: 3, board: ", `{"goal": "spiral", "board": `, "{'goal' : 'spiral', 'board': ",
	} {
		text := strings.Repeat(words+written+"\n", 2)
		if got, fault := read(strings.NewReader(text)); len(got) != 2 || fault != "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestASentenceOrColumnNamesMarkNoGoal(t *testing.T) {
	for _, words := range []string{
		"Target 20 moves", "goal 2 moves away", "Goal (optional): the usual one", "Goal state (3x3) comes last",
		"Goal state 1) comes last", "目标 20 步", "puzzle,goal", "puzzle;goal", "puzzle\tgoal", "| Board | Target |",
		`"puzzle";"goal"`, "puzzle;goal (3x3)",
	} {
		expectNoMark(t, words)
		expectNoMark(t, "# "+words)
	}
}

func TestACommentWithEveryTileSpeaksOfItsOwnBoard(t *testing.T) {
	for _, comment := range []string{
		"# The goal is 123456780", "# For goal 123456780:", "# goal [1,2,3,4,5,6,7,8,0]", "# goal 1238x4765",
		"# Goal state (1 2 3 4 5 6 7 8 0)", "# goal\n# goal 123804765",
	} {
		expectNoMark(t, comment)
	}
}

// expectNoMark puts a heading above a pair, and reads that as two cases and as one.
func expectNoMark(t *testing.T, heading string) {
	t.Helper()
	text := heading + "\n" + written + "\n123456780\n"
	if got, fault := read(strings.NewReader(text)); fmt.Sprint(got) != "["+written+" 12345678x]" || fault != "" {
		t.Errorf("%q: got %q, %q", text, got, fault)
	}
	if c, err := readPair(text); err != nil || c.Start.String() != written {
		t.Errorf("%q with pairs: got %v, %v", text, c, err)
	}
}

func readPair(text string) (puzzle.Case, error) {
	pairs := judge.Default().Input
	pairs.Pairs = true
	return NewReader(pairs, strings.NewReader(text), func(string) {}).Next()
}

func TestColumnNamesTakeNoAnswerAway(t *testing.T) {
	if got, notes, fault := readWithNotes("puzzle;goal\n123456780;123456780"); len(got) != 3 || fault != "" {
		t.Errorf("got %q, %q, %q", got, notes, fault)
	}
}

func TestACommentBesideABoardMarksAGoal(t *testing.T) {
	for _, comment := range []string{"# goal", "#Target state", "# the goal:", "# (goal)", "# 目标状态", "# goal,,"} {
		start := written + " # start\n"
		goal := "1 2 3 8 0 4 7 6 5 " + comment + "\n"
		if got, fault := read(strings.NewReader(start + goal)); len(got) != 1 || !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q", start+goal, got, fault)
		}
		if _, err := readPair(goal + start); !strings.Contains(fmt.Sprint(err), callsAGoal) {
			t.Errorf("%q with pairs: the fault is %v", goal+start, err)
		}
		for _, text := range []string{start + goal, written + " " + goal} {
			if c, err := readPair(text); err != nil || c.Goal.String() != judge.SpiralGoal {
				t.Errorf("%q with pairs: got %v, %v", text, c, err)
			}
		}
	}
}

func TestOtherCommentsOnAGoalGiveOneNote(t *testing.T) {
	texts := []string{
		"123456780 # goal", "123\n804\n765 # goal", "123 # goal\n804\n765", "123\n# goal\n804\n765", "--- # goal\n123804765",
		"123804765 # final", "123804765 # final state", "123804765 # target 26", "123804765 # Near goal:",
		"Case 1: 123804765 # goal", "# goal\n# easy\n123804765", "# The goal is 123456780\n123804765",
	}
	for _, comment := range []string{"# this is the GOAL", "# my_target", "# Final Project", "# 这是最终目标", "# 이것이 목표"} {
		texts = append(texts, comment+"\n123804765", "123804765 "+comment)
	}
	for _, text := range texts {
		for copies := 1; copies <= 2; copies++ {
			got, notes, fault := readWithNotes(strings.Repeat(text+"\n", copies))
			if len(got) != copies+1 || fault != "" || strings.Count(notes, "use -pairs or -goal") != 1 {
				t.Errorf("%d times %q: got %q, %q, %q", copies, text, got, notes, fault)
			}
		}
	}
}

func TestACommentWithNoWordForAGoalGivesNoNote(t *testing.T) {
	for _, text := range []string{"# start\n123804765 # 5 moves", "// goal\n123804765", "// # goal\n123804765"} {
		if got, notes, fault := readWithNotes(text); len(got) != 2 || notes+fault != "" {
			t.Errorf("%q: got %q, %q, %q", text, got, notes, fault)
		}
	}
}

func TestACommentInsideABoardMarksNoGoal(t *testing.T) {
	for _, text := range []string{"4 8 x\n3 7 5\n# final\n6 2 1", "480\n# final\n375\n621"} {
		if got, _, fault := readWithNotes(text); len(got) != 2 || fault != "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestOnlyACommentAboveTheBoardUndoesAGoalComment(t *testing.T) {
	for _, text := range []string{
		"# goal\n123804765 # spiral", "# goal\n1 2 3\n# middle\n8 0 4\n7 6 5", "# goal\n123\n# middle\n804\n765",
	} {
		if got, _, fault := readWithNotes(text); !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}

func TestACommentLeavesTheSolvedBoardItsAnswer(t *testing.T) {
	const text = "# goal state\n123456780\n123456708\n# Desired goal:\n123456780\n"
	got, fault := read(strings.NewReader(text))
	if fmt.Sprint(got) != "[12345678x 1234567x8 12345678x]" || fault != "" {
		t.Errorf("got %q, %q", got, fault)
	}

	_, err := readPair(text)
	if !strings.Contains(fmt.Sprint(err), callsAGoal) {
		t.Errorf("with pairs, the fault is %v", err)
	}
}

// readWithNotes reads a file that ends with the board called written.
func readWithNotes(text string) (boards []string, notes, fault string) {
	note := func(text string) { notes += text + "\n" }
	boards, fault = readAll(NewReader(judge.Default().Input, strings.NewReader(text+"\n"+written), note))
	return boards, notes, fault
}

// Each of these is the solved board. The last opens with what may be a count.
var solvedLayouts = []string{
	"123456780", "[1, 2, 3, 4, 5, 6, 7, 8, 0] // solved", "1 2 3\nmiddle: 4 5 6\n7 8 0", "\n123\n456\n780",
}

func TestSimpleWordsRestateTheGoalWithANote(t *testing.T) {
	for _, words := range []string{
		"Goal state\n", "Target\n", "目标状态：\n", "목표 상태\n", "OUR TARGET IS: ", "the_goal_state = ", "GoalState: ",
		`{"goal": `, "-- Goal --\n-----\n", "Week 12\nGoal: ", "Goal state\ngoal = ", "Goal,,\n",
		"Goal board: ", "Goal configuration: ", "Goal position: ", "Goal grid: ", "Goal matrix: ", "Goal puzzle: ",
		"Goal node: ", "Goal layout: ", "Goal\n# 0 is the blank\n",
		"The target board is\n", "The goal is\n", "Our goal\n", "The goal is:,,\n",
	} {
		for _, layout := range solvedLayouts {
			above := words + layout[:strings.Index(layout, "1")]
			want := fmt.Sprintf("line %d: this board gets no answer", 1+strings.Count(above, "\n"))
			got, notes, fault := readWithNotes(words + layout)
			if fmt.Sprint(got) != "["+written+"]" || fault != "" || !strings.Contains(notes, want) {
				t.Errorf("%q: got %q, %q, %q", words+layout, got, notes, fault)
			}
		}
	}
}

func TestOtherWordsTakeNoAnswerAway(t *testing.T) {
	texts := []string{
		"first: 1 2 3\nsecond: 4 5 6\ntarget: 7 8 0", "123\nGoal\n456\n780", "Goal\nGoal, state: 123456780",
		"Goal: 123456780\n103426758\nGoal: 123456780", // Only a first board may state the goal.
	}
	for _, words := range []string{
		"Final exam\n", "Final state: ", "Final goal: ", "Finals\nCase 1: ", "Target 1\n", "Goal ②: ", "Goals: ",
		"Target practice\nCase 1: ", "Goal: solve these boards:\n", "目标：求最少步数\n", "目标，状态：", "Already goal: ",
		"const goal = ", "Goal \xb2\xe2\n", "Goal:\nWrite the search.\n", "Goal\nBoard: ", "Final exam\nGoal: ",
		"Goal\nTarget practice: ", "Hello, the goal is: ", "Goal\nSolve 2 boards\n",
		"Goal state 1:\n", "Goal state (3x3)\n", "The final state is\n", "Goal state (3x3)\nGoal: ",
	} {
		for _, layout := range solvedLayouts {
			texts = append(texts, words+layout)
		}
	}
	for _, text := range texts {
		if got, notes, fault := readWithNotes(text); !strings.Contains(fault, callsAGoal) {
			t.Errorf("%q: got %q, %q, %q", text, got, notes, fault)
		}
	}
}

func TestTheGoalMayBeRestatedTwiceOnALine(t *testing.T) {
	const text = "Goal\n123456780 target: 123456780"
	if got, notes, fault := readWithNotes(text); len(got) != 1 || strings.Count(notes, "no answer") != 2 {
		t.Errorf("got %q, %q, %q", got, notes, fault)
	}
}

func TestEachLineTellsWhetherItsWordsComeFirst(t *testing.T) {
	const text = "Goal\n123456780 as usual\nGoal\nCase 1: 123456780"
	if got, notes, fault := readWithNotes(text); !strings.Contains(fault, callsAGoal) {
		t.Errorf("got %q, %q, %q", got, notes, fault)
	}
}

func TestTheNoteOnNoAnswerQuotesTheLastWords(t *testing.T) {
	const want = `line 2: this board gets no answer, because "target =" calls it the goal`
	if got, notes, fault := readWithNotes("Goal state\ntarget = 123456780"); !strings.Contains(notes, want) {
		t.Errorf("got %q, %q, %q", got, notes, fault)
	}
}
