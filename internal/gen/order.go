package gen

import "eight/internal/judge"

// Each set has four kinds of case: solved, easy (5 moves), long (18 moves) and unsolvable.
// The long one is not among the hardest, so that a slow search has time for it. The boards
// are fixed, so that every seed catches the same mistakes. No path of theirs also works
// backwards, because that would hide a solver that reverses a saved path twice.
var orderBoards = []boardSet{
	{judge.StandardGoal, "12345678x 13542x786 123584x67 12345687x"},
	{edgeGoal, "1234567x8 12357648x 12375x468 1234568x7"},
	{judge.SpiralGoal, "1238x4765 123x45876 123548x67 1238x4756"},
}

// orderRuns catches mistakes that show only when one kind of case follows another. Under
// a small limit it gives several runs. Each begins with the last case of the one before,
// so that each kind still follows each inside some run.
func (g Generator) orderRuns() (runs []Batch) {
	cases := eachAfterEach(g.fittedCases(orderBoards))
	for g.Limit > 0 && len(cases) > g.Limit {
		runs = append(runs, cases[:g.Limit])
		cases = cases[g.Limit-1:]
	}
	return append(runs, cases)
}

// eachAfterEach lets each case follow each case once, itself included. This is a
// de Bruijn sequence. For the cases a, b and c it is a a b a c b b c c a.
func eachAfterEach(kinds Batch) (sequence Batch) {
	for i, kind := range kinds {
		sequence = append(sequence, kind)
		for _, later := range kinds[i+1:] {
			sequence = append(sequence, kind, later)
		}
	}
	return append(sequence, kinds[0])
}
