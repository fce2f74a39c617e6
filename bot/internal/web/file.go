package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"time"
)

// file is a picture or an asset, with a version that changes when it does.
type file struct {
	contentType string
	data        []byte
	version     string
}

func newFile(contentType string, data []byte) file {
	sum := sha256.Sum256(data)
	return file{contentType: contentType, data: data, version: hex.EncodeToString(sum[:8])}
}

// serve lets a browser keep the file, but makes it ask before each use.
func (f file) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("ETag", `"`+f.version+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.data))
}
