/* civ3.13: culture on the turns to come, for one city or a whole civilization. */
#ifndef CIV3_CULTURE_H
#define CIV3_CULTURE_H

#include "games/civ3/calendar.h"

/* A building's culture doubles once it is more than this old. */
enum { CIV3_YEARS_TO_DOUBLE = 1000 };

/* Advances the culture to a turn that falls in `year`. */
static inline void civ3_gain_culture(civ3_culture *culture, int64_t year)
{
    const civ3_doubling *next = culture->doublings.items;
    for (; culture->doublings.count > 0 && next->year <= year; culture->doublings.count--) {
        culture->per_turn += next->culture;
        culture->doublings.items = ++next;
    }
    culture->total += culture->per_turn;
}

/* The first turn from `today` on with at least `goal`; unset if there is none. */
int64_t civ3_turn_of_culture(civ3_culture culture, const civ3_calendar *calendar, int64_t today,
                             int64_t goal);

#endif
