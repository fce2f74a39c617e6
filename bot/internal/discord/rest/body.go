package rest

import (
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/textproto"
	"slices"
)

// body is JSON, or a form that holds JSON and files.
type body struct {
	contentType string
	data        []byte
	form        *pieces // instead of data
}

func encode[Payload any](payload Payload, files []File) (body, error) {
	data, err := json.Marshal(payload)
	if err != nil || len(files) == 0 {
		return body{contentType: "application/json", data: data}, err
	}
	form := new(pieces)
	writer := multipart.NewWriter(form)
	add := func(disposition, contentType string, parts ...[]byte) {
		_, _ = writer.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // pieces never fail
		form.keep(parts...)
	}
	add(`form-data; name="payload_json"`, "application/json", data)
	for i, file := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), file.Name), file.ContentType, file.Parts...)
	}
	return body{contentType: writer.FormDataContentType(), form: form}, writer.Close()
}

// pieces is a form that refers to its files, as a copy would be most of what a spin allocates.
type pieces struct {
	all    net.Buffers
	length int64
}

func (p *pieces) keep(parts ...[]byte) {
	p.all = append(p.all, parts...)
	for _, part := range parts {
		p.length += int64(len(part))
	}
}

func (p *pieces) Write(data []byte) (int, error) {
	p.keep(slices.Clone(data))
	return len(data), nil
}

func (p *pieces) reader() io.ReadCloser { return io.NopCloser(new(slices.Clone(p.all))) }

// attach gives a request the form, since discordgo takes only one slice.
func (b body) attach(r *http.Request) {
	if b.form != nil {
		r.Header.Set("Content-Type", b.contentType)
		r.Body, r.ContentLength = b.form.reader(), b.form.length
		r.GetBody = func() (io.ReadCloser, error) { return b.form.reader(), nil }
	}
}
