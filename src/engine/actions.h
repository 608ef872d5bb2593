/* What a request can ask for: an action of the engine, which suits any game, or one of a game's. */
#ifndef HS_ACTIONS_H
#define HS_ACTIONS_H

#include "core/game.h"
#include "engine/request.h"

bool hs_run_action(hs_job *job, const hiscore_request *request);

bool hs_run_game_action(hs_job *job, const hiscore_request *request);
bool hs_diff(hs_job *job, const hiscore_request *request);
bool hs_rank(hs_job *job, const hiscore_request *request);
bool hs_timeline(hs_job *job, const hiscore_request *request);
bool hs_report_standing(hs_job *job, const hiscore_request *request);
bool hs_export(hs_job *job, const hiscore_request *request);
bool hs_list_players(hs_job *job, const hiscore_request *request);
bool hs_describe_rules(hs_job *job, const hiscore_request *request);

/* Says in the result which game, rule set and scenario it is about. */
void hs_set_origin(hs_job *job, const void *scenario);

#endif
