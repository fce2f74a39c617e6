#!/bin/sh
# Rebuilds noto/*.png and drawn/*.png. It needs the Debian packages
# fonts-noto-color-emoji, pango1.0-tools, librsvg2-bin, imagemagick and pngquant.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Few colours make small files, and long runs for the encoders.
shrink() { pngquant --nofs --strip --speed 1 48 - >"$1"; }

# At 109 pixels the font's own bitmaps come out unscaled.
for pair in cherry:🍒 watermelon:🍉 lemon:🍋 heart:❤️ clover:🍀 orange:🍊 bell:🔔 coin:🪙 \
	grapes:🍇 apple:🍎 diamond:💎 trophy:🏆 skull:💀 blast:💥 handshake:🤝; do
	pango-view -q --font 'Noto Color Emoji 109px' --background transparent --margin 0 \
		--text "${pair#*:}" --output "$scratch/emoji.png"
	convert "$scratch/emoji.png" -trim +repage -background none -gravity center -extent 128x128 png32:- |
		shrink "noto/${pair%:*}.png"
done

for source in svg/*.svg; do
	rsvg-convert --width 128 --height 128 "$source" | shrink "drawn/$(basename "$source" .svg).png"
done
