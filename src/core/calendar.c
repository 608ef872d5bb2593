#include "core/calendar.h"

#include <inttypes.h>

const char *hs_turn_and_date(hs_arena *arena, const hs_calendar *calendar, const void *scenario,
                             int64_t turn)
{
    const char *date = calendar->date_of(arena, scenario, turn);
    return date ? hs_sprintf(arena, "turn %" PRId64 " (%s)", turn, date)
                : hs_sprintf(arena, "turn %" PRId64, turn);
}
