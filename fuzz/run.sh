#!/bin/bash
# Runs fuzzers one after another. What they learn and find stays in BUILD/fuzz.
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

failed=0
for name in "${names[@]}"; do
    corpus=$built/corpus/$name
    log=$built/$name.log
    mkdir -p "$corpus"
    options=("-max_total_time=$seconds" "-seed=${FUZZ_SEED:-1}" -timeout=25 -malloc_limit_mb=512
        "-artifact_prefix=$built/$name-" "$corpus")
    [[ ! -x $built/seed_$name ]] || "$built/seed_$name" "$corpus"
    [[ ! -d $here/seeds/$name ]] || options+=("$here/seeds/$name")
    [[ ! -f $here/$name.dict ]] || options+=("-dict=$here/$name.dict")
    if "$built/fuzz_$name" "${options[@]}" >"$log" 2>&1; then
        echo "$name: $(tail -n 1 "$log")"
    else
        tail -n 60 "$log" | cut -c 1-300
        echo "$name: FAILED"
        failed=1
    fi
done
exit $failed
