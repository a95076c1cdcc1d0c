// Package naive is the reference that the tests trust: a breadth-first search over
// strings such as "12345678x". It shares no code with the solver, and only tests
// import it.
package naive

import (
	"math/rand"
	"strings"
	"sync"
)

// EdgeGoal has its blank on an edge, as neither of the well-known goals does.
const EdgeGoal = "75684x123"

// Slide returns "" if the letter is no move or leads off the board.
func Slide(b string, letter byte) string {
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

var (
	lock      sync.Mutex
	searched  = map[[2]string]map[string]string{}
	listOnce  sync.Once
	allBoards []string
)

// Answers maps each board that can reach the goal to its first shortest path: the
// earliest of the letters that leads one step closer, and so on from there.
func Answers(goal, letters string) map[string]string {
	lock.Lock()
	defer lock.Unlock()
	if answers := searched[[2]string{goal, letters}]; answers != nil {
		return answers
	}
	distance := map[string]int{goal: 0}
	answers := map[string]string{goal: ""}
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		for _, letter := range []byte(letters) {
			next := Slide(b, letter)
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
	searched[[2]string{goal, letters}] = answers
	return answers
}

// Output is what the program should print for these boards by default.
func Output(goal string, boards ...string) string {
	var text strings.Builder
	answers := Answers(goal, "udlr")
	for _, b := range boards {
		answer, solved := answers[b]
		if !solved {
			answer = "unsolvable"
		}
		text.WriteString(answer + "\n")
	}
	return text.String()
}

// AllBoards lists the boards in sorted order, with the blank lowest.
func AllBoards() []string {
	listOnce.Do(func() { allBoards = permutations(nil, "", "x12345678") })
	return allBoards
}

func permutations(list []string, prefix, rest string) []string {
	if rest == "" {
		return append(list, prefix)
	}
	for i := range rest {
		list = permutations(list, prefix+rest[i:i+1], rest[:i]+rest[i+1:])
	}
	return list
}

// SomeBoards draws n different boards, about half of them solvable.
func SomeBoards(seed int64, n int) (boards []string) {
	all := AllBoards()
	for _, pick := range rand.New(rand.NewSource(seed)).Perm(len(all))[:n] {
		boards = append(boards, all[pick])
	}
	return boards
}
