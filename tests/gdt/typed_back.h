/* Holds a review's listed causes to their word, for made-up games and real ones. */
#ifndef GDT_TYPED_BACK_H
#define GDT_TYPED_BACK_H

#include "support/call.h"

typedef struct cause_count {
    int reviews, typed_back, faults;
} cause_count;

/* Scores one game, types each cause's remedy back, and prints every promise that is broken. */
void type_causes_back(test_call call, cause_count *count);

#endif
