package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
)

func writeJSON[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(encode(body), '\n'))
}

func encode[Value any](value Value) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // this package's types hold only numbers, strings and times
	}
	return data
}

// allowAnyOrigin lets a streamer's own page read an answer. The key is the only credential.
func allowAnyOrigin(w http.ResponseWriter) { w.Header().Set("Access-Control-Allow-Origin", "*") }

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

// requestError is an error that the visitor is told about.
type requestError struct {
	status  int
	message string
}

func (e *requestError) Error() string { return e.message }

func badRequest(message string) error {
	return &requestError{status: http.StatusBadRequest, message: message}
}

func (s *Site) serveNotFound(w http.ResponseWriter, r *http.Request) {
	words := s.visitorsWords(r)
	s.fail(w, r, words, &requestError{status: http.StatusNotFound, message: words.Say("web.problem.address")})
}

// visitorsWords is for an address that names no server, and so no server's language.
func (s *Site) visitorsWords(r *http.Request) *text.Printer {
	return s.catalogue.Preferred(r.Header.Get("Accept-Language"))
}

// fail answers a person with a page and a program with JSON.
func (s *Site) fail(w http.ResponseWriter, r *http.Request, words *text.Printer, err error) {
	problem := s.explain(r, words, err)
	if strings.Contains(r.Header.Get("Accept"), "text/html") {
		s.writePage(w, r, problem.status, noticePage, pageData{Title: words.Say("web.problem.title"), Note: problem.message, words: words})
		return
	}
	writeJSON(w, problem.status, struct {
		Error string `json:"error"`
	}{problem.message})
}

func (s *Site) explain(r *http.Request, words *text.Printer, err error) *requestError {
	if problem, ok := errors.AsType[*requestError](err); ok {
		return problem
	}
	switch {
	case host.Refused(err, host.PageOff):
		return &requestError{status: http.StatusNotFound, message: words.Say("web.problem.key")}
	case host.Refused(err, host.UnknownGame), host.Refused(err, host.Damaged):
		return &requestError{status: http.StatusNotFound, message: words.Say("web.problem.game")}
	case host.IsOutage(err):
		return &requestError{status: http.StatusServiceUnavailable, message: words.Say("web.problem.fault")}
	case r.Context().Err() == nil:
		// The route's pattern is logged instead of the path, because the path holds the key.
		s.log.Error("cannot answer a web request", "route", r.Pattern, "error", err)
	}
	return &requestError{status: http.StatusInternalServerError, message: words.Say("web.problem.fault")}
}
