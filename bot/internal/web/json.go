package web

import (
	"encoding/json"
	"net/http"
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
