/* From a request to scenarios that an action can trust, in three steps:
 *
 *     hs_read_input(job, request, file)    sets job->game and job->subjects
 *     hs_pick_subjects(job, several)       leaves those that the player asked for and may see
 *     hs_prepare(job, request, subject)    gives a subject's scenario, completed and checked
 *
 * Their errors name the file. */
#ifndef HS_LOAD_H
#define HS_LOAD_H

#include "engine/input.h"

bool hs_may_see(const hs_job *job, const hs_subject *subject);

/* With `several`, --spoilers leaves every player. Otherwise exactly one is left. */
bool hs_pick_subjects(hs_job *job, bool several);

/* Lays the companion files and then the typed fields over the scenario, checks its ranges, and has
 * the game settle it. Sets job->subject, world, original, typed and earlier. Required fields are
 * the caller's to check, since they depend on the action. */
const void *hs_prepare(hs_job *job, const hiscore_request *request, const hs_subject *subject);

#endif
