#include "core/identity.h"

#include <string.h>

/* Two players who are given one start record the same first turns, because little can differ yet.
 */
enum { TURNS_ALIKE_FOR_ANYONE = 10 };

hs_relation hs_relate(const hs_identity *one, const hs_identity *other)
{
    if (one->start == NULL || other->start == NULL) {
        return (hs_relation){HS_KINSHIP_UNKNOWN, HS_UNSET_INT};
    }
    if (strcmp(one->start, other->start) != 0) {
        return (hs_relation){HS_OTHER_GAME, HS_UNSET_INT};
    }
    for (size_t i = 0; i < one->turns.count && i < other->turns.count; i++) {
        if (one->turns.items[i] != other->turns.items[i]) {
            return (hs_relation){i <= TURNS_ALIKE_FOR_ANYONE ? HS_SAME_START : HS_RELOADED,
                                 one->first_turn + (int64_t)i};
        }
    }
    return (hs_relation){HS_SAME_LINE, HS_UNSET_INT};
}
