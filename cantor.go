package main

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

const boardCount = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2

// rank reads the cells from last to first, and keeps nine counters in one number.
// Hex digit t, from the right, counts the tiles read so far that are smaller than
// t. So reading tile t adds 1 to every digit to the left of digit t.
func (b board) rank() rank {
	var counters uint64
	count := func(c cell) rank {
		shift := 4 * b.at(c)
		counters += 0x111111110 << shift
		return rank(counters >> shift & 0xf)
	}
	return count(8) + count(7) + count(6)*2 + count(5)*6 + count(4)*24 +
		count(3)*120 + count(2)*720 + count(1)*5040 + count(0)*40320
}

// unrank is the inverse of rank. Dividing by each factorial in turn gives back
// the counts, and a count of k picks the unused tile that has k smaller ones.
func unrank(r rank) (b board) {
	unused := []tile{blank, 1, 2, 3, 4, 5, 6, 7, 8}
	factorial := rank(boardCount)
	for c := cell(0); c < cellCount; c++ {
		factorial /= rank(len(unused))
		count := r / factorial
		r %= factorial
		b = b.with(c, unused[count])
		unused = append(unused[:count], unused[count+1:]...)
	}
	return b
}
