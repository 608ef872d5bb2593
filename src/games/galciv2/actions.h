/* What the game offers the engine. Each takes a galciv2_scenario. */
#ifndef GALCIV2_ACTIONS_H
#define GALCIV2_ACTIONS_H

#include "core/game.h"
#include "games/galciv2/scenario.h"

bool galciv2_settle(hs_job *job, void *input);
bool galciv2_score(hs_job *job, const void *input);
bool galciv2_forecast(hs_job *job, const void *input);
bool galciv2_plan(hs_job *job, const void *input);
bool galciv2_calibrate(hs_job *job, const void *input);
bool galciv2_ladder(hs_job *job, const void *input);
bool galciv2_standing(hs_job *job, const void *input, hs_standing *standing);

/* The value `score` alone; NaN if the scenario has none. */
double galciv2_score_of(const void *input);

#endif
