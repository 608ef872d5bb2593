/* The game's actions, and the parts that they share. */
#ifndef GDT_ACTIONS_H
#define GDT_ACTIONS_H

#include "core/game.h"
#include "games/gdt/career.h"

bool gdt_score(hs_job *job, const void *scenario);
bool gdt_forecast(hs_job *job, const void *scenario);
bool gdt_plan(hs_job *job, const void *scenario);

/* Leaves the list of a storage file's slots out of the text, for an answer of one screen. */
void gdt_fold_slots(hs_job *job);

/* Puts today's target, and how it will move, in the summary. */
void gdt_report_today(hs_job *job, const gdt_scenario *scenario, const gdt_moment *today);

/* The company, the date and the trend. */
void gdt_set_company_context(hs_section *summary, const gdt_scenario *scenario, double week);

/* "343", or "301 and rises to 343 by Y26 M8 W2". */
const char *gdt_target_text(hs_arena *arena, const gdt_rules *rules, const gdt_moment *today);

#endif
