/* Finds out what a file is, by its content, and has it read. */
#ifndef HS_INPUT_H
#define HS_INPUT_H

#include "core/game.h"
#include "engine/request.h"

/* With no file, the one subject is blank, for the typed fields to fill. */
bool hs_read_input(hs_job *job, const hiscore_request *request, const hs_file *file);

/* Reads the world of job->subject from job->input, if the job wants it and the input has one. */
bool hs_read_world(hs_job *job, void *scenario);

/* A job that reads one of many files, with its world, in memory that goes when it ends. Ending it
 * gives `done`, unless that memory ran out. */
bool hs_start_reading(const hs_job *job, const char *action, hs_job *reading);
bool hs_end_reading(hs_job *reading, bool done);

/* Whether the file is within the size limit and not empty. */
bool hs_check_size(const hs_file *file, hiscore_error *error);

/* Lays a JSON scenario, or part of one, or a CSV over a scenario of job->game. */
bool hs_read_text_over(hs_job *job, const hs_file *file, void *scenario);

/* Puts the file's name, if there is a file and it has one, before the error. Always false. */
bool hs_blame(hiscore_error *error, const hs_file *file);

#endif
