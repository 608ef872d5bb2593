/* Several players at a glance. */
#ifndef HS_OVERVIEW_H
#define HS_OVERVIEW_H

#include "core/game.h"

/* Gives the summary a table of the entries' major values, best first, and folds the entries. */
void hs_add_overview(hs_job *job);

#endif
