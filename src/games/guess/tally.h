/* Exact counts of 24-bit values: colours, texture edges and frame rates. */
#ifndef GUESS_TALLY_H
#define GUESS_TALLY_H

#include "base/arena.h"

/* Start from {0}. Running out of memory is remembered in `memory.failed`. */
typedef struct guess_tally {
    uint64_t **pages;
    uint64_t total;
    size_t distinct;
    hs_arena memory;
} guess_tally;

void guess_tally_add(guess_tally *tally, uint32_t value);
uint64_t guess_tally_count(const guess_tally *tally, uint32_t value);

/* Fills `values` with the `wanted` most common, in order, ties to the lower value. `wanted` is
 * from 1 to `distinct`. False if memory ran out. */
bool guess_tally_top(guess_tally *tally, uint32_t *values, size_t wanted);

void guess_tally_free(guess_tally *tally);

#endif
