/* The score of an empire, turn by turn. All of it is a model: the formula was never published. */
#ifndef GALCIV2_RULES_H
#define GALCIV2_RULES_H

#include "games/galciv2/tables.h"

/* What gives the four graphs their level on every turn. */
typedef struct galciv2_empire {
    const galciv2_reading *readings; /* of one game, by rising turn */
    size_t reading_count;
    const double *later; /* NULL, or levels that, where set, hold after `now` */
    int64_t now;
    double array_rating;
    int64_t array_turn;
} galciv2_empire;

typedef struct galciv2_formula {
    bool nested;
    double exponent;
    double turn_offset;
} galciv2_formula;

/* The score so far. Start it with an empire and a formula, and the rest zero. */
typedef struct galciv2_tally {
    const galciv2_empire *empire;
    galciv2_formula formula;
    int64_t turn;
    size_t readings_passed;
    double level[GALCIV2_COMPONENTS];
    double inner[GALCIV2_COMPONENTS]; /* the nested formula's first sum */
    double sum[GALCIV2_COMPONENTS];
} galciv2_tally;

galciv2_formula galciv2_formula_of(const galciv2_calibration *model);

/* The nested formula divides twice, each time by half the exponent. */
double galciv2_power_of_division(galciv2_formula formula);

/* Only the default rule set leaves its exponent to the data, and only if none is given. */
bool galciv2_exponent_is_free(const galciv2_calibration *model);

/* Does nothing if the tally is already past the turn. */
void galciv2_tally_to(galciv2_tally *tally, int64_t turn);

/* Moves the sums to where they tend if the levels hold for ever. False if they have no limit. */
bool galciv2_tally_for_ever(galciv2_tally *tally);

double galciv2_weighted(const double *values, const double *weights);

double galciv2_difficulty_factor(int difficulty, int difficulty_rule);

/* The victory's factor times the difficulty's. */
double galciv2_ending_factor(int victory, int difficulty, int difficulty_rule);

int64_t galciv2_reported_years(int64_t turn, int64_t turns_per_year);
int64_t galciv2_year_end(int64_t turn, int64_t turns_per_year);

/* As "22 Dec, year 3", or "week 52, year 3". */
const char *galciv2_date(hs_arena *arena, int64_t turn, int64_t turns_per_year);

#endif
