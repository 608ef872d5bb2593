/* The rules of the two ladders. */
#ifndef GALCIV2_METAVERSE_H
#define GALCIV2_METAVERSE_H

#include "games/galciv2/tables.h"

/* What is left of a score after so many days, as a share of it. */
double galciv2_metaverse_share(int64_t days, int ageing);
double galciv2_altmeta_share(int64_t days);

double galciv2_metaverse_rating(double aged_sum, size_t games);

/* A new game raises the rating only if it scores more than this. */
double galciv2_break_even(double aged_sum, size_t games);

#endif
