/* What the engine calls, and what those calls share. */
#ifndef CIV3_ACTIONS_H
#define CIV3_ACTIONS_H

#include "games/civ3/report.h"

bool civ3_settle(hs_job *job, void *scenario);
bool civ3_score(hs_job *job, const void *scenario);
bool civ3_forecast(hs_job *job, const void *scenario);
bool civ3_plan(hs_job *job, const void *scenario);
bool civ3_victory(hs_job *job, const void *scenario);
bool civ3_standing(hs_job *job, const void *scenario, hs_standing *standing);

enum { CIV3_SHOWN_SCORE, CIV3_FINAL_SCORE, CIV3_SCORE_KINDS };
extern const hs_score_kind civ3_score_kinds[CIV3_SCORE_KINDS];

/* `score` for a player who gives the scores before and after a win, to have the jump explained. */
void civ3_work_back(hs_job *job, hs_section *entry, const civ3_position *position);

/* The half of `score` that is for a game played for victory points. */
void civ3_score_victory_points(hs_job *job, hs_section *entry, const civ3_position *position);

/* Notes each assumed award that is earned within so many turns; any makes the total a model. */
hs_confidence civ3_use_awards(hs_job *job, const civ3_position *position, int64_t turns_on);

#endif
