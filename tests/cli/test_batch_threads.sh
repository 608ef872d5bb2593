#!/bin/bash
# shellcheck source=tests/support/support.sh
source "$(dirname "$0")/../support/support.sh"

# More lines than one round holds, each with a score that gives away its place.
seq 5000 | jq -c '{game: "civ4", turn: 1, population: ., max_population: 5000, land: 0,
    max_land: 100, tech: 0, wonders: 0}' >many.jsonl
expect 0 batch many.jsonl
jq '.entries[0].values.score' out | cmp - <(seq 5000)
