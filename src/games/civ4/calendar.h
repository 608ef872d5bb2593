/* civ4.10: turns and dates. */
#ifndef CIV4_CALENDAR_H
#define CIV4_CALENDAR_H

#include "games/civ4/tables.h"

/* False when the last turn fits no speed, so that the length of a turn is unknown. */
bool civ4_has_dates(const civ4_scenario *game);

/* These two need a game that has dates. The year is negative for BC, and has a fraction. */
double civ4_year_of(const civ4_scenario *game, int64_t turn);
int64_t civ4_first_turn_in(const civ4_scenario *game, int64_t year);

/* The first turn on or after "1936", "500 BC" or "July, 2021 AD"; unset if there is none. */
int64_t civ4_turn_of(const civ4_scenario *game, const char *date);

/* "1936 AD" or "July, 2021 AD"; NULL if the game has no dates. */
const char *civ4_date(hs_arena *arena, const civ4_scenario *game, int64_t turn);

/* "turn 356 (1936 AD)" */
const char *civ4_turn_and_date(hs_arena *arena, const civ4_scenario *game, int64_t turn);

#endif
