/* Planned games, put into words and tables. */
#ifndef GDT_PLAN_REPORT_H
#define GDT_PLAN_REPORT_H

#include "core/game.h"
#include "games/gdt/plan/expected.h"
#include "games/gdt/plan/search.h"

#define GDT_MARK_COLUMN(column_key, column_label, sure)                                         \
    {                                                                                           \
        .key = (column_key), .label = (column_label), .style.decimals = 2, .confidence = (sure) \
    }

/* A candidate with all that is shown of it. */
typedef struct gdt_proposal {
    gdt_review review; /* at the estimated points */
    gdt_expectation expected;
    double points_needed; /* for the goal; may be unset */
    double licences, development;
    const char *parent; /* of a sequel, in words; else NULL */
} gdt_proposal;

double gdt_goal_of(const gdt_scenario *scenario);

gdt_proposal gdt_propose(hs_arena *arena, const gdt_brief *brief, const gdt_candidate *candidate);

/* "a medium Medieval RPG for everyone on PC, as a sequel to Castle Keys". */
const char *gdt_pitch(hs_arena *arena, const gdt_proposal *proposal);

/* "PC, G64". */
const char *gdt_lineup_text(hs_arena *arena, const gdt_design *design);

/* "100/80/0 0/80/100 20/100/80". */
const char *gdt_sliders_text(hs_arena *arena, const gdt_design *design);

hs_section *gdt_add_proposal(hs_job *job, const gdt_brief *brief, const gdt_proposal *proposal,
                             int64_t id);

/* The context, the estimate and the notes, which every plan of new games has. */
void gdt_report_brief(hs_job *job, const gdt_brief *brief, const gdt_proposal *first);

/* The three kinds of plan. */
bool gdt_plan_next(hs_job *job, const gdt_brief *brief);
bool gdt_plan_run(hs_job *job, const gdt_brief *brief, int games);
bool gdt_plan_changes(hs_job *job, const gdt_scenario *scenario, const gdt_review *review);

#endif
