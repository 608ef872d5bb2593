/* A save's event log: its past, its winning turn, and what tells it from another game. */
#ifndef CIV4_LOG_H
#define CIV4_LOG_H

#include "games/civ4/save/survey.h"

/* Unset if the log does not say, or is not in English. */
int64_t civ4_winning_turn(const civ4_save *save);

/* These two fail only for lack of memory. `kinds` has each tile's PLOT_KIND, in the save's order.
 */
bool civ4_read_identity(civ4_survey *survey, civ4_span kinds);
bool civ4_read_past(civ4_survey *survey);

#endif
