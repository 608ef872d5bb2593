/* Saves and scenario files as scenarios. */
#ifndef CIV3_READERS_H
#define CIV3_READERS_H

#include "core/game.h"
#include "games/civ3/save.h"

enum { CIV3_READERS = 2 };
extern const hs_reader civ3_readers[CIV3_READERS];

/* Lays a scenario file's title, calendar and settings over `scenario`. */
bool civ3_import_biq(hs_job *job, const civ3_biq *biq, civ3_scenario *scenario);

/* Adds a subject for each player, and names the players. */
bool civ3_import_save(hs_job *job, civ3_save *save);

/* civ3.6: the turn on which this player won, which the save does not state. */
int64_t civ3_find_winning_turn(const civ3_scenario *winner);

#endif
