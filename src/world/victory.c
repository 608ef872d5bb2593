/* Questions about a game's victories that the report, the warnings and the games all ask. */
#include "world/victory.h"

const hs_victory *hs_first_victory(const hs_victory_status *status)
{
    const hs_victory *first = NULL;
    for (size_t i = 0; i < status->victories.count; i++) {
        const hs_victory *victory = &status->victories.items[i];
        if (hs_is_set(victory->turn) && (first == NULL || victory->turn < first->turn)) {
            first = victory;
        }
    }
    return first;
}

int64_t hs_land_on(const hs_domination *domination, int64_t turn)
{
    int64_t land = domination->land;
    for (size_t i = 0; i < domination->expansions.count; i++) {
        const hs_expansion *expansion = &domination->expansions.items[i];
        land = expansion->turn <= turn ? expansion->land : land;
    }
    return land;
}

int64_t hs_turn_of_enough_land(const hs_domination *domination)
{
    for (size_t i = 0; hs_is_set(domination->land_needed) && i < domination->expansions.count;
         i++) {
        if (domination->expansions.items[i].land >= domination->land_needed) {
            return domination->expansions.items[i].turn;
        }
    }
    return HS_UNSET_INT;
}
