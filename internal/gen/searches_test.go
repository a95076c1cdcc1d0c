package gen

import (
	"container/heap"
	"strings"

	"eight/internal/naive"
)

// This file holds searches as contestants write them, right and wrong, to try the traps
// and the narrow boards on.

// An entry is a board on the open list. Serial counts the entries that came before it.
type entry struct {
	board        string
	g, f, serial int
}

// A tieBreak tells which of two entries with the same f is taken first.
type tieBreak func(a, b entry) bool

var tieBreaks = map[string]tieBreak{
	"as the heap likes": func(a, b entry) bool { return false },
	"oldest":            func(a, b entry) bool { return a.serial < b.serial },
	"newest":            func(a, b entry) bool { return a.serial > b.serial },
	"deepest":           func(a, b entry) bool { return a.g > b.g },
	"shallowest":        func(a, b entry) bool { return a.g < b.g },
	"lowest board":      func(a, b entry) bool { return a.board < b.board },
	"highest board":     func(a, b entry) bool { return a.board > b.board },
	"lowest with a 0":   func(a, b entry) bool { return withZero(a.board) < withZero(b.board) },
}

// withZero makes the blank sort before the tiles.
func withZero(board string) string { return strings.Replace(board, "x", "0", 1) }

type queue struct {
	entries []entry
	first   tieBreak
}

func (q *queue) Len() int      { return len(q.entries) }
func (q *queue) Swap(i, j int) { q.entries[i], q.entries[j] = q.entries[j], q.entries[i] }
func (q *queue) Push(e any)    { q.entries = append(q.entries, e.(entry)) }

func (q *queue) Less(i, j int) bool {
	a, b := q.entries[i], q.entries[j]
	return a.f < b.f || a.f == b.f && q.first(a, b)
}

func (q *queue) Pop() any {
	last := q.entries[len(q.entries)-1]
	q.entries = q.entries[:len(q.entries)-1]
	return last
}

// A heuristic estimates the moves that are left.
type heuristic struct {
	misplaced, countsBlank bool
	extraPercent           int // The estimate is weighted: it grows by this much, rounded down.
}

var manhattan = heuristic{}

func (h heuristic) estimate(board, goal string) (sum int) {
	gap := [3][3]int{{0, 1, 2}, {1, 0, 1}, {2, 1, 0}}
	for at, tile := range []byte(board) {
		if tile == goal[at] || tile == 'x' && !h.countsBlank {
			continue
		}
		if h.misplaced {
			sum++
		} else {
			home := strings.IndexByte(goal, tile)
			sum += gap[at/3][home/3] + gap[at%3][home%3]
		}
	}
	return sum + sum*h.extraPercent/100
}

// A search gives the length of the path that it finds. It needs a start that can reach the goal.
type search interface{ length(start, goal string) int }

var orders = []string{"udlr", "dlru", "rdlu", "lrud"}

// A closing tells when A* closes a board. Only the first is right.
type closing string

const (
	whenTaken          closing = "when taken"
	whenQueued         closing = "when queued"
	whenQueuedButStart closing = "when queued, but never the start"
)

// An aStar is written as people do it, with a heap and a set of closed boards.
type aStar struct {
	heuristic
	closes        closing
	ties, letters string
}

func everyAStar(h heuristic, closes closing) (list []search) {
	for ties := range tieBreaks {
		for _, letters := range orders {
			list = append(list, aStar{h, closes, ties, letters})
		}
	}
	return list
}

func (s aStar) length(start, goal string) int {
	open := &queue{[]entry{{board: start}}, tieBreaks[s.ties]}
	closed := map[string]bool{start: s.closes == whenQueued}
	for serial := 0; ; {
		e := heap.Pop(open).(entry)
		if e.board == goal {
			return e.g
		}
		if s.closes == whenTaken {
			if closed[e.board] {
				continue
			}
			closed[e.board] = true
		}
		for _, letter := range []byte(s.letters) {
			if next := naive.Slide(e.board, letter); next != "" && !closed[next] {
				closed[next] = s.closes != whenTaken
				serial++
				heap.Push(open, entry{next, e.g + 1, e.g + 1 + s.estimate(next, goal), serial})
			}
		}
	}
}

// An idaStar searches depth first, and raises its bound by a fixed step until it finds the goal.
type idaStar struct {
	heuristic
	step    int
	letters string
}

func everyIDAStar(h heuristic) (list []search) {
	for _, letters := range orders {
		list = append(list, idaStar{h, 1, letters}, idaStar{h, 2, letters})
	}
	return list
}

func (s idaStar) length(start, goal string) (found int) {
	var reaches func(board, before string, g, bound int) bool
	reaches = func(board, before string, g, bound int) bool {
		if g+s.estimate(board, goal) > bound {
			return false
		}
		if board == goal {
			found = g
			return true
		}
		for _, letter := range []byte(s.letters) {
			if next := naive.Slide(board, letter); next != "" && next != before && reaches(next, board, g+1, bound) {
				return true
			}
		}
		return false
	}
	for bound := s.estimate(start, goal); !reaches(start, "", 0, bound); {
		bound += s.step
	}
	return found
}

// A markingIDAStar marks each board that it visits, and wrongly keeps the mark when it backs up.
// So a board that was first reached by a long path blocks a shorter one, until the bound rises.
type markingIDAStar struct{ letters string }

func (s markingIDAStar) length(start, goal string) (found int) {
	var marked map[string]bool
	var reaches func(board string, g, bound int) bool
	reaches = func(board string, g, bound int) bool {
		if board == "" || marked[board] || g+manhattan.estimate(board, goal) > bound {
			return false
		}
		if board == goal {
			found = g
			return true
		}
		marked[board] = true
		for _, letter := range []byte(s.letters) {
			if reaches(naive.Slide(board, letter), g+1, bound) {
				return true
			}
		}
		return false
	}
	for bound := manhattan.estimate(start, goal); ; bound += 2 {
		marked = map[string]bool{}
		if reaches(start, 0, bound) {
			return found
		}
	}
}
