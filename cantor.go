package main

import "eight/internal/puzzle"

// A board's Cantor rank is its place in the sorted list of all boards, with the
// blank as 0. For each cell, count the smaller tiles that come later. Any of
// them in that cell would make an earlier board, and the n cells after it could
// then be filled in n! ways. So the rank is the sum of count times n!:
//
//	board           1   0   3   4   2   6   7   5   8
//	smaller later   1   0   1   1   0   1   1   0   0
//	times           8!  7!  6!  5!  4!  3!  2!  1!  0!
//	rank            40320 + 720 + 120 + 6 + 2 = 41168
type rank uint32

// rankOf reads the cells from last to first, and keeps nine counters in one number.
// Hex digit t, from the right, counts the tiles read so far that are smaller than
// t. So reading tile t adds 1 to every digit to the left of digit t.
func rankOf(b puzzle.Board) rank {
	var counters uint64
	count := func(c puzzle.Cell) rank {
		shift := 4 * b.At(c)
		counters += 0x111111110 << shift
		return rank(counters >> shift & 0xf)
	}
	return count(8) + count(7) + count(6)*2 + count(5)*6 + count(4)*24 +
		count(3)*120 + count(2)*720 + count(1)*5040 + count(0)*40320
}
