package balances

import (
	"bytes"
	"errors"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("it is not a text file; unpack an archive, save a spreadsheet as CSV, and save text as UTF-8")

// readText returns the file as UTF-8, with every line ending in "\n". Only one copy of it is ever in memory.
func readText(file io.Reader) ([]byte, error) {
	var text bytes.Buffer
	if file, ok := file.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
			return nil, errTooLarge
		} else if err == nil {
			text.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	switch _, err := text.ReadFrom(io.LimitReader(decoded, MaxBytes+1)); {
	case err != nil:
		return nil, err
	case text.Len() > MaxBytes:
		return nil, errTooLarge
	case bytes.ContainsRune(text.Bytes(), 0):
		return nil, errNotText
	default:
		return normaliseNewlines(text.Bytes()), nil
	}
}

// normaliseNewlines turns "\r\n" and "\r" into "\n", in place.
func normaliseNewlines(text []byte) []byte {
	normalised := text[:0]
	for {
		line, rest, found := bytes.Cut(text, []byte("\r"))
		normalised = append(normalised, line...)
		if !found {
			return normalised
		}
		normalised, text = append(normalised, '\n'), bytes.TrimPrefix(rest, []byte("\n"))
	}
}

// withoutCodeFence drops the code fence of a list copied from a chat. Line numbers stay as they were.
func withoutCodeFence(text []byte) []byte {
	fence := []byte("```")
	if end := bytes.IndexByte(text, '\n'); end >= 0 && bytes.HasPrefix(text, fence) {
		return bytes.TrimSuffix(bytes.TrimRight(text[end:], " \n"), fence)
	}
	return text
}
