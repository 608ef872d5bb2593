/* The game's one future, which `forecast`, `plan`, `victory` and a standing all ask. */
#ifndef CIV3_FUTURE_H
#define CIV3_FUTURE_H

#include "advice/future.h"
#include "games/civ3/empire.h"
#include "games/civ3/pace.h"

hs_foresee civ3_foresee;

/* The first two of the future's state columns. The score is without a win bonus. */
enum { CIV3_SCORE_COLUMN, CIV3_TILES_COLUMN };

/* What the future assumes. Each fails on an earlier save that is not of this game. */
bool civ3_expect_growth(hs_job *job, const civ3_position *position, civ3_growth *growth);
bool civ3_expect_pace(hs_job *job, const civ3_position *position, civ3_pace *pace);

/* Conquest and a vote have no date, but a save shows whether a win could be near. The words follow
 * "you"; NULL if there is no such sign. */
const char *civ3_sign_of_an_early_win(const civ3_position *position);

#endif
