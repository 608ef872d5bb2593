/* gdt.12: the record that a game set, where the rules cannot explain its review. */
#ifndef GDT_REPAIR_H
#define GDT_REPAIR_H

#include "games/gdt/career.h"

enum { GDT_MOST_REPAIRS = 43 };

/* Game scores that the record may have taken from a logged game, the plainest first. None if
 * neither its stored review nor ours is high enough for a record. The reviews that this takes are
 * charged to `allowance`. */
size_t gdt_find_repairs(const gdt_scenario *scenario, const gdt_review *review, int64_t *allowance,
                        double scores[GDT_MOST_REPAIRS]);

#endif
