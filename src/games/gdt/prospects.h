/* What a game can expect in marks and money, over the review's luck and any doubt about its points.
 * `forecast` and `plan` both report these, so that a plan holds when it is typed back. */
#ifndef GDT_PROSPECTS_H
#define GDT_PROSPECTS_H

#include "core/result.h"
#include "games/gdt/career.h"
#include "games/gdt/marks.h"
#include "games/gdt/sales.h"

enum { GDT_MOST_POINT_FACTORS = 9 };

/* Equally likely factors on the points, the least first. */
typedef struct gdt_point_factors {
    double factor[GDT_MOST_POINT_FACTORS];
    int count;
} gdt_point_factors;

/* `error` is the standard deviation of the points' logarithm. With 0 or unset they are certain. */
gdt_point_factors gdt_point_factors_of(double error);

/* A mean, and the range that eight games in ten fall in, with the sales model's own error. */
typedef struct gdt_range {
    double mean, low, high;
} gdt_range;

typedef struct gdt_prospects {
    gdt_odds odds[GDT_MOST_POINT_FACTORS]; /* equally likely */
    int count;
    gdt_reviewers reviewers; /* of all the odds together */
    double mean_mark;
    double score, low, high;
    double hit, lifted; /* chances */

    bool sells; /* false for an MMO or an expansion, whose sales are not modelled */
    bool guessed_market;
    gdt_range units, income, profit, fans_gained;
    gdt_costs costs;
    double weeks; /* of development */
    double break_even_royalty;
} gdt_prospects;

/* It reads the review's release, design, factors, rating and `before`. Too slow for a search. */
void gdt_prospects_of(const gdt_scenario *scenario, const gdt_review *review, double points_error,
                      gdt_prospects *prospects);

/* The values `units`, `income`, `total_cost`, `profit` and `fans_gained` with their ranges, and
 * `development_weeks` and `break_even_royalty`. Three lines of text, and the rest as detail. */
void gdt_add_money_values(hs_section *entry, const gdt_prospects *prospects);

#endif
