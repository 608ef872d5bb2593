#ifndef GUESS_ACTIONS_H
#define GUESS_ACTIONS_H

#include "core/game.h"

bool guess_score(hs_job *job, const void *record);
bool guess_measure(hs_job *job, const void *record);

#endif
