/* What a design can expect, over the review's own luck and the error of the points estimate. */
#ifndef GDT_PLAN_OUTLOOK_H
#define GDT_PLAN_OUTLOOK_H

#include "games/gdt/plan/estimate.h"

/* What a design is judged against. */
typedef struct gdt_jury {
    const gdt_rules *rules;
    gdt_state state;
    double target;
    gdt_outcomes outcomes;
} gdt_jury;

/* Without an estimate, the points are certain. */
gdt_jury gdt_jury_at(const gdt_rules *rules, const gdt_state *state, double week,
                     const gdt_estimate *estimate);

/* If the staff earn `factor` times the points. */
gdt_verdict gdt_verdict_with(const gdt_jury *jury, const gdt_design *design,
                             const gdt_merits *merits, double factor);

double gdt_verdict_mark(const gdt_rules *rules, const gdt_verdict *verdict, int experts);

/* What a plan maximises. */
double gdt_expected_mark(const gdt_jury *jury, const gdt_design *design, const gdt_merits *merits);

typedef struct gdt_outlook {
    double mean_mark;
    double score, low, high;
    double hit, lifted, perfect; /* chances; the last of four tens or better */
} gdt_outlook;

gdt_outlook gdt_outlook_of(const gdt_jury *jury, const gdt_design *design);

static inline bool gdt_is_careful_flop(const gdt_outlook *outlook)
{
    return outlook->lifted >= 0.5;
}

/* The fewest whole points, split as the design's are, that score `goal` before any luck; unset if
 * none do. */
double gdt_points_for(const gdt_jury *jury, const gdt_design *design, double goal);

/* Keeps the split. */
void gdt_set_total(gdt_design *design, double total);

#endif
