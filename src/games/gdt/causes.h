/* Why a review fell short of 10, cause by cause. */
#ifndef GDT_CAUSES_H
#define GDT_CAUSES_H

#include "games/gdt/career.h"

enum { GDT_MOST_CAUSES = 32 };

typedef struct gdt_cause {
    const char *words;
    const char *remedy; /* "Sound at 40" */
    double cost;        /* what the remedy adds to the score that is shown; above zero */
    hs_texts apply;     /* the remedy, as fields to type; empty if it cannot be typed */
    const char *rule;
} gdt_cause;

typedef struct gdt_causes {
    gdt_cause items[GDT_MOST_CAUSES]; /* the dearest first */
    size_t count;
} gdt_causes;

void gdt_find_causes(hs_arena *arena, const gdt_scenario *scenario, const gdt_review *review,
                     gdt_causes *causes);

#endif
