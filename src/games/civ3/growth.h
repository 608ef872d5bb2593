/* civ3.11: how a forecast expects the counts to change. All of it is a model. */
#ifndef CIV3_GROWTH_H
#define CIV3_GROWTH_H

#include "games/civ3/position.h"

/* The settings that were fitted to real games; tests/reference/check_civ3_backtest.c fits them. */
typedef struct civ3_growth_model {
    int64_t window; /* growth is measured over this many turns */
    double fade;    /* per cent a turn */
    double spread;  /* the band, in today's points per turn played */
} civ3_growth_model;

extern const civ3_growth_model civ3_fitted_model;

typedef struct civ3_growth {
    double rate[CIV3_PARTS]; /* on the next turn */
    double fade[CIV3_PARTS];
    double spread, spread_fade;
    double max_tiles, max_citizens; /* infinite if there is no ceiling */
    const char *source;             /* of the rates that were not typed */
} civ3_growth;

/* `earlier` may be NULL. */
civ3_growth civ3_growth_of(const civ3_position *position, const civ3_position *earlier,
                           const civ3_growth_model *model);

typedef enum civ3_side { CIV3_LOW = -1, CIV3_EXPECTED = 0, CIV3_HIGH = 1 } civ3_side;

/* Plays the next turn with the counts grown that far from today's. */
void civ3_play_grown(const civ3_position *position, const civ3_growth *growth, civ3_side side,
                     civ3_totals *totals);

/* The most tiles that a player can hold and keep playing; infinite if it is not known. */
double civ3_tile_ceiling(const civ3_position *position);

#endif
