/* The three kinds of plan. */
#ifndef GDT_PLAN_REPORTS_H
#define GDT_PLAN_REPORTS_H

#include "games/gdt/plan/choices.h"

bool gdt_plan_next(hs_job *job, const gdt_choices *choices);
bool gdt_plan_run(hs_job *job, const gdt_choices *choices, int games);
bool gdt_plan_changes(hs_job *job, const gdt_scenario *scenario, const gdt_review *review);

#endif
