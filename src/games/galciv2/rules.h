/* The score of an empire, turn by turn. All of it is a model: the formula was never published. */
#ifndef GALCIV2_RULES_H
#define GALCIV2_RULES_H

#include "games/galciv2/tables.h"

/* A game that ends by this turn is flagged as cheating. */
enum { GALCIV2_CHEAT_TURNS = 12 };

/* What gives the four graphs their level on every turn. */
typedef struct galciv2_empire {
    const galciv2_reading *readings; /* of one game, by rising turn */
    size_t reading_count;
    const double *later; /* NULL, or levels that, where set, hold after `now` */
    int64_t now;
    double array_rating;
    int64_t array_turn;
    double more[GALCIV2_COMPONENTS]; /* levels that are built up after `now` */
} galciv2_empire;

typedef struct galciv2_formula {
    bool nested;
    double exponent;
    double turn_offset;
    int64_t halving_turns; /* if not 0, a turn's worth halves in so many, and no power is used */
    int64_t counted_after; /* the halving starts here, and no earlier turn earns anything */
} galciv2_formula;

/* The score so far. Start it with an empire and a formula, and the rest zero. */
typedef struct galciv2_sums {
    const galciv2_empire *empire;
    galciv2_formula formula;
    int64_t turn;
    size_t readings_passed;
    double level[GALCIV2_COMPONENTS];
    double built[GALCIV2_COMPONENTS]; /* of the empire's `more` */
    double inner[GALCIV2_COMPONENTS]; /* the nested formula's first sum */
    double earned[GALCIV2_COMPONENTS];
} galciv2_sums;

galciv2_formula galciv2_formula_of(const galciv2_calibration *model, int64_t turns_per_year);

/* That of the four components on the end screen. */
galciv2_formula galciv2_screen_formula(const galciv2_calibration *model);

/* What a level is divided by on the turn. */
double galciv2_divisor(const galciv2_formula *formula, int64_t turn);

/* The most that a graph can be built up to. */
double galciv2_highest_level(const galciv2_empire *empire, int component);

/* The nested formula divides twice, each time by half the exponent. */
double galciv2_power_of_division(galciv2_formula formula);

/* Only the default rule set leaves its exponent to the data, and only if none is given. */
bool galciv2_exponent_is_free(const galciv2_calibration *model);

/* Does nothing if the sums are already past the turn. */
void galciv2_sum_to(galciv2_sums *sums, int64_t turn);

/* Moves the sums to where they tend if the levels hold for ever. False if they have no limit. */
bool galciv2_sum_for_ever(galciv2_sums *sums);

double galciv2_weighted(const double *values, const double *weights);

double galciv2_difficulty_factor(int difficulty, int difficulty_rule);

/* The victory's factor times the difficulty's. */
double galciv2_ending_factor(int victory, int difficulty, int difficulty_rule);

#endif
