/* civ3.14: one civilization's borders on the turns to come, if every city keeps its buildings. */
#ifndef CIV3_BORDERS_H
#define CIV3_BORDERS_H

#include "games/civ3/world/world.h"

typedef struct civ3_border_move {
    int32_t turn, place;
    const civ3_city *city; /* whose claim brings it about */
    bool gained;           /* or else lost */
} civ3_border_move;

typedef HS_LIST_OF(civ3_border_move) civ3_border_moves;

/* In the order of their turns, up to `last_turn`. If memory runs out, the arena says so. */
civ3_border_moves civ3_foresee_borders(hs_arena *arena, const civ3_world *world, int slot,
                                       int64_t last_turn);

#endif
