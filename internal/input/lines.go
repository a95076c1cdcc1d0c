package input

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
)

const (
	BufferSize = 64 << 10
	maxLine    = 16 << 20

	droppedBytes  = "\x00\x1a\xfe\xff" // These are NUL, Ctrl-Z and UTF-16's byte-order mark.
	ByteOrderMark = "\ufeff"
)

// Lines turns a file of boards or answers into numbered lines, which may end in
// LF, CRLF or CR. It drops NUL, Ctrl-Z and byte-order marks, so ASCII that was
// saved as UTF-16 reads as ASCII.
type Lines struct {
	Number int

	scanner *bufio.Scanner // It gives many lines at a time, which is quicker than one.
	block   []byte         // These lines are yet to be given.
	seen    int            // The coming block has no line end in this many bytes.
	afterCR bool
}

func NewLines(in io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(in)}
	l.scanner.Buffer(make([]byte, BufferSize), maxLine+len("\r\n"))
	l.scanner.Split(l.wholeLines)
	return l
}

// Next returns a line that is good until the next call, or io.EOF.
func (l *Lines) Next() (line []byte, err error) {
	for len(l.block) == 0 {
		if !l.scanner.Scan() {
			return nil, l.whyEnded()
		}
		l.block = l.cleaned(l.scanner.Bytes())
	}
	if end := bytes.IndexByte(l.block, '\n'); end >= 0 {
		line, l.block = l.block[:end], l.block[end+1:]
	} else {
		line, l.block = l.block, nil
	}
	l.Number++
	if len(line) >= len(ByteOrderMark) && string(line[:len(ByteOrderMark)]) == ByteOrderMark {
		line = line[len(ByteOrderMark):] // This is quicker than TrimPrefix.
	}
	return line, nil
}

func (l *Lines) whyEnded() error {
	switch err := l.scanner.Err(); err {
	case nil:
		return io.EOF
	case bufio.ErrTooLong:
		return fmt.Errorf("line %d: longer than the limit of %d MiB", l.Number+1, maxLine>>20)
	default:
		return err
	}
}

// wholeLines splits after the last line end. It goes on where it left off, so a long
// line that arrives in small pieces is still looked at only once.
func (l *Lines) wholeLines(data []byte, atEOF bool) (advance int, block []byte, err error) {
	if last := bytes.LastIndexAny(data[l.seen:], "\r\n"); last >= 0 {
		block = data[:l.seen+last+1]
	} else if atEOF && len(data) > 0 && l.scanner.Err() == nil {
		block = data // The last line may lack its line end.
	}
	l.seen = len(data) - len(block)
	return len(block), block, nil
}

// cleaned drops the unwanted bytes in place, and makes every line end an LF.
func (l *Lines) cleaned(block []byte) []byte {
	if !l.afterCR && isClean(block) {
		return block
	}
	kept := block[:0]
	for _, char := range block {
		switch {
		case (char < ' ' || char > '~') && strings.IndexByte(droppedBytes, char) >= 0:
			continue
		case char == '\r':
			kept = append(kept, '\n')
		case char != '\n' || !l.afterCR:
			kept = append(kept, char)
		}
		l.afterCR = char == '\r'
	}
	return kept
}

// isClean is many times quicker than a loop over the block, because IndexByte is.
func isClean(block []byte) bool {
	for _, unwanted := range []byte(droppedBytes + "\r") {
		if bytes.IndexByte(block, unwanted) >= 0 {
			return false
		}
	}
	return true
}
