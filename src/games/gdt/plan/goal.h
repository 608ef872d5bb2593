/* The points that a review score takes, or why no number of them is enough. */
#ifndef GDT_PLAN_GOAL_H
#define GDT_PLAN_GOAL_H

#include "games/gdt/plan/expected.h"

typedef struct gdt_goal {
    double score;                /* that is aimed for */
    double points, design, tech; /* the fewest whole ones that reach it; unset if none do */
    double highest;              /* if none do, the most that any points score */
    const char *obstacle;        /* and why, as a clause */
} gdt_goal;

/* The points are split as the design's are. They reach the goal if the review scores it on average,
 * and without being lifted as a flop. */
gdt_goal gdt_goal_for(const gdt_scenario *scenario, const gdt_conditions *conditions,
                      const gdt_design *design);

/* Why a design with all the points that it could use still scores under `score`. */
const char *gdt_obstacle(const gdt_design *design, const gdt_rating *rating, double score);

/* The values `points_needed` and `points_needed_reason`. */
void gdt_add_goal_values(hs_section *section, const gdt_goal *goal, hs_confidence sure);

#endif
