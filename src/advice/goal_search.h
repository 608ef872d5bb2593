/* The numbers behind goal seek. A number that does not apply is NaN. */
#ifndef HS_GOAL_SEARCH_H
#define HS_GOAL_SEARCH_H

#include "advice/goal.h"

/* A lever's settings are numbered from 0, the present one, to `steps`, the limit. */
typedef struct hs_lever_trial {
    const hs_field *field;
    const char *label;
    double now, limit;
    double steps_per_unit;
    int64_t steps;
    double per_unit; /* what the next unit brings */
    double needed;   /* the least setting that reaches the goal alone */
    double together; /* its setting when only all levers together reach it */
    double at_limit; /* the measure there */
} hs_lever_trial;

typedef struct hs_turn_trial {
    int64_t first, last, count; /* of the turns that reach the goal */
    int64_t best;
    double best_value;
} hs_turn_trial;

typedef struct hs_goal_search {
    hs_job *job;
    const hs_goal *goal;
    const void *scenario;
    void *trial;
    const hs_field *turn_field;
    double now;
    hs_lever_trial *levers; /* ranked by `per_unit` */
    hs_turn_trial turns;    /* with the levers as they are */
    double ceiling;         /* with every lever at its limit, on the best turn */
    bool together_reaches;
} hs_goal_search;

bool hs_search_goal(hs_job *job, const void *scenario, const hs_goal *goal, hs_goal_search *seek);

bool hs_one_lever_reaches(const hs_goal_search *seek);
double hs_measure_on_turn(const hs_goal_search *seek, int64_t turn);

#endif
