package rest

import (
	"context"
	"io"
	"net"
	"sync"
)

// copyBufferSize holds the whole body of a spin's reply.
const copyBufferSize = 64 << 10

var copyBuffers = sync.Pool{New: func() any { return new([copyBufferSize]byte) }}

// connection sends the body of a form through one large shared buffer. Package net would allocate a smaller buffer for each
// request. It matters only without TLS, which is when discord.api_url names a proxy on the same network.
type connection struct{ net.Conn }

func dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: connectWithin}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return connection{conn}, nil
}

func (c connection) ReadFrom(body io.Reader) (int64, error) {
	buffer := copyBuffers.Get().(*[copyBufferSize]byte)
	defer copyBuffers.Put(buffer)
	return io.CopyBuffer(struct{ io.Writer }{c.Conn}, body, buffer[:]) // the struct hides the connection's own ReadFrom
}
