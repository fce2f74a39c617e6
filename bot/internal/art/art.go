// Package art turns views into pictures. They hold no words but members' names,
// so they suit any language, and no mark differs from another by colour alone.
//
// Every function is safe for concurrent use. What a game's pictures have in
// common is prepared by the first of them, or by Warm.
package art

import (
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
)

// Picture is a file to attach or serve.
type Picture struct {
	Name        string // as in "spin.gif"
	ContentType string
	Data        []byte
}

// Warm does the preparation that would otherwise delay each game's first picture.
func Warm() {
	reelParts()
	paytable()
	caveKit()
	seaKit()
	duelKit()
}

func still(name string, c paint.Canvas) Picture {
	return Picture{Name: name + ".png", ContentType: "image/png", Data: encode.PNG(c.Paletted)}
}
