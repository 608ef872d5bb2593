/* The promise that a what-if means one thing: `score`, the "after" of `diff`, and `export` scored
 * again give the same numbers, or all three refuse. */
#ifndef TEST_WHAT_IF_H
#define TEST_WHAT_IF_H

#include "support/call.h"

typedef struct test_what_ifs {
    size_t agreed, refused, faults;
} test_what_ifs;

/* Tries every field of the input's game, once cleared and `trials` times with a seeded value, and
 * prints the first faults. `options` may be NULL. */
void test_every_what_if(hs_file input, const char *options, int trials, uint64_t *seed,
                        test_what_ifs *counts);

#endif
