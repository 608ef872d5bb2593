/* A review and a target as explanation trees. */
#ifndef GDT_EXPLAIN_H
#define GDT_EXPLAIN_H

#include "core/result.h"
#include "games/gdt/career.h"

void gdt_explain_review(hs_section *entry, const gdt_scenario *scenario, const gdt_review *review,
                        double score);

/* Gives a target's node its formula and its parts. */
void gdt_explain_target(hs_node *node, const gdt_scenario *scenario, const gdt_moment *moment,
                        double week);

#endif
