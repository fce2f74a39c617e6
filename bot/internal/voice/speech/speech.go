// Package speech turns sentences into the packets that a voice channel takes:
// a speech program makes a WAV file, and opusenc encodes it.
package speech

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// A sentence takes about 15 kB, and the longest clip ten times that.
	cachedClips      = 512
	cachedFiles      = 48 // as WAV a sentence takes about 200 kB
	longestClip      = 30 * time.Second
	synthesisTimeout = 10 * time.Second
	packetTime       = 20 * time.Millisecond
)

// ErrMissing means that the speech program or opusenc is not installed.
var ErrMissing = errors.New("a speech program is missing")

// Clip is Opus packets of 20 ms, 48 kHz stereo. It is shared, so read only.
type Clip [][]byte

func (c Clip) Length() time.Duration { return time.Duration(len(c)) * packetTime }

// Synthesizer synthesizes clips, and caches the most recently used. It is safe for concurrent use.
type Synthesizer struct {
	command   Command
	timeout   time.Duration
	semaphore chan struct{} // limits how many clips are synthesized at once
	clips     *lru.Cache[utterance, Clip]
	files     *lru.Cache[utterance, []byte]
}

type utterance struct{ language, text string }

func NewSynthesizer(command Command) *Synthesizer {
	clips, _ := lru.New[utterance, Clip](cachedClips) // it fails only without a size
	files, _ := lru.New[utterance, []byte](cachedFiles)
	return &Synthesizer{command: command, timeout: synthesisTimeout, semaphore: make(chan struct{}, max(2, runtime.GOMAXPROCS(0)/2)), clips: clips, files: files}
}

// Clip returns the audio of a sentence, in a language such as "en".
func (s *Synthesizer) Clip(ctx context.Context, language, sentence string) (Clip, error) {
	return synthesize(ctx, s, s.clips, utterance{language, StripMarkup(sentence)}, func(ctx context.Context, spoken sound) (Clip, error) {
		ogg, err := run(ctx, encoderCommand(spoken.rate), spoken.stereo)
		if err != nil {
			return nil, err
		}
		return splitOgg(ogg)
	})
}

// WAV is Clip as a file that any browser plays. It needs no opusenc. The file is shared, so read only.
func (s *Synthesizer) WAV(ctx context.Context, language, sentence string) ([]byte, error) {
	return synthesize(ctx, s, s.files, utterance{language, StripMarkup(sentence)}, func(_ context.Context, spoken sound) ([]byte, error) {
		return spoken.wav(), nil
	})
}

func synthesize[Audio any](ctx context.Context, s *Synthesizer, cache *lru.Cache[utterance, Audio], said utterance, encode func(context.Context, sound) (Audio, error)) (none Audio, _ error) {
	if audio, cached := cache.Get(said); cached {
		return audio, nil
	}
	select {
	case s.semaphore <- struct{}{}:
		defer func() { <-s.semaphore }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	ctx, cancel := context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("it took more than %s", s.timeout))
	defer cancel()
	wav, err := run(ctx, s.command.forLanguage(said.language), []byte(said.text+"\n"))
	if err != nil {
		return none, err
	}
	spoken, err := parseWAV(wav)
	if err != nil {
		return none, fmt.Errorf("%s: %w", s.command.Program(), err)
	}
	audio, err := encode(ctx, spoken)
	if err == nil {
		cache.Add(said, audio)
	}
	return audio, err
}

// StripMarkup removes everything but words and sentence punctuation. Other characters in a member's
// name could be markup to a speech program: [[phonemes]], SSML or a control code.
func StripMarkup(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) && !strings.ContainsRune(".,:;!?'’-—", r)
	}), " ")
}
