/* Exact counts of 24-bit values: colours, texture edges and frame rates. */
#ifndef GUESS_HISTOGRAM_H
#define GUESS_HISTOGRAM_H

#include "base/arena.h"

/* Start from {0}. Running out of memory is remembered in `memory.failed`. */
typedef struct guess_histogram {
    uint64_t **pages;
    uint64_t total;
    size_t distinct;
    hs_arena memory;
} guess_histogram;

void guess_histogram_add(guess_histogram *histogram, uint32_t value);
uint64_t guess_histogram_count(const guess_histogram *histogram, uint32_t value);

/* Fills `values` with the `wanted` most common, in order, ties to the lower value. `wanted` is
 * from 1 to `distinct`. False if memory ran out. */
bool guess_most_common(guess_histogram *histogram, uint32_t *values, size_t wanted);

void guess_histogram_free(guess_histogram *histogram);

#endif
