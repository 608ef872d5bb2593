/* civ4.14: how fast each part is taken to grow. */
#ifndef CIV4_GROWTH_H
#define CIV4_GROWTH_H

#include "games/civ4/scenario.h"

enum { CIV4_OPENING_TURNS = 20 };

typedef struct civ4_trend_model {
    double window;          /* what is recent, as a share of the game's length */
    double recent, overall; /* the weights of the recent pace and the whole game's */
    double opening;         /* what a whole game would gain at turn 0's usual pace */
} civ4_trend_model;

/* Fitted by tests/reference/check_civ4_backtest.c. */
extern const civ4_trend_model civ4_fitted_trend;

/* How many times faster an empire grows on this turn than on turn 0. */
double civ4_quickening(const civ4_scenario *game, int64_t turn);

/* Each part's usual share of an in-game score. */
extern const double civ4_usual_shares[CIV4_PARTS];

/* In-game points a turn; NaN if the history is too short. */
double civ4_trend(const civ4_scenario *game, const civ4_trend_model *model);

typedef enum civ4_source {
    CIV4_NO_GROWTH,
    CIV4_GIVEN,
    CIV4_EARLIER_SAVE,
    CIV4_HISTORY,
    CIV4_USUAL_OPENING
} civ4_source;

typedef struct civ4_growth {
    double rate; /* a turn, today */
    int64_t ceiling;
    civ4_source source;
} civ4_growth;

civ4_growth civ4_growth_of(const civ4_scenario *game, int part);

/* The most land that the player can own without setting off domination, if that is still ahead. */
int64_t civ4_land_limit(const civ4_scenario *game);

/* Sets `measured_growth` from job->earlier, or refuses a save that is not of this game's past. */
bool civ4_measure_growth(hs_job *job, civ4_scenario *scenario);

hs_identity civ4_identify(const void *scenario);

#endif
