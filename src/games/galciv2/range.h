/* galciv2.10: how wrong a curve may be. */
#ifndef GALCIV2_RANGE_H
#define GALCIV2_RANGE_H

#include "games/galciv2/curve.h"

/* The formulas that fit the reported scores. */
enum {
    GALCIV2_OWN,
    GALCIV2_FLATTER,
    GALCIV2_STEEPER,
    GALCIV2_HALVED,
    GALCIV2_ROOT,
    GALCIV2_FAMILIES
};

typedef struct galciv2_range {
    double score, low, high;
    double guessed; /* the share of the score that rests on the turns before the first reading */
} galciv2_range;

/* The range around a curve, followed from turn to turn. */
typedef struct galciv2_band {
    const galciv2_curve *curve;
    galciv2_sums sums;
    int64_t from, to; /* the last known stretch, which every family must match */
    double score_from, score_to;
    double slack; /* how far rounding may have moved the gain over it */
    double known[GALCIV2_FAMILIES], ahead[GALCIV2_FAMILIES]; /* sums over it, and since */

    /* What the turns before the first reading have put into the weighted sums. */
    double opening, opening_inner;
    double opening_share_at_trial;
} galciv2_band;

galciv2_band galciv2_start_band(const galciv2_curve *curve);

/* Turns must be asked for in rising order. */
galciv2_range galciv2_range_on(galciv2_band *band, int64_t turn);

/* The turn by which the guessed opening has earned half of its points, and the component that earns
 * most in it. Unset if no turn is guessed. */
int64_t galciv2_most_helpful_reading(const galciv2_curve *curve, int *component);

#endif
