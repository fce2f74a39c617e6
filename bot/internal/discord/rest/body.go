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
	add := func(disposition, contentType string, data []byte) {
		_, _ = writer.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // pieces never fail
		form.keep(data)
	}
	add(`form-data; name="payload_json"`, "application/json", data)
	for i, file := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), file.Name), file.ContentType, file.Data)
	}
	return body{contentType: writer.FormDataContentType(), form: form}, writer.Close()
}

// pieces is a form that refers to its files, as a copy of each would double what a picture allocates.
type pieces struct {
	all    net.Buffers
	length int64
}

func (p *pieces) keep(data []byte) { p.all, p.length = append(p.all, data), p.length+int64(len(data)) }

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
