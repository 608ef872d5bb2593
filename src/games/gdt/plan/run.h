/* A run of releases against the rising target. */
#ifndef GDT_PLAN_RUN_H
#define GDT_PLAN_RUN_H

#include "games/gdt/plan/search.h"

typedef struct gdt_step {
    gdt_scenario scenario; /* as it will stand */
    gdt_brief brief;       /* with the state that the earlier steps most likely leave */
    gdt_candidate game;
    double strongest; /* the highest game score that the step could make */
    bool holds_back;  /* the game is weaker than the one that is best for this step alone */
} gdt_step;

typedef struct gdt_run {
    gdt_step *steps;
    int count;
    /* Mean marks over simulated careers that played no part in choosing the plan. */
    double planned, greedy;
    double gain_error; /* the standard error of their difference */
    int careers;
} gdt_run;

bool gdt_find_run(hs_arena *arena, const gdt_brief *brief, int games, gdt_run *run,
                  hiscore_error *error);

#endif
