/* A save's world as one player has it. */
#ifndef CIV3_VIEW_H
#define CIV3_VIEW_H

#include "games/civ3/world/borders.h"

/* Adds to the scenario what the player's future depends on. None of it is a spoiler, unless
 * spoilers are wanted. */
void civ3_import_world(hs_job *job, const civ3_world *world, int slot, civ3_border_moves moves,
                       civ3_scenario *scenario);

/* Hands the world to hs_set_world, which takes out what the player may not see. */
bool civ3_share_world(hs_job *job, const civ3_world *world, int slot, civ3_border_moves moves,
                      const civ3_scenario *scenario);

static inline bool civ3_is_rival(const civ3_world *world, int slot, int other)
{
    return other > 0 && other != slot && world->civs[other].name && world->civs[other].alive;
}

#endif
