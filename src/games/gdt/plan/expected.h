/* What a design can expect, over the review's own luck and the error of the points estimate. */
#ifndef GDT_PLAN_EXPECTED_H
#define GDT_PLAN_EXPECTED_H

#include "games/gdt/plan/estimate.h"

/* What a design is judged against. */
typedef struct gdt_conditions {
    const gdt_rules *rules;
    gdt_state state;
    double target;
    gdt_outcomes outcomes;
} gdt_conditions;

/* Without an estimate, the points are certain. */
gdt_conditions gdt_conditions_at(const gdt_rules *rules, const gdt_state *state, double week,
                                 const gdt_estimate *estimate);

/* If the staff earn `factor` times the points. */
gdt_rating gdt_rating_with(const gdt_conditions *conditions, const gdt_design *design,
                           const gdt_factors *factors, double factor);

double gdt_rating_mark(const gdt_rules *rules, const gdt_rating *rating, int experts);

/* What a plan maximises. */
double gdt_expected_mark(const gdt_conditions *conditions, const gdt_design *design,
                         const gdt_factors *factors);

typedef struct gdt_expectation {
    double mean_mark;
    double score, low, high;
    double hit, lifted, perfect; /* chances; the last of four tens or better */
} gdt_expectation;

gdt_expectation gdt_expectation_of(const gdt_conditions *conditions, const gdt_design *design);

static inline bool gdt_is_careful_flop(const gdt_expectation *expected)
{
    return expected->lifted >= 0.5;
}

/* The fewest whole points, split as the design's are, that score `goal` before any luck; unset if
 * none do. */
double gdt_points_for(const gdt_conditions *conditions, const gdt_design *design, double goal);

/* Keeps the split. */
void gdt_set_total(gdt_design *design, double total);

#endif
