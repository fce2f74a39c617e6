package host

import "time"

// Troubled reports whether err is the database's own trouble. That passes, and the store logs it, so nobody else should.
func Troubled(err error) bool {
	return Refused(err, Unavailable) || Refused(err, Uncertain) || Refused(err, DiskFull)
}

// noteOutage passes an error on, and remembers if it shows that nobody can play.
func (h *Host) noteOutage(err error) error {
	if Refused(err, DiskFull) || Refused(err, Unavailable) {
		h.outage.Store(new(h.now()))
	}
	return err
}

// playableSince is the shard's uptime, begun again by the database's last outage:
// a duellist whose shots could not be saved must not lose on time.
func (s *Shard) playableSince() *time.Time {
	if since, outage := s.uptime.Load(), s.outage.Load(); since != nil && outage != nil && outage.After(*since) {
		s.uptime.CompareAndSwap(since, outage)
	}
	return s.uptime.Load()
}

// unlessDiskIsFull is for notes that a question leaves in passing, which are not worth its answer.
func unlessDiskIsFull(err error) error {
	if Refused(err, DiskFull) {
		return nil
	}
	return err
}
