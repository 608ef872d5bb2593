#!/bin/bash
# Runs every benchmark, and prints the table of docs/speed.md.
# Usage: bench/run.sh BUILD SHARED
set -euo pipefail
here=$(dirname "$0")
if [[ ! -d $2/saves ]]; then
    echo "The benchmarks time real saves, and there are none in $2/saves." >&2
    exit 1
fi

echo '| Work | Takes | Reference | Takes | Ratio | Goal | |'
echo '|---|--:|---|--:|--:|--:|---|'
for source in "$here"/bench_*.c; do
    "$1/bench/$(basename "$source" .c)" "$2"
done
for script in "$here"/*.sh; do
    [[ $script -ef $0 ]] || bash "$script" "$1/hiscore" "$2"
done
