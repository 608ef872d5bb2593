/* The game's one future, as advice/future.h asks for it. */
#ifndef GALCIV2_FUTURE_H
#define GALCIV2_FUTURE_H

#include "advice/future.h"
#include "games/galciv2/curve.h"

bool galciv2_foresee(hs_job *job, const void *input, hs_future *future);

/* The least that a further year must earn to be worth playing. */
double galciv2_threshold(const galciv2_scenario *scenario, const galciv2_curve *curve);

#endif
