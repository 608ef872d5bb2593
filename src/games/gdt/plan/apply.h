/* Advice as the fields that `forecast` takes to try it. */
#ifndef GDT_PLAN_APPLY_H
#define GDT_PLAN_APPLY_H

#include "games/gdt/career.h"

/* The "key=value" items that turn one scenario into the other. With `whole_game` they describe the
 * game in full, even where the two agree. */
hs_texts gdt_fields_between(hs_arena *arena, const gdt_scenario *given, const gdt_scenario *wanted,
                            bool whole_game);

/* Writes into a release the parts in which a design differs from `before`; or, if that is NULL, all
 * that a plan chooses but the sequel. */
void gdt_describe_design(hs_arena *arena, const gdt_scenario *scenario, const gdt_design *before,
                         const gdt_design *design, gdt_release *release);

/* Spells a state out in the scenario's record fields, in place of the games that it came from. */
void gdt_describe_state(const gdt_state *state, gdt_scenario *scenario);

#endif
