#include "games/civ3/calendar.h"

#include "base/date.h"
#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const int64_t units_per_year[] = {[CIV3_YEARS] = 1, [CIV3_MONTHS] = 12, [CIV3_WEEKS] = 52};

/* From the beginning of the start year. After the last span a turn is one unit. */
static int64_t units_passed(const civ3_calendar *calendar, int64_t turn)
{
    int64_t units = calendar->start_offset;
    for (size_t span = 0; span < CIV3_SPANS; span++) {
        int64_t turns = turn < calendar->span_turns[span] ? turn : calendar->span_turns[span];
        units += turns * calendar->span_units[span];
        turn -= turns;
    }
    return units + turn;
}

double civ3_year(const civ3_calendar *calendar, int64_t turn)
{
    return (double)calendar->start_year +
           (double)units_passed(calendar, turn) / (double)units_per_year[calendar->unit];
}

int64_t civ3_first_turn_in(const civ3_calendar *calendar, double year)
{
    int64_t low = 0;
    int64_t high = CIV3_MAX_TURN;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (civ3_year(calendar, middle) < year) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

double civ3_read_year(const char *text)
{
    char digits[16];
    const char *era = text + strspn(text, "-0123456789,");
    int length = snprintf(digits, sizeof digits, "%.*s", (int)(era - text), text);
    double year = 0;
    if (length >= (int)sizeof digits || !hs_parse_number(digits, HS_DECIMAL_POINT, &year)) {
        return HS_UNSET_REAL;
    }
    if (*era == '\0' || (year >= 0 && hs_same_name(era, "AD"))) {
        return year;
    }
    return year > 0 && hs_same_name(era, "BC") ? -year : HS_UNSET_REAL;
}

const char *civ3_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn)
{
    if (calendar->assumed) {
        return hs_sprintf(arena, "turn %" PRId64, turn);
    }
    int64_t year = (int64_t)floor(civ3_year(calendar, turn));
    int64_t within = units_passed(calendar, turn) % units_per_year[calendar->unit];
    const char *year_text = hs_year_name(arena, year);
    switch (calendar->unit) {
    case CIV3_MONTHS:
        return hs_sprintf(arena, "%s %s", hs_month_name(within), year_text);
    case CIV3_WEEKS:
        return hs_sprintf(arena, "week %" PRId64 " of %s", within + 1, year_text);
    default:
        return year_text;
    }
}

const char *civ3_known_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn)
{
    return calendar->assumed ? NULL : civ3_date(arena, calendar, turn);
}

const char *civ3_turn_and_date(hs_arena *arena, const civ3_calendar *calendar, int64_t turn)
{
    const char *date = civ3_date(arena, calendar, turn);
    return calendar->assumed ? date : hs_sprintf(arena, "turn %" PRId64 " (%s)", turn, date);
}
