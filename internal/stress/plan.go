package stress

import (
	"math"
	"math/rand"
	"sort"
	"strings"

	"eight/internal/gen"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A batch is the cases of one run of the solver.
type batch []puzzle.Case

// These boards catch common mistakes. Their files in testdata name the mistakes.
const witnesses = "1234567x8 16248x735 48x375621 8672543x1 x87654321 64785x321 2831647x5"

// A planner chooses the cases. A seed must give the same ones in every release.
type planner struct {
	*judge.Contract
	random *rand.Rand
	draw   gen.Generator
	solve  puzzle.Solver
}

func newPlanner(c *judge.Contract, seed int64, solve puzzle.Solver, facts gen.Facts) planner {
	random := rand.New(rand.NewSource(seed))
	return planner{c, random, gen.New(c.Input, random, facts), solve}
}

// depth is the length of a case's shortest path. An unsolvable case is deeper than
// all others, so that it is sorted last.
func (p planner) depth(c puzzle.Case) int {
	if a := p.solve(c); a.Solved {
		return len(a.Moves)
	}
	return math.MaxInt
}

// sampleRuns gives n cases a run each, easy ones first. Then come several at once.
func (p planner) sampleRuns(n int) (runs []batch) {
	cases, depth := p.sample(n), map[puzzle.Case]int{}
	for _, c := range cases {
		depth[c] = p.depth(c)
	}
	sort.SliceStable(cases, func(i, j int) bool { return depth[cases[i]] < depth[cases[j]] })
	for i := range cases {
		runs = append(runs, cases[i:i+1])
	}
	if !p.Many {
		return runs
	}
	last := p.sample(casesInLastRun)
	if 0 < p.Limit && p.Limit < len(last) {
		last = last[:p.Limit]
	}
	p.random.Shuffle(len(last), func(i, j int) { last[i], last[j] = last[j], last[i] })
	return append(runs, last)
}

// sample picks n different cases. The solved board, an unsolvable one and the
// witnesses come first, so that a small n has them too. Then each round adds a
// case of every depth.
func (p planner) sample(n int) (cases batch) {
	seen, depths := map[puzzle.Case]bool{}, p.draw.Farthest()+1
	add := func(c puzzle.Case) {
		if !seen[c] && (!p.OnlySolvable || p.solve(c).Solved) {
			cases, seen[c] = append(cases, c), true
		}
	}
	add(p.draw.AtDistance(0))
	add(p.draw.ByParity(false))
	for _, text := range strings.Fields(witnesses) {
		add(puzzle.Case{Start: puzzle.BoardOf(text), Goal: p.Goal})
	}
	for len(cases) < n {
		for _, depth := range p.random.Perm(depths) {
			add(p.draw.AtDistance(depth))
		}
		add(p.draw.ByParity(false))
		add(p.draw.ByParity(false))
	}
	return cases[:n]
}
