/* What a design can expect, over the review's luck and the error of the points estimate, and which
 * of two designs is the better. These are the means of prospects.h, quick enough for a search. */
#ifndef GDT_PLAN_EXPECTED_H
#define GDT_PLAN_EXPECTED_H

#include "games/gdt/prospects.h"

/* What a design is rated against. */
typedef struct gdt_conditions {
    const gdt_rules *rules;
    gdt_state state;
    double target;
    gdt_point_factors points;
} gdt_conditions;

gdt_conditions gdt_conditions_at(const gdt_rules *rules, const gdt_state *state, double week,
                                 double points_error);

/* If the staff earn `factor` times the points. */
gdt_rating gdt_rating_with(const gdt_conditions *conditions, const gdt_design *design,
                           const gdt_factors *factors, double factor);

typedef struct gdt_expectation {
    double mean_mark, score;
    double lifted; /* the chance of it */
    gdt_appeal appeal;
} gdt_expectation;

/* Adds `weight` times what the rating can expect to `sum`, which starts as zeros. */
void gdt_add_expectation(gdt_expectation *sum, const gdt_rules *rules, const gdt_rating *rating,
                         int experts, double weight);

gdt_expectation gdt_expectation_of(const gdt_conditions *conditions, const gdt_design *design,
                                   const gdt_factors *factors);

static inline bool gdt_is_careful_flop(double lifted_chance)
{
    return lifted_chance >= 0.5;
}

/* Designs are compared by these two. `money` is the profit. When the aim is fans, it also counts
 * each fan at so high a price that the profit only settles ties. */
typedef struct gdt_worth {
    double mark, money;
} gdt_worth;

/* The money before costs. */
double gdt_takings(int aim, const gdt_demand *demand, const gdt_appeal *appeal);

/* A player would not notice a mean mark that is lower by less than this. */
#define GDT_UNNOTICED 0.05

/* When the aim is marks, they are compared in steps of GDT_UNNOTICED down from the best there is,
 * and the money decides within a step. While `best_mark` is unset, the marks alone decide. */
typedef struct gdt_ranking {
    int aim;
    double best_mark;
} gdt_ranking;

bool gdt_outranks(const gdt_ranking *ranking, gdt_worth one, gdt_worth other);

#endif
