/* The real game beside a what-if. */
#ifndef HS_WHAT_IF_H
#define HS_WHAT_IF_H

#include "core/game.h"

/* Runs the action on job->original, and gives the values of `entries` what they were there.
 * Does nothing if the original cannot be scored, as when the typed fields complete it. */
void hs_add_baselines(hs_job *job, const hs_action *action, hs_section *entries);

#endif
