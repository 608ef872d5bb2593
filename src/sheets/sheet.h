/* Fills a scenario's rows from a CSV, as a spreadsheet saved it. */
#ifndef HS_SHEET_H
#define HS_SHEET_H

#include "core/game.h"

/* In place of a fit: taken for 0, it would hand the file to another game. */
#define HS_SHEET_NO_MEMORY SIZE_MAX

/* How well the file's header fits the best-fitting table among `fields`; 0 for not at all. */
size_t hs_sheet_fit(const hs_fields *fields, const hs_file *file);

/* Replaces the rows of that table, in a scenario of job->game. */
bool hs_sheet_read(hs_job *job, const hs_file *file, void *scenario);

#endif
