/* Reading the game's files. */
#ifndef CIV4_READER_H
#define CIV4_READER_H

#include "games/civ4/scenario.h"

bool civ4_is_save(const hs_file *file);
bool civ4_read_save(hs_job *job, const hs_file *file);
bool civ4_read_world(hs_job *job, const hs_file *file, void *scenario);

bool civ4_is_replay(const hs_file *file);
bool civ4_refuse_replay(hs_job *job, const hs_file *file);

#endif
