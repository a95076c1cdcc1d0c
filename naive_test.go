package main

import (
	"math/rand"
	"sort"
	"strings"
)

// The reference that the tests trust: breadth-first search over strings. It
// shares no code with the solver.

const (
	usualGoal = "12345678x"
	ringGoal  = "1238x4765"
	edgeGoal  = "75684x123"
)

// naiveSlide returns "" if the letter is no move or leads off the board.
func naiveSlide(b string, letter byte) string {
	at := strings.IndexByte(b, 'x')
	row, column := at/3, at%3
	switch letter {
	case 'u':
		row--
	case 'd':
		row++
	case 'l':
		column--
	case 'r':
		column++
	default:
		return ""
	}
	if row < 0 || row > 2 || column < 0 || column > 2 {
		return ""
	}
	cells := []byte(b)
	cells[at], cells[3*row+column] = cells[3*row+column], 'x'
	return string(cells)
}

var naiveCache = map[[2]string]map[string]string{}

// naiveAnswers maps each board that can reach the goal to its first shortest
// path: the earliest letter that leads one step closer, and so on from there.
func naiveAnswers(goal, letters string) map[string]string {
	if answers := naiveCache[[2]string{goal, letters}]; answers != nil {
		return answers
	}
	distance := map[string]int{goal: 0}
	answers := map[string]string{goal: ""}
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		for _, letter := range []byte(letters) {
			next := naiveSlide(b, letter)
			d, seen := distance[next]
			switch {
			case next != "" && !seen:
				distance[next] = distance[b] + 1
				queue = append(queue, next)
			case seen && d < distance[b] && answers[b] == "":
				answers[b] = string(letter) + answers[next]
			}
		}
	}
	naiveCache[[2]string{goal, letters}] = answers
	return answers
}

// naiveOutput is what the program should print for these boards by default.
func naiveOutput(goal string, boards ...string) string {
	var text strings.Builder
	answers := naiveAnswers(goal, "udlr")
	for _, b := range boards {
		answer, solved := answers[b]
		if !solved {
			answer = "unsolvable"
		}
		text.WriteString(answer + "\n")
	}
	return text.String()
}

// allBoards is in lexicographic order, with the blank lowest.
var allBoards = permutations(nil, "", "x12345678")

func permutations(list []string, prefix, rest string) []string {
	if rest == "" {
		return append(list, prefix)
	}
	for i := range rest {
		list = permutations(list, prefix+rest[i:i+1], rest[:i]+rest[i+1:])
	}
	return list
}

// someBoards draws n different boards, about half of them solvable.
func someBoards(seed int64, n int) []string {
	boards := make([]string, n)
	for i, pick := range rand.New(rand.NewSource(seed)).Perm(len(allBoards))[:n] {
		boards[i] = allBoards[pick]
	}
	return boards
}

func isPermutation(b string) bool {
	cells := strings.Split(b, "")
	sort.Strings(cells)
	return strings.Join(cells, "") == usualGoal
}
