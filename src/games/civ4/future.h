/* The course, scored turn by turn, as the future that the shared advice asks for. */
#ifndef CIV4_FUTURE_H
#define CIV4_FUTURE_H

#include "advice/future.h"
#include "games/civ4/scenario.h"

/* The places in the state of each turn. */
enum {
    CIV4_IN_GAME_COLUMN,
    CIV4_FIRST_PART_COLUMN,
    CIV4_OWNED_LAND_COLUMN = CIV4_FIRST_PART_COLUMN + CIV4_PARTS
};

hs_foresee civ4_foresee;

#endif
