/* civ3.5: turns as dates. */
#ifndef CIV3_CALENDAR_H
#define CIV3_CALENDAR_H

#include "games/civ3/scenario.h"

typedef struct civ3_calendar {
    const char *id;
    int unit;
    int64_t start_year;
    int64_t start_offset; /* the months or weeks of that year that have passed on turn 0 */
    int64_t span_turns[CIV3_SPANS], span_units[CIV3_SPANS];
    bool assumed; /* the stock one, standing in for one that is not known */
} civ3_calendar;

/* Negative for BC. Months and weeks are fractions of it. */
double civ3_year(const civ3_calendar *calendar, int64_t turn);

/* The first turn in or after that year, up to CIV3_MAX_TURN. */
int64_t civ3_first_turn_in(const civ3_calendar *calendar, double year);

/* Reads "1400", "1400 AD", "550 BC" or "-550". */
bool civ3_read_year(const char *text, double *year);

/* The first turn on or after a year, or a date as civ3_date writes it; unset for other text. */
int64_t civ3_turn_of_date(const civ3_calendar *calendar, const char *date);

/* As "1230 AD", "March 1800 AD" or, on an assumed calendar, "turn 12". */
const char *civ3_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn);

/* For a table or a chart that shows the turn too: NULL on an assumed calendar. */
const char *civ3_known_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn);

/* As "turn 238 (1230 AD)". */
const char *civ3_turn_and_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn);

#endif
