#!/bin/bash
# rank and watch on real folders. Usage: test_folders.sh HISCORE
# shellcheck source=../support/support.sh
source "$(dirname "$0")/../support/support.sh"

comes() {
    for _ in {1..300}; do
        grep -qF -- "$2" "$1" && return
        sleep 0.1
    done
    has "$1" "$2"
}

game() {
    printf '{"game":"civ4","max_population":1000,"max_land":1000,"turn":%d,"population":%d}' "$@"
}

mkdir -p league/deep empty
for population in {1..60}; do
    game 200 "$population" >"league/$population.json"
done
game 200 60 >league/deep/copy.json
game 200 70 >$'league/odd\e[2J\xff.json'
echo 'not "a" save' >league/junk.bin
ln -s .. league/deep/loop

expect 0 rank league
has out '61 games, ranked by final score.'
has out junk.bin
lacks out $'\e'
[[ ! -s err ]] || fail "progress was drawn without a terminal"

expect 0 rank league --csv
awk -F, '$2 == "unfinished" && $7 { print $15 }' out >scores
[[ $(wc -l <scores) == 61 ]] || fail "not every game has a row"
sort -rnc scores || fail "the rows are not in order"
grep -q '^league/deep/copy.json,.*,league/60.json,' out || fail "the copy is not marked"

expect 1 rank league missing
has err 'missing: there is no such file'
expect 1 rank empty
expect 1 rank league/junk.bin
expect 2 rank league sort=date
expect 2 rank
expect 1 watch missing
expect 2 watch

mkdir auto
game 100 10 >auto/old.json
touch -d yesterday auto/old.json
game 101 20 >auto/newest.json
"$hiscore" watch auto >seen 2>said &
watcher=$!
trap 'kill "$watcher"; rm -rf "$work"' EXIT
comes seen 'score 100, winning now gives'

game 102 30 >whole
head -c 30 whole >auto/next.json
sleep 1.2
tail -c +31 whole >>auto/next.json
comes seen 'score 150 (+50),'

game 104 28 >auto/old.json
comes seen 'score 140 (-10 since turn 102),'
[[ $(grep -c ', turn ' seen) == 3 ]] || fail "a save was reported twice: $(cat seen)"
