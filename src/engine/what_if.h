/* The real game beside a what-if. */
#ifndef HS_WHAT_IF_H
#define HS_WHAT_IF_H

#include "core/game.h"

/* Runs `score` into a result of its own, which holds only values. The caller frees it. NULL, with
 * job->error set, if the scenario is refused. */
hiscore_result *hs_score_aside(const hs_job *job, const void *scenario);

/* The same for the game as it was before the typed fields. NULL if that cannot be scored, as when
 * the typed fields complete it; that is no error. */
hiscore_result *hs_score_real_game(const hs_job *job);

/* Gives the values of the summary and of `entries` what they were in the real game. */
void hs_add_baselines(hs_job *job, hs_section *entries);

#endif
