/* Filling in what a scenario leaves out. */
#ifndef CIV4_DEFAULTS_H
#define CIV4_DEFAULTS_H

#include "games/civ4/scenario.h"

/* The scenario with every default filled in, and with `year`, `techs_by_era`, `wonder_count` and
 * `new_vassals` turned into plain counts. The rules call such a scenario `game`, and take no other.
 * Of what they read, only `turn` and `speed` may still be unset. A second call changes nothing. */
civ4_scenario civ4_with_defaults(const civ4_scenario *scenario);

extern const hs_calendar civ4_calendar;

#endif
