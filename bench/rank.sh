#!/bin/bash
# rank on 2,000 saves with one core and with two, and on ten times as many. The folder holds the real
# saves over and over, as links, so they are read from the page cache. The 2,000 are timed best of three.
# Then timeline against rank, on 500 autosaves of one game.
# Usage: bench/rank.sh HISCORE SHARED
set -euo pipefail
export LC_ALL=C
hiscore=$1
shared=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

saves=("$shared"/saves/civ3/*.[Ss][Aa][Vv] "$shared"/saves/civ4/*.CivBeyondSwordSave)
mkdir "$work/usual" "$work/large"
for ((i = 0; i < 2000; i++)); do
    save=${saves[i % ${#saves[@]}]}
    ln -s "$save" "$work/usual/$i-${save##*/}"
done
for copy in {1..10}; do
    cp -a "$work/usual" "$work/large/$copy"
done

autosaves=("$shared"/saves/civ3/auto_{1876,2077,2102,2104}AD.SAV)
mkdir "$work/autosaves" "$work/more-autosaves"
for ((i = 0; i < 500; i++)); do
    ln -s "${autosaves[i % ${#autosaves[@]}]}" "$work/autosaves/$i.SAV"
done
for copy in {1..10}; do
    cp -a "$work/autosaves" "$work/more-autosaves/$copy"
done

# Prints seconds, peak kilobytes, and CPU seconds as user and system.
measure() {
    local cores=$1 folder=$2 runs=$3 command=${4:-rank}
    for ((run = 0; run < runs; run++)); do
        command time -f '%e %M %U %S' taskset -c "$cores" "$hiscore" "$command" "$work/$folder" 2>&1 >/dev/null
    done | sort -n | sed -n 1p
}

report() {
    awk -v work="$1" -v got="$2" -v reference="$3" -v base="$4" -v unit="$5" -v goal="$6" '
    function sum(text, parts) { split(text, parts, " "); return parts[1] + parts[2] }
    BEGIN {
        got = sum(got); base = sum(base); ratio = got / base
        printf "| %s | %.3g %s | %s | %.3g %s | %.3g | %g | %s |\n", work, got, unit, reference, base,
            unit, ratio, goal, ratio <= goal ? "met" : "MISSED"
    }'
}

read -r one _ < <(measure 0 usual 3)
read -r two memory cpu < <(measure 0,1 usual 3)
read -r _ large_memory large_cpu < <(measure 0,1 large 1)
report 'rank, 2,000 saves, two cores' "$two" 'one core' "$one" s 0.588
report 'rank, 2,000 saves, peak memory' $((memory / 1000)) 'the limit' 100 MB 1
report 'rank, 20,000 saves, CPU time' "$large_cpu" '2,000 saves' "$cpu" s 11
report 'rank, 20,000 saves, peak memory' $((large_memory / 1000)) '2,000 saves' $((memory / 1000)) MB 10

read -r ranking ranking_memory _ < <(measure 0,1 autosaves 3)
read -r story memory cpu < <(measure 0,1 autosaves 3 timeline)
read -r _ _ large_cpu < <(measure 0,1 more-autosaves 1 timeline)
report 'timeline, 500 autosaves' "$story" 'rank on them' "$ranking" s 2
report 'timeline, 500 autosaves, peak memory' "${memory}e-3" 'rank on them' "${ranking_memory}e-3" MB 2
report 'timeline, 5,000 autosaves, CPU time' "$large_cpu" '500 autosaves' "$cpu" s 11
