#!/bin/bash
# Bash completion reads the command's help and rules, so a change to their layout can break it.
# Usage: test_completion.sh COMMAND [COMPLETION-FILE]
set -u
hiscore=$1
root=$(dirname "$0")/../..
# shellcheck source=../../packaging/completion.bash
source "${2:-$root/packaging/completion.bash}"
status=0

# offers EXPECTED WORD...: completing the last word gives exactly EXPECTED.
offers() {
    local expected=$1
    shift
    COMP_WORDS=(hiscore "$@")
    COMP_CWORD=$#
    _hiscore "$hiscore"
    if [[ ${COMPREPLY[*]} != "$expected" ]]; then
        echo "hiscore $*: offered \"${COMPREPLY[*]}\", not \"$expected\"" >&2
        status=1
    fi
}

offers forecast fore
offers victory vic
offers timeline time
offers --full score --fu
offers --spoilers score --sp
offers handicap= rank hand
offers class rank group = cl
offers date rank by = d
offers guess rules gue
offers framerate= score guess frame
offers framerate= score "$root/examples/guess.json" frame
offers 'one first-non-black' score guess black_divisor =
offers first-non-black score guess black_divisor = f
offers '' score guess bars =
offers '' score guess --svg frame
offers palette rules guess field = pal
offers image_words rules guess table = ima
offers "$root/examples/guess.json" score "$root/examples/guess.js"
exit "$status"
