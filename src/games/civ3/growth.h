/* civ3.11: how a forecast expects the counts to change, before any ceiling. */
#ifndef CIV3_GROWTH_H
#define CIV3_GROWTH_H

#include "games/civ3/position.h"

/* The settings that were fitted to real games; tests/reference/check_civ3_backtest.c fits them. */
typedef struct civ3_growth_model {
    int64_t window;      /* growth is measured over this many turns */
    double fade;         /* per cent a turn */
    double spread;       /* the band, in today's points per turn played */
    int64_t young_until; /* before this turn, a game is expected to grow as games usually do */
    double young_spread; /* and its band is that growth times this, and divided by it */
} civ3_growth_model;

extern const civ3_growth_model civ3_fitted_model;

typedef struct civ3_growth {
    double rate[CIV3_PARTS]; /* on the next turn */
    double fade[CIV3_PARTS];
    double spread, spread_fade;
    /* For a young game, what each part gains for each point that a usual game does; else 0. */
    double usual_share[CIV3_PARTS];
    double usual_spread;
    const char *source; /* of the rates that were not typed */
} civ3_growth;

/* `earlier` may be NULL. */
civ3_growth civ3_growth_of(const civ3_position *position, const civ3_position *earlier,
                           const civ3_growth_model *model);

/* The points that the middle one of real civilizations earns on this turn. */
double civ3_usual_points(int64_t turn);

/* What a save's borders and food have added by a turn. Start it with today's turn and zeros. */
typedef struct civ3_known_growth {
    int64_t turn, tiles, citizens;
    size_t expansions; /* that have happened */
} civ3_known_growth;

/* Goes on by one turn. False if nothing more was known. */
bool civ3_next_known_growth(const civ3_position *position, civ3_known_growth *growth);

#endif
