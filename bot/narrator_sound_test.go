package bot

import (
	"bytes"
	"encoding/binary"
	"math"
	"os/exec"
	"slices"
	"strings"
)

// Nothing here shares code with the bot: lines come straight from espeak-ng, and opusdec decodes.

const packetSamples = 441 // 20 ms at espeak-ng's 22,050 Hz

func (e *ear) pipe(input []byte, command string) []int16 {
	e.t.Helper()
	words := strings.Fields(command)
	program := exec.CommandContext(e.t.Context(), words[0], words[1:]...)
	program.Stdin, program.Stderr = bytes.NewReader(input), e.t.Output()
	output, err := program.Output()
	e.check(err)
	samples := make([]int16, len(output)/2)
	_, err = binary.Decode(output, binary.LittleEndian, samples)
	e.check(err)
	return samples
}

func (e *ear) spoken(line string) []int16 {
	const header = 44 / 2
	return e.pipe([]byte(line+"\n"), fastTalker+" -v en --stdout")[header:]
}

// decode returns the left channel.
func (e *ear) decode(packets [][]byte) (left []int16) {
	for pair := range slices.Chunk(e.pipe(oggOf(packets), "opusdec --quiet --no-dither --rate 22050 - -"), 2) {
		left = append(left, pair[0])
	}
	return left
}

// oggOf puts each packet on a page of its own, after the two headers of RFC 7845.
func oggOf(packets [][]byte) (ogg []byte) {
	head := "OpusHead\x01\x02\x38\x01\x80\xbb\x00\x00\x00\x00\x00" // stereo, 312 samples to skip
	tags := "OpusTags\x00\x00\x00\x00\x00\x00\x00\x00"
	packets = slices.Concat([][]byte{[]byte(head), []byte(tags)}, packets)
	for i, packet := range packets {
		page := append([]byte("OggS\x00"), map[int]byte{0: 2, len(packets) - 1: 4}[i])
		page = binary.LittleEndian.AppendUint64(page, uint64(960*max(0, i-1)))
		page = binary.LittleEndian.AppendUint32(append(page, 1, 0, 0, 0), uint32(i))
		sizes := append(bytes.Repeat([]byte{255}, len(packet)/255), byte(len(packet)%255))
		page = slices.Concat(page, []byte{0, 0, 0, 0, byte(len(sizes))}, sizes, packet)
		binary.LittleEndian.PutUint32(page[22:], oggChecksum(page))
		ogg = append(ogg, page...)
	}
	return ogg
}

func oggChecksum(page []byte) (sum uint32) {
	for _, b := range page {
		sum ^= uint32(b) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*0x04c11db7
		}
	}
	return sum
}

// findSound looks for a line at the start of each packet, and returns what follows it.
func findSound(sound, line []int16) (rest []int16, found bool) {
	for ; len(sound) >= len(line); sound = sound[min(packetSamples, len(sound)):] {
		if soundsLike(sound, line) {
			return sound[len(line)/packetSamples*packetSamples:], true
		}
	}
	return nil, false
}

// soundsLike wants the waveforms to correlate in every tenth of a second that is not near silence.
func soundsLike(sound, line []int16) bool {
	const window, audible, alike = 5 * packetSamples, 500, 0.7
	for part := range slices.Chunk(line, window) {
		var both, heard, said float64
		for i, sample := range part {
			x, y := float64(sound[i]), float64(sample)
			both, heard, said = both+x*y, heard+x*x, said+y*y
		}
		if said > window*audible*audible && both <= alike*math.Sqrt(heard*said) {
			return false
		}
		sound = sound[len(part):]
	}
	return true
}
