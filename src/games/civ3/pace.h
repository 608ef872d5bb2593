/* civ3.11: how fast a player earns victory points. All of it is a model. */
#ifndef CIV3_PACE_H
#define CIV3_PACE_H

#include "games/civ3/position.h"

enum { CIV3_PACE_WINDOW = 20 };

typedef struct civ3_pace {
    double points;           /* today's */
    double per_turn, spread; /* the band is that much faster and slower */
    const char *source;
} civ3_pace;

/* `earlier` may be NULL. */
civ3_pace civ3_pace_of(const civ3_position *position, const civ3_position *earlier);

/* Infinite if the limit is never reached. */
double civ3_turns_to_limit(double points, double limit, double per_turn);

#endif
