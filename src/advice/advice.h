/* The advice that is drawn from a game's future. docs/advice.md has its promises and its values.
 *
 * A game's `forecast` and `plan` each make an entry, call the function here, and then add what is
 * their own from `future`. What they add must be marked as detail, but for a value or two and the
 * notes on what is assumed: the answer has to fit one screen. The game needs a calendar, and a
 * field "earliest_win". */
#ifndef HS_ADVICE_H
#define HS_ADVICE_H

#include "advice/future.h"

/* Writes the headline, the shared values and the table "curve". */
bool hs_forecast(hs_job *job, hs_section *entry, const void *scenario, hs_foresee *foresee,
                 hs_future *future);

/* Writes the headline, the shared values, `apply`, and the tables "levers" and "turns". With an
 * unset goal it ranks the levers. `future` is the one in which nothing is changed. */
bool hs_plan(hs_job *job, hs_section *entry, const void *scenario, hs_foresee *foresee, double goal,
             hs_future *future);

#endif
