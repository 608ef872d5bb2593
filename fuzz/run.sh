#!/bin/bash
# Runs fuzzers side by side, one to a core. What they learn and find stays in BUILD/fuzz.
# Usage: fuzz/run.sh BUILD SECONDS [NAME...]        FUZZ_SEED=0 picks a new seed each time.
set -euo pipefail
here=$(dirname "$0")
built=$1/fuzz
seconds=$2
shift 2
names=("$@")
if ((${#names[@]} == 0)); then
    mapfile -t names < <(basename --suffix=.c "$here"/fuzz_*.c | sed 's/^fuzz_//')
fi

run_fuzzer() {
    local name=$1 corpus=$built/corpus/$1 log=$built/$1.log
    mkdir -p "$corpus"
    local options=("-max_total_time=$seconds" "-seed=${FUZZ_SEED:-1}" -timeout=25 -malloc_limit_mb=512
        "-artifact_prefix=$built/$name-" "$corpus")
    [[ ! -x $built/seed_$name ]] || "$built/seed_$name" "$corpus" || return
    [[ ! -d $here/seeds/$name ]] || options+=("$here/seeds/$name")
    [[ ! -f $here/$name.dict ]] || options+=("-dict=$here/$name.dict")
    if ! "$built/fuzz_$name" "${options[@]}" >"$log" 2>&1; then
        tail -n 60 "$log" | cut -c 1-300
        echo "$name: FAILED"
        return 1
    fi
    echo "$name: $(tail -n 1 "$log")"
}

export -f run_fuzzer
export here built seconds
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$(nproc)" bash -c 'run_fuzzer "$1"' -
