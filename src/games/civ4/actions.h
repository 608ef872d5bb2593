/* What game.c offers the engine, and what the actions share. */
#ifndef CIV4_ACTIONS_H
#define CIV4_ACTIONS_H

#include "games/civ4/scenario.h"

extern const hs_game civ4_game;

bool civ4_settle(hs_job *job, void *record);
bool civ4_run_score(hs_job *job, const void *scenario);
bool civ4_run_forecast(hs_job *job, const void *scenario);
bool civ4_run_plan(hs_job *job, const void *scenario);
bool civ4_run_victory(hs_job *job, const void *scenario);
bool civ4_standing(hs_job *job, const void *scenario, hs_standing *standing);

enum { CIV4_KIND_SCORE, CIV4_KIND_WON, CIV4_SCORE_KINDS };
extern const hs_score_kind civ4_score_kinds[CIV4_SCORE_KINDS];

/* These take a scenario that has its defaults. */
void civ4_set_context(hs_job *job, hs_section *entry, const civ4_scenario *game);
void civ4_explain(hs_job *job, hs_section *entry, const civ4_scenario *game);
void civ4_add_history(hs_job *job, hs_section *entry, const civ4_scenario *game);
bool civ4_explain_change(hs_job *job, hs_section *entry, const civ4_scenario *game);

/* Explains how `score` became the scenario's final score. */
void civ4_work_back(hs_job *job, hs_section *entry, const civ4_scenario *game, int64_t score);

#endif
