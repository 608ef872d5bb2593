/* The tables that stand beside a forecast's curve. Each takes a scenario that has its defaults. */
#ifndef CIV4_FORECAST_H
#define CIV4_FORECAST_H

#include "games/civ4/scenario.h"

void civ4_add_break_even(hs_section *entry, const civ4_scenario *game);
void civ4_add_assumptions(hs_job *job, hs_section *entry, const civ4_scenario *game);
void civ4_add_multipliers(hs_job *job, hs_section *entry, const civ4_scenario *game);

/* Says in a line or two what growth is assumed. */
void civ4_note_growth(hs_job *job, const civ4_scenario *game);

#endif
