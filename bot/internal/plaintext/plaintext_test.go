package plaintext

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryUnicodeEncodingAndLineEndGivesTheSameText(t *testing.T) {
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		raw, _ := saved.NewEncoder().String("one\r\nдва\rthree\n")
		if got, err := Read(strings.NewReader(raw), int64(len(raw))); err != nil || string(got) != "one\nдва\nthree\n" {
			t.Errorf("%v: %q, %v", saved, got, err)
		}
	}
}

func TestAnArchiveIsNotText(t *testing.T) {
	if _, err := Read(strings.NewReader("PK\x03\x04\x14\x00"), 100); !errors.Is(err, ErrBinary) {
		t.Error(err)
	}
}

func TestALargeFileIsRefusedUnread(t *testing.T) {
	if _, err := Read(strings.NewReader("12345"), 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a stream: %v", err)
	}
	// Open only for writing, so any attempt to read it would fail in another way.
	file, err := os.OpenFile(filepath.Join(t.TempDir(), "large"), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(5); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file, 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a file: %v", err)
	}
}
