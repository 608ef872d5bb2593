/* civ3.11, civ3.12 and civ3.16: the empire on each turn to come, and what it has scored by then. */
#ifndef CIV3_EMPIRE_H
#define CIV3_EMPIRE_H

#include "games/civ3/growth.h"

/* Infinite where there is none. */
typedef struct civ3_ceilings {
    double tiles;
    double tiles_in_hand;        /* today's, or the most that the borders will bring unasked */
    double citizens_to_dominate; /* of those who score, where the land alone is past its limit */
    bool follows_borders;        /* the save's expansions happen, even past `tiles` */
    const char *tiles_source;
} civ3_ceilings;

civ3_ceilings civ3_ceilings_of(const civ3_position *position);

/* The most citizens who score that an empire with so many tiles can have. */
double civ3_citizen_ceiling(const civ3_position *position, const civ3_ceilings *ceilings,
                            double tiles);

typedef enum civ3_side { CIV3_LOW = -1, CIV3_EXPECTED = 0, CIV3_HIGH = 1 } civ3_side;

typedef struct civ3_empire {
    civ3_totals totals;
    double tiles, happy, content, specialists, future_techs; /* on the turn of the totals */

    const civ3_position *position;
    civ3_growth growth; /* with its rates as far as they have faded */
    civ3_ceilings ceilings;
    civ3_side side;
    civ3_known_growth known;
    double gained[CIV3_PARTS]; /* by the rates */
    double off_course;         /* the points a turn that this side of the band adds */
    double city_turns;         /* the number of cities, added over the turns played */
} civ3_empire;

civ3_empire civ3_empire_today(const civ3_position *position, const civ3_growth *growth,
                              civ3_side side);
void civ3_play_next_turn(civ3_empire *empire);

/* The standard score's totals on a later turn. */
civ3_totals civ3_totals_on(const civ3_position *position, const civ3_growth *growth, civ3_side side,
                           int64_t turn);

#endif
