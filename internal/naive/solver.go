package naive

import (
	"strings"

	"eight/internal/puzzle"
)

// Solver gives the naive answers in the form that the commands take. It renames the
// tiles so that the goal's are in order. That changes no path, and leaves only nine
// goals to search from.
func Solver(order puzzle.Order) puzzle.Solver {
	letters := order.Letters()
	return func(c puzzle.Case) puzzle.Answer {
		tiles := strings.ReplaceAll(c.Goal.String(), "x", "")
		rename := func(tile rune) rune {
			if tile == 'x' {
				return tile
			}
			return '1' + rune(strings.IndexRune(tiles, tile))
		}
		start, goal := strings.Map(rename, c.Start.String()), strings.Map(rename, c.Goal.String())
		moves, solved := Answers(goal, letters)[start]
		return puzzle.Answer{Solved: solved, Moves: puzzle.Path(moves)}
	}
}

func Solvable(start, goal puzzle.Board) bool {
	solve := Solver(puzzle.Order{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right})
	return solve(puzzle.Case{Start: start, Goal: goal}).Solved
}
