/* galciv2.7: turns, dates and a game's reported length. */
#ifndef GALCIV2_CALENDAR_H
#define GALCIV2_CALENDAR_H

#include "core/calendar.h"
#include "games/galciv2/scenario.h"

/* No source confirms the year in which a game starts, and it may differ between editions. */
enum { GALCIV2_ASSUMED_START_YEAR = 2225 };

extern const hs_calendar galciv2_calendar;

int64_t galciv2_reported_years(int64_t turn, int64_t turns_per_year);
int64_t galciv2_year_end(int64_t turn, int64_t turns_per_year);

/* The last turn that the history or an ending tells of; unset if there is none. */
int64_t galciv2_this_turn(const galciv2_scenario *scenario);

/* As "turn 192 (22 Dec, year 3)". */
const char *galciv2_when(hs_arena *arena, const galciv2_scenario *scenario, int64_t turn);

#endif
