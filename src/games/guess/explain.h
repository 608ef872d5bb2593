/* Why a badge is what it is. */
#ifndef GUESS_EXPLAIN_H
#define GUESS_EXPLAIN_H

#include "core/result.h"
#include "games/guess/scenario.h"

void guess_explain(hs_section *entry, const guess_scenario *scenario);

/* Notes on the readings that decided this badge, and on why it is black if it is. */
void guess_add_notes(hiscore_result *result, const guess_scenario *scenario);

#endif
