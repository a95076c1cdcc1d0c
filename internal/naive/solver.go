package naive

import (
	"strings"

	"eight/internal/puzzle"
)

// Solver gives the naive answers in the form that the commands take.
func Solver(order puzzle.Order) puzzle.Solver {
	letters := ""
	for _, m := range order {
		letters += string(m.Letter())
	}
	return func(c puzzle.Case) puzzle.Answer {
		start, goal := withTilesInOrder(c.Start.String(), c.Goal.String())
		moves, solved := Answers(goal, letters)[start]
		return puzzle.Answer{Solved: solved, Moves: puzzle.Path(moves)}
	}
}

// withTilesInOrder renames the tiles so that the goal's are in order. That changes
// no path, and leaves only nine goals to search from.
func withTilesInOrder(start, goal string) (newStart, newGoal string) {
	tiles := strings.ReplaceAll(goal, "x", "")
	rename := func(tile rune) rune {
		if tile == 'x' {
			return tile
		}
		return '1' + rune(strings.IndexRune(tiles, tile))
	}
	return strings.Map(rename, start), strings.Map(rename, goal)
}

func Solvable(start, goal puzzle.Board) bool {
	from, to := withTilesInOrder(start.String(), goal.String())
	_, solved := Answers(to, "udlr")[from]
	return solved
}
