/* One game's score as a function of the turn it ends on. */
#ifndef GALCIV2_CURVE_H
#define GALCIV2_CURVE_H

#include "games/galciv2/records.h"

typedef enum galciv2_exponent_source {
    GALCIV2_EXPONENT_GIVEN, /* by the rule set or the player */
    GALCIV2_EXPONENT_FITTED,
    GALCIV2_EXPONENT_UNDECIDED
} galciv2_exponent_source;

/* score = base + slope * the weighted sums */
typedef struct galciv2_curve {
    galciv2_empire empire;
    galciv2_formula formula;
    const double *weight;
    double base, slope;
    galciv2_endings trials; /* their scores restated for the scenario's victory and difficulty */
    galciv2_exponent_source exponent_source;
    double exponent_error;
    bool plateau;       /* there is no history, so the empire is taken to be steady */
    bool anchored;      /* the trials set its level, so the turns before them do not matter */
    bool relative;      /* nothing ties it to the game's points */
    int64_t first_turn; /* on which it holds */
    int64_t turns_per_year;
} galciv2_curve;

bool galciv2_fit_curve(const galciv2_scenario *scenario, galciv2_curve *curve,
                       hiscore_error *error);

/* Fails if the curve has no sensible score for the turn. */
bool galciv2_check_turn(const galciv2_curve *curve, int64_t turn, hiscore_error *error);

galciv2_sums galciv2_start_sums(const galciv2_curve *curve);

/* Moves the sums on to the turn. */
double galciv2_score_on(const galciv2_curve *curve, galciv2_sums *sums, int64_t turn);

/* The curve's own score on the turn of each trial. */
void galciv2_score_trials(const galciv2_curve *curve, double *scores);

/* Infinite if the score has none. */
double galciv2_ceiling(const galciv2_curve *curve);

#endif
