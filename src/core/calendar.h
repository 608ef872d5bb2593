/* How a game counts time, so that a date can be typed wherever a turn goes.
 * Each function takes any scenario whose fields are in range, settled or not. */
#ifndef HS_CALENDAR_H
#define HS_CALENDAR_H

#include "base/arena.h"

typedef struct hs_calendar {
    int64_t (*this_turn)(const void *scenario); /* unset if the scenario does not say */
    /* The last turn that the game can reach. A bare number past it may be meant as a year. */
    int64_t (*last_turn)(const void *scenario);
    /* The first turn on or after a date as the game shows it, or a bare year. Unset if the text is
     * neither, or is not on this game's calendar. */
    int64_t (*turn_of)(const void *scenario, const char *date);
    const char *(*date_of)(hs_arena *arena, const void *scenario, int64_t turn); /* may give NULL */
} hs_calendar;

/* "turn 210 (1500 AD)" */
const char *hs_turn_and_date(hs_arena *arena, const hs_calendar *calendar, const void *scenario,
                             int64_t turn);

#endif
