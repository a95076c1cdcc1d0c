package stress

import (
	"math/rand"
	"strings"

	"eight/internal/gen"
	"eight/internal/judge"
	"eight/internal/puzzle"
)

// A batch is the cases of one run of the solver.
type batch []puzzle.Case

const (
	casesInSmallRun = 20
	unstatedLimit   = 1000 // A run of -all has this many cases where the judge states no limit.
)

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

// No shortest path is this long, so unsolvable cases are sorted last.
const unsolvableDepth = 32

// depth is the length of a case's shortest path.
func (p planner) depth(c puzzle.Case) int {
	if a := p.solve(c); a.Solved {
		return len(a.Moves)
	}
	return unsolvableDepth
}

// easyFirst sorts cases by depth, and otherwise keeps their order.
func (p planner) easyFirst(cases batch) (sorted batch) {
	var byDepth [unsolvableDepth + 1]batch
	for _, c := range cases {
		depth := p.depth(c)
		byDepth[depth] = append(byDepth[depth], c)
	}
	for _, level := range byDepth {
		sorted = append(sorted, level...)
	}
	return sorted
}

// allRuns holds every board that the judge can have, in runs as large as it allows.
func (p planner) allRuns() []batch {
	var cases batch
	for place := 0; place < puzzle.BoardCount; place++ {
		if c := (puzzle.Case{Start: gen.Unrank(place), Goal: p.Goal}); p.canOccur(c) {
			cases = append(cases, c)
		}
	}
	size := p.Limit
	if !p.Many {
		size = 1
	} else if size == 0 {
		size = unstatedLimit
	}
	return chunks(p.easyFirst(cases), size)
}

func (p planner) canOccur(c puzzle.Case) bool { return !p.OnlySolvable || p.solve(c).Solved }

// sampleRuns gives n cases a run each, easy ones first. Then come several at once,
// and then as many as the judge allows.
func (p planner) sampleRuns(n int) []batch {
	runs := chunks(p.easyFirst(p.sample(n)), 1)
	if !p.Many {
		return runs
	}
	small := p.sample(casesInSmallRun)
	if 0 < p.Limit && p.Limit < len(small) {
		small = small[:p.Limit]
	}
	p.random.Shuffle(len(small), func(i, j int) { small[i], small[j] = small[j], small[i] })
	if runs = append(runs, small); p.Limit > 0 {
		runs = append(runs, p.runAtLimit())
	}
	return runs
}

// runAtLimit draws cases evenly, but takes every fourth from the four greatest depths.
func (p planner) runAtLimit() (cases batch) {
	for len(cases) < p.Limit {
		c := p.draw.Mixed()
		if len(cases)%4 == 0 {
			c = p.draw.AtDistance(p.draw.Farthest() - p.random.Intn(4))
		}
		if p.canOccur(c) {
			cases = append(cases, c)
		}
	}
	return cases
}

// sample picks n different cases. The solved board, an unsolvable one and the
// witnesses come first, so that a small n has them too. Then each round adds a
// case of every depth.
func (p planner) sample(n int) (cases batch) {
	seen, depths := map[puzzle.Case]bool{}, p.draw.Farthest()+1
	add := func(c puzzle.Case) {
		if !seen[c] && p.canOccur(c) {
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
