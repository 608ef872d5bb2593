/* gdt.12: the record that a game set, where the rules cannot explain its review. */
#ifndef GDT_REPAIR_H
#define GDT_REPAIR_H

#include "games/gdt/career.h"

enum { GDT_MOST_WITNESSES = 3, GDT_MOST_REPAIRS = 2 + 5 * GDT_MOST_WITNESSES };

/* Later games whose stored scores show exactly which target they met. */
typedef struct gdt_witnesses {
    double week[GDT_MOST_WITNESSES], target[GDT_MOST_WITNESSES];
    size_t count;
} gdt_witnesses;

/* Among the few games after a logged one. */
gdt_witnesses gdt_witnesses_after(const gdt_scenario *scenario, size_t index);

/* Game scores that the record may have taken from this review, the likeliest first. */
size_t gdt_find_repairs(const gdt_scenario *scenario, const gdt_review *review,
                        const gdt_witnesses *witnesses, double scores[GDT_MOST_REPAIRS]);

#endif
