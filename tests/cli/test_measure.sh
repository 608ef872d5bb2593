#!/bin/bash
# measure on a game's folder.
# shellcheck source=tests/support/support.sh
source "$(dirname "$0")/../support/support.sh"

# Fifty screenshots of 6 MB. What follows a PNG's end is not read, so they decode quickly.
mkdir game
convert -size 64x64 xc:red game/shot.png
truncate -s 6M game/shot.png
for i in {2..50}; do
    ln game/shot.png "game/shot$i.png"
done
truncate -s 3G game/data.pak
ln -s gone game/lost.png

for _ in 1 2; do
    expect 0 measure game images=screenshots --out game/review.json
    has game/review.json '#FF0000'
    has err data.pak
    has err 'lost.png: this is a link to a file that is not there'
    lacks err review.json
done
expect 1 measure game missing.png
expect 2 measure
