/* Single changes to a finished design. */
#ifndef GDT_PLAN_CHANGES_H
#define GDT_PLAN_CHANGES_H

#include "games/gdt/plan/expected.h"

enum { GDT_MOST_CHANGES = 32 };

typedef struct gdt_change {
    const char *words; /* "fix 12 bugs" */
    gdt_design design;
    gdt_expectation expected;
    double profit, fans_gained;
    bool estimated; /* it changes the points, by the model */
} gdt_change;

typedef struct gdt_changes {
    gdt_change unchanged;
    gdt_change items[GDT_MOST_CHANGES]; /* the best for the aim first */
    size_t count;
} gdt_changes;

/* The best change of each kind, if it gains anything, to a design of the reviewed game. A game in
 * development is offered only those that can still be made. */
void gdt_find_changes(hs_arena *arena, const gdt_scenario *scenario, const gdt_review *review,
                      const gdt_design *design, int aim, gdt_changes *changes);

#endif
