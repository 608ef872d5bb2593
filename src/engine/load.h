/* From a request to scenarios that an action can trust, in three steps:
 *
 *     hs_read_input(job, request, file)    sets job->game and job->subjects
 *     hs_pick_subjects(job, several)       leaves those that the player asked for and may see
 *     hs_prepare(job, request, subject)    gives a subject's scenario, completed and checked
 *
 * Their errors name the file. */
#ifndef HS_LOAD_H
#define HS_LOAD_H

#include "core/game.h"
#include "engine/request.h"

/* With no file, the one subject is blank, for the typed fields to fill. */
bool hs_read_input(hs_job *job, const hiscore_request *request, const hs_file *file);

bool hs_may_see(const hs_job *job, const hs_subject *subject);

/* With `several`, --spoilers leaves every player. Otherwise exactly one is left. */
bool hs_pick_subjects(hs_job *job, bool several);

/* Lays the companion files and then the typed fields over the scenario, and checks its ranges.
 * Sets job->subject, original, typed and earlier. Required fields are the caller's to check, since
 * they depend on the action. */
const void *hs_prepare(hs_job *job, const hiscore_request *request, const hs_subject *subject);

bool hs_settle(hs_job *job, void *scenario);

/* Whether the file is within the size limit and not empty. */
bool hs_check_size(const hs_file *file, hiscore_error *error);

/* Lays a JSON scenario, or part of one, or a CSV over a scenario of job->game. */
bool hs_read_text_over(hs_job *job, const hs_file *file, void *scenario);

/* Puts the file's name, if there is a file and it has one, before the error. Always false. */
bool hs_blame(hiscore_error *error, const hs_file *file);

#endif
