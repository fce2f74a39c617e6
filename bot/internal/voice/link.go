package voice

import "bytes"

// link is the way out for audio while a socket works.
type link struct {
	socket *socket
	media  *media
}

func (c *Conn) setLink(l *link) {
	c.link.Store(l)
	c.showState()
}

func (c *Conn) showState() {
	switch {
	case c.link.Load() == nil:
		c.status.setState(Offline)
	case c.dave.Ready():
		c.status.setState(Audible)
	default:
		c.status.setState(AwaitingGroup)
	}
}

// outlet is the player's end of a connection.
type outlet struct {
	*Conn
	announced *link // where the server has been told that an utterance is under way
}

func (o *outlet) send(opus []byte) bool {
	l := o.link.Load()
	if l == nil {
		return false
	}
	if !bytes.Equal(opus, silence) { // which listeners accept unwrapped
		var ok bool
		if opus, ok = o.dave.Seal(opus); !ok {
			return false
		}
		if o.announced != l {
			l.socket.send(speaking{Flags: microphone, SSRC: l.media.ssrc})
			o.announced = l
		}
	}
	if err := l.media.send(opus); err != nil {
		o.end(because(SessionExpired, err))
	}
	return true
}

func (o *outlet) hush() {
	if l := o.link.Load(); l != nil {
		l.socket.send(speaking{SSRC: l.media.ssrc})
	}
	o.announced = nil
}
