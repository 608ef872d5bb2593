/* What the five numbers at the end of a game say about how it was played. */
#ifndef GALCIV2_END_SCREEN_H
#define GALCIV2_END_SCREEN_H

#include "core/game.h"
#include "games/galciv2/curve.h"

/* Whether any of the five is given. */
bool galciv2_has_end_screen(const galciv2_scenario *scenario);

/* Whether there is nothing else to score. */
bool galciv2_is_only_end_screen(const galciv2_scenario *scenario);

bool galciv2_check_end_screen(const galciv2_scenario *scenario, hiscore_error *error);
void galciv2_report_end_screen(hs_job *job, hs_section *entry, const galciv2_scenario *scenario);

/* The four components that the screen would show on `finish`, if they have been calibrated. */
void galciv2_predict_end_screen(hs_section *entry, const galciv2_scenario *scenario,
                                const galciv2_curve *curve, int64_t finish, double total);

#endif
