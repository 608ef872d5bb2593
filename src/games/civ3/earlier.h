/* civ3.18: telling the saves of one game from those of another. */
#ifndef CIV3_EARLIER_H
#define CIV3_EARLIER_H

#include "core/game.h"
#include "games/civ3/position.h"

hs_identity civ3_identify(const void *scenario);

/* The player in the earlier save that is nearest to `turns_back` turns old. Its `scenario` is NULL
 * if there is none. Fails on a save that is not from earlier in this game. */
bool civ3_find_earlier(hs_job *job, const civ3_position *position, int64_t turns_back,
                       civ3_position *earlier);

#endif
