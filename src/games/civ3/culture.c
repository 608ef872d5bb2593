#include "games/civ3/culture.h"

/* The rate is steady between doublings, so each stretch is crossed in one step. */
int64_t civ3_turn_of_culture(civ3_culture culture, const civ3_calendar *calendar, int64_t today,
                             int64_t goal)
{
    const civ3_doubling *doublings = culture.doublings.items;
    int64_t turn = today;
    for (size_t i = 0; culture.total < goal; i++) {
        bool doubles_again = i < culture.doublings.count;
        int64_t last_steady = doubles_again
                                  ? civ3_first_turn_in(calendar, (double)doublings[i].year) - 1
                                  : CIV3_MAX_TURN;
        int64_t steady = last_steady > turn ? last_steady - turn : 0;
        if (culture.total + culture.per_turn * steady >= goal) {
            return turn + (goal - culture.total + culture.per_turn - 1) / culture.per_turn;
        }
        if (!doubles_again) {
            return HS_UNSET_INT;
        }
        turn += steady;
        culture.total += culture.per_turn * steady;
        culture.per_turn += doublings[i].culture;
    }
    return turn;
}
