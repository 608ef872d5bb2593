/* What the engine calls, and what those calls share. */
#ifndef CIV3_ACTIONS_H
#define CIV3_ACTIONS_H

#include "games/civ3/report.h"

bool civ3_settle(hs_job *job, void *scenario);
bool civ3_score(hs_job *job, const void *scenario);
bool civ3_forecast(hs_job *job, const void *scenario);
bool civ3_plan(hs_job *job, const void *scenario);
bool civ3_standing(hs_job *job, const void *scenario, hs_standing *standing);

enum { CIV3_SHOWN_SCORE, CIV3_FINAL_SCORE, CIV3_SCORE_KINDS };
extern const hs_score_kind civ3_score_kinds[CIV3_SCORE_KINDS];

/* The victory-point halves of `score` and `forecast`. */
void civ3_score_victory_points(hs_job *job, hs_section *entry, const civ3_position *position);
bool civ3_forecast_victory_points(hs_job *job, hs_section *entry, const civ3_position *position);

/* The player in the earlier save that is nearest to `turns_back` turns old. Its `scenario` is NULL
 * if there is none. Fails on a save that is not from earlier in this game. */
bool civ3_find_earlier(hs_job *job, const civ3_position *position, int64_t turns_back,
                       civ3_position *earlier);

void civ3_note_last_turn(hs_job *job, const civ3_position *position);
bool civ3_earliest_win(hs_job *job, const civ3_position *position, int64_t *turn);

#endif
