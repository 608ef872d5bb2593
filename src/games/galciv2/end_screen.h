/* What the five numbers at the end of a game say about how it was played. */
#ifndef GALCIV2_END_SCREEN_H
#define GALCIV2_END_SCREEN_H

#include "core/game.h"
#include "games/galciv2/scenario.h"

/* Whether any of the five is given. */
bool galciv2_has_end_screen(const galciv2_scenario *scenario);

/* Whether there is nothing else to score. */
bool galciv2_is_only_end_screen(const galciv2_scenario *scenario);

bool galciv2_check_end_screen(const galciv2_scenario *scenario, hiscore_error *error);
void galciv2_report_end_screen(hs_job *job, hs_section *entry, const galciv2_scenario *scenario);

#endif
