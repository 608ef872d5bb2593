/* A run of releases against the rising target. */
#ifndef GDT_PLAN_RUN_H
#define GDT_PLAN_RUN_H

#include "games/gdt/plan/variants.h"

typedef struct gdt_step {
    gdt_choices choices; /* with the record that the earlier steps most likely leave */
    gdt_variants variants;
    const gdt_variant *chosen;
    const gdt_variant *best_alone; /* the step holds back if this is stronger */
} gdt_step;

/* What a run comes to: the mean of its marks, and the sums of its profits and new fans. */
typedef struct gdt_totals {
    double by_aim[GDT_AIMS];
} gdt_totals;

typedef struct gdt_run {
    gdt_step *steps;
    int count;
    /* Means over simulated careers that played no part in choosing the plan. */
    gdt_totals planned, greedy;
    double gain_error; /* the standard error of their difference, in what the plan aims for */
    int careers;
} gdt_run;

bool gdt_find_run(hs_job *job, const gdt_choices *first, int games, gdt_run *run);

static inline bool gdt_holds_back(const gdt_step *step)
{
    return step->chosen->game_score < step->best_alone->game_score;
}

/* The company and its estimate as they stand for the game after this one, which is begun after the
 * usual pause. */
void gdt_move_past(const gdt_design *game, gdt_company *company, gdt_estimate *estimate);

#endif
