/* Looking ahead along a curve: how wrong it may be, and when to stop. */
#ifndef GALCIV2_OUTLOOK_H
#define GALCIV2_OUTLOOK_H

#include "games/galciv2/curve.h"

enum {
    GALCIV2_OWN,
    GALCIV2_FLATTER,
    GALCIV2_STEEPER,
    GALCIV2_HALVING,
    GALCIV2_ROOT,
    GALCIV2_FAMILIES
};

/* A game that ends by this turn is flagged as cheating. */
enum { GALCIV2_CHEAT_TURNS = 12 };

typedef struct galciv2_range {
    double score, low, high;
} galciv2_range;

typedef struct galciv2_outlook {
    const galciv2_curve *curve;
    galciv2_tally tally;
    int64_t from, to; /* the last known stretch, which every family must match */
    double score_from, score_to;
    double slack; /* how far rounding may have moved the gain over it */
    double known[GALCIV2_FAMILIES], ahead[GALCIV2_FAMILIES]; /* sums over it, and since */
} galciv2_outlook;

galciv2_outlook galciv2_start_outlook(const galciv2_curve *curve);

/* Turns must be asked for in rising order. */
galciv2_range galciv2_range_on(galciv2_outlook *outlook, int64_t turn);

/* The first turn on which the game can be ended, as far as is known. */
int64_t galciv2_first_ending(const galciv2_scenario *scenario, const galciv2_curve *curve);

double galciv2_threshold(const galciv2_scenario *scenario, const galciv2_curve *curve);

/* From `first` on, the turn with the highest score less `threshold` for each reported year. */
int64_t galciv2_best_turn(const galciv2_curve *curve, int64_t first, double threshold);

#endif
