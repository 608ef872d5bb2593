/* The files given beside the input. Each either adds to its scenario, or is an earlier save. */
#ifndef HS_COMPANIONS_H
#define HS_COMPANIONS_H

#include "core/game.h"
#include "engine/request.h"

/* Sets job->earlier. Its errors name the file. */
bool hs_add_companions(hs_job *job, const hs_files *files, void *scenario);

#endif
