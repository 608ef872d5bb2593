/* What the reviewers may say of a game, and what a player should know about a typed one. */
#ifndef GDT_REMARKS_H
#define GDT_REMARKS_H

#include "core/game.h"
#include "games/gdt/career.h"

/* The values `praise`, `complaints` and `experience_bonus`. */
void gdt_add_remarks(hs_section *entry, const gdt_rules *rules, const gdt_review *review);

/* Notes on what was assumed, and on what could not happen in play. */
void gdt_note_assumptions(const hs_job *job, const gdt_scenario *scenario,
                          const gdt_review *review);

/* Says so if a company with a record has no date. */
void gdt_note_date(hiscore_result *result, const gdt_moment *moment, double week);

/* On mods, past games and other saves. Every action starts with it. */
void gdt_note_inputs(const hs_job *job, const gdt_scenario *scenario);

#endif
