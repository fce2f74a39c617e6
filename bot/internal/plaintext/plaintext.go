// Package plaintext reads a text file in whichever Unicode encoding an editor saved it.
package plaintext

import (
	"bytes"
	"errors"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	ErrTooLarge = errors.New("the file is too large")
	ErrBinary   = errors.New("the file is not text")
)

// Read gives UTF-8 with no byte-order mark, and with every line ending in "\n".
// A letter in an older encoding becomes U+FFFD.
func Read(file io.Reader, maxBytes int64) ([]byte, error) {
	if knownSize(file) > maxBytes {
		return nil, ErrTooLarge
	}
	raw, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if int64(len(raw)) > maxBytes {
		return nil, ErrTooLarge
	}
	text, _, err := transform.Bytes(decoderFor(raw), raw)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, ErrBinary
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, nil
}

// knownSize is 0 for a pipe, which must be read to be measured.
func knownSize(file io.Reader) int64 {
	if file, ok := file.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// decoderFor knows UTF-16 by its byte-order mark, or else by the zero half of its first letter.
func decoderFor(raw []byte) transform.Transformer {
	encoding := unicode.UTF8
	switch bytes.IndexByte(raw, 0) {
	case 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return unicode.BOMOverride(encoding.NewDecoder())
}
