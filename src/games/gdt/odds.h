/* The exact distribution of a review's score. */
#ifndef GDT_ODDS_H
#define GDT_ODDS_H

#include "games/gdt/review.h"

enum { GDT_MOST_BRANCHES = 16 };

/* One way through the random steps. Its score is even between `low` and `high`, less a second even
 * draw between 0 and `loss`. */
typedef struct gdt_branch {
    double chance;
    double low, high, loss;
    gdt_path path;
} gdt_branch;

typedef struct gdt_odds {
    gdt_branch branches[GDT_MOST_BRANCHES];
    int count;
    double mean, low, high;
    double hit; /* the chance of one */
} gdt_odds;

void gdt_odds_of(const gdt_rating *rating, gdt_odds *odds);

/* The chance of a score under `limit`. */
double gdt_chance_below(const gdt_odds *odds, double limit);

/* The mean score, with the path that is likeliest to be right about a hit. */
gdt_outcome gdt_expected_outcome(const gdt_odds *odds);

/* The branch that can give a known score, or NULL. */
const gdt_branch *gdt_branch_giving(const gdt_odds *odds, double score, bool hit);

#endif
