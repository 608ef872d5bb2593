/* Looking ahead: how fast each part grows (growth.c), where that leads (future.c), and the tables
 * that go with the curve (forecast_tables.c). Everything here takes a settled scenario. */
#ifndef CIV4_FORECAST_H
#define CIV4_FORECAST_H

#include "games/civ4/scenario.h"

/* civ4.14: points a turn are a blend of the recent pace and the whole game's. */
typedef struct civ4_trend_model {
    double window; /* what is recent, as a share of the game's length */
    double recent, overall;
} civ4_trend_model;

/* Fitted by tests/reference/check_civ4_backtest.c. */
extern const civ4_trend_model civ4_fitted_trend;

/* NaN if the history is too short. */
double civ4_trend(const civ4_scenario *game, const civ4_trend_model *model);

/* Gives every part a growth and a ceiling. `sources` says where each growth came from. */
bool civ4_settle_growth(hs_job *job, civ4_scenario *game, const char *sources[CIV4_PARTS]);

/* civ4.13: the game on one coming turn. */
typedef struct civ4_future {
    civ4_scenario game;
    int64_t first_turn;
    double pace;               /* multiplies every growth */
    double counts[CIV4_PARTS]; /* before rounding */
} civ4_future;

civ4_future civ4_future_from(const civ4_scenario *game, double pace);
void civ4_next_turn(civ4_future *future);

/* civ4.12: by what factor a part must grow over so many turns to be worth the same to a winner.
 * NaN where there is none. */
double civ4_break_even(const civ4_scenario *game, int part, double turns);

void civ4_add_break_even(hs_section *entry, const civ4_scenario *game);
void civ4_add_assumptions(hs_job *job, hs_section *entry, const civ4_scenario *game,
                          const char *const sources[CIV4_PARTS]);
void civ4_add_multipliers(hs_job *job, hs_section *entry, const civ4_scenario *game);

#endif
