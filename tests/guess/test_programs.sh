#!/bin/bash
# Measures files written by abcmidi, ImageMagick and assimp.
set -euo pipefail
hiscore=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p game/{music,screenshots,textures,models}

# expect FILTER VALUE ARGUMENT...
expect() {
    local got
    got=$("$hiscore" measure "${@:3}" 2>notes | jq -c "$1") || cat notes >&2
    if [ "$got" != "$2" ]; then
        echo "measure ${*:3}: $1 is $got, not $2" >&2
        exit 1
    fi
}

# C is 49. The first voice adds up to 49+51+53 + 54+56 + 58+60+61 + 49 and the second to 5 * 37.
cat >tune.abc <<'END'
X:1
M:4/4
L:1/4
K:C
V:1
C D E z | F z/4 G3/4- G2 | [M:3/4] A B c | z2 C | z3 |]
V:2
C,4 | C,4 | [M:3/4] C,3 | C,3 | C,3 |]
END
abc2midi tune.abc -o game/music/tune.mid >/dev/null
expect '[.note_sum, .bars, .rests]' '[676,5,3]' game/music

convert -size 40x30 xc:'#204060' -fill '#F0E0D0' +antialias -draw 'rectangle 0,0 19,9' \
    -fill '#10A020' -draw 'rectangle 0,20 9,29' PNG24:game/screenshots/town.png
for kind in PNG8 PNG24 PNG32 PNG48; do
    for interlace in none PNG; do
        convert game/screenshots/town.png -interlace $interlace $kind:shot.png
        expect .palette '["#204060","#F0E0D0","#10A020"]' shot.png
    done
done
for kind in BMP2:shot.bmp BMP3:shot.bmp BMP:shot.bmp TGA:shot.tga; do
    for type in TrueColor TrueColorAlpha Palette; do
        [ "$kind $type" != "BMP2:shot.bmp Palette" ] || continue
        convert game/screenshots/town.png -type $type -compress None $kind
        expect .palette '["#204060","#F0E0D0","#10A020"]' "${kind#*:}"
    done
done
convert game/screenshots/town.png -compress RLE runs.tga
expect .palette '["#204060","#F0E0D0","#10A020"]' runs.tga
for image in shot.bmp shot.tga runs.tga; do
    head -c "$(($(wc -c <$image) / 2))" $image >"cut-$image"
    "$hiscore" measure "cut-$image" 2>notes && exit 1
    grep -q 'is cut short' notes
done
convert -size 48x20 gradient: wall.dds
expect .texture_size 48 wall.dds
convert game/screenshots/town.png -transparent '#204060' PNG8:shot.png
expect .palette '["#F0E0D0","#10A020"]' shot.png
for interlace in none JPEG; do
    convert -size 40x30 xc:'#808080' -type TrueColor -interlace $interlace shot.jpg
    expect .palette '["#808080"]' shot.jpg
done

convert -size 96x128 gradient: game/textures/door.png
convert -size 128x20 gradient: -interlace JPEG game/textures/rail.jpg
convert -size 64x64 gradient: game/textures/grass.png
expect .texture_size 128 game/textures

# A pyramid: four triangles on a square.
printf 'v %s\n' '0 0 0' '1 0 0' '1 1 0' '0 1 0' '0.5 0.5 1' >pyramid.obj
printf 'f %s\n' '4 3 2 1' '1 2 5' '2 3 5' '3 4 5' '4 1 5' >>pyramid.obj
for model in pyramid.obj:obj pyramid.gltf:gltf2 pyramid.glb:glb2; do
    assimp export pyramid.obj "game/models/${model%:*}" "-f${model#*:}" >/dev/null
    expect .polygons 6 "game/models/${model%:*}"
done

printf '%s\n' fps,frametime 59.8,16.7 60.1,16.6 31,32.2 >game/frames.csv
expect '[.framerate, .polygons, .texture_size, .bars, .palette[0]]' '[60,6,128,5,"#204060"]' game
grep -q 'Left to type in: sensitivity, glitches, heart_rate, blood_pressure, focus, smile_width' notes
