/* The wins that a course comes to. */
#ifndef CIV4_WIN_DATES_H
#define CIV4_WIN_DATES_H

#include "games/civ4/course.h"

/* The turn on which the course wins in this way, if nothing ends the game sooner. It is unset if
 * the course never does, or if the win is one that cannot be dated. */
int64_t civ4_turn_of_win(const civ4_scenario *game, const civ4_course *course, int victory);

#endif
