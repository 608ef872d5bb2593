# shellcheck shell=bash
# For tests of the command, whose path is $1. They run in an empty folder of their own.
set -euo pipefail
hiscore=$(realpath "$1")
# shellcheck disable=SC2034 # for the tests
examples=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../examples")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# expect STATUS ARGUMENT...: runs the command, into the files `out` and `err`.
expect() {
    local status=0
    "$hiscore" "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "exit status $status, not $1: $(cat err)"
}

# has FILE WORDS
has() {
    grep -qF -- "$2" "$1" || fail "\"$2\" is not in $1: $(head -c 2000 "$1")"
}

lacks() {
    ! grep -qF -- "$2" "$1" || fail "\"$2\" is in $1"
}
