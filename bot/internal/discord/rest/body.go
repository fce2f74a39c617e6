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
	"time"
)

// body is JSON, or a form that holds JSON and files.
type body struct {
	contentType string
	data        []byte
	form        *formBuffer // instead of data
	err         error       // why the payload could not be encoded; sending the body returns it
}

// formParts is how many slices a form with one file has besides that file's: two headers, the JSON and the last boundary.
const formParts = 4

func encode[Payload any](payload Payload, files []File) body {
	data, err := json.Marshal(payload)
	if err != nil || len(files) == 0 {
		return body{contentType: "application/json", data: data, err: err}
	}
	form := &formBuffer{parts: make(net.Buffers, 0, len(files[0].Parts)+formParts)}
	writer := multipart.NewWriter(form)
	add := func(disposition, contentType string, parts ...[]byte) {
		_, _ = writer.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // writes to a formBuffer never fail
		form.add(parts...)
	}
	add(`form-data; name="payload_json"`, "application/json", data)
	for i, file := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), file.Name), file.ContentType, file.Parts...)
	}
	return body{contentType: writer.FormDataContentType(), form: form, err: writer.Close()}
}

// formBuffer holds a multipart form as a list of slices. It refers to the files rather than
// copying them, because a copy would be most of what a spin allocates.
type formBuffer struct {
	parts  net.Buffers
	length int64
}

func (p *formBuffer) add(parts ...[]byte) {
	p.parts = append(p.parts, parts...)
	for _, part := range parts {
		p.length += int64(len(part))
	}
}

func (p *formBuffer) Write(data []byte) (int, error) {
	p.add(slices.Clone(data))
	return len(data), nil
}

func (p *formBuffer) reader() io.ReadCloser { return io.NopCloser(new(slices.Clone(p.parts))) }

// attachForm sets a request's body to the form, if there is one. discordgo itself accepts only a single slice as a body.
func (b body) attachForm(r *http.Request) {
	if b.form != nil {
		r.Header.Set("Content-Type", b.contentType)
		r.Body, r.ContentLength = b.form.reader(), b.form.length
		r.GetBody = func() (io.ReadCloser, error) { return b.form.reader(), nil }
	}
}

// slowestUpload is the least speed, in bytes a second, at which a large file is still waited for. It is a quarter of a megabit.
const slowestUpload = 32_000

// uploadTime is how much longer than any other request this body may take.
func (b body) uploadTime() time.Duration {
	if b.form == nil {
		return 0
	}
	return time.Duration(b.form.length/slowestUpload) * time.Second
}
