#!/bin/bash
# shellcheck source=tests/support/support.sh
source "$(dirname "$0")/../support/support.sh"
cp "$examples/guess.json" input.svg
ln -s input.svg link.svg

expect 0 score input.svg --svg badge.svg
has badge.svg "</svg>"
cp badge.svg before

expect 2 score input.svg --svg link.svg
has err "this is an input"
cmp input.svg "$examples/guess.json"
echo precious >game.SAV
expect 2 score input.svg --svg game.SAV
has game.SAV precious

expect 1 score input.svg --svg missing/badge.svg
has err "missing/badge.svg: cannot write"

# A full disk leaves the old picture whole, and nothing beside it.
if (ulimit -f 0 && "$hiscore" score input.svg heart_rate=71 --svg badge.svg 2>&1) | cat >err; then
    fail "a picture that could not be written was not reported"
fi
has err "badge.svg: cannot write"
cmp badge.svg before
[[ $(echo badge.svg*) == badge.svg ]] || fail "a part was left behind"

if "$hiscore" score input.svg >/dev/full 2>err; then
    fail "a full disk was not reported"
fi
has err "cannot write the result"

# A closed pipe ends an endless batch.
set +o pipefail
yes "$(jq -c . input.svg)" | "$hiscore" batch 2>err | head -n 1 >out
[[ ${PIPESTATUS[1]} == 1 ]] || fail "a closed pipe was not reported"
has err "cannot write the result"
