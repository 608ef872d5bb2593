/* One review as an entry of a result. */
#ifndef GDT_ENTRY_H
#define GDT_ENTRY_H

#include "core/game.h"
#include "games/gdt/causes.h"
#include "games/gdt/money.h"

/* With the name and context, and the notes on what was assumed. */
hs_section *gdt_begin_entry(hs_job *job, const gdt_scenario *scenario, const gdt_review *review);

/* Fills `causes` if explanations are wanted. */
hs_section *gdt_add_review(hs_job *job, const gdt_scenario *scenario, const gdt_review *review,
                           const gdt_accounts *accounts, gdt_causes *causes);

/* A sentence, after a space, on a lift or a cap that the game applied; else empty. */
const char *gdt_twist_of(hs_arena *arena, const gdt_review *review);

/* The marks that the game gave, or that the seed plays; else none. */
hs_reals gdt_marks_of(hs_arena *arena, const gdt_scenario *scenario, const gdt_review *review);

/* The value `target`, with its bounds if it is an estimate. */
void gdt_add_target_values(hs_section *section, const gdt_scenario *scenario,
                           const gdt_moment *moment, double week);

/* The value `game_score`, and the target that it met. */
void gdt_add_game_score(hs_section *entry, const gdt_scenario *scenario, const gdt_review *review);

/* Fails for a game whose topic or platform the tables lack. */
bool gdt_need_known(const gdt_review *review, hiscore_error *error);

#endif
