/* civ3.17: the turns on which domination and culture come at today's rates; unset for never. */
#ifndef CIV3_VICTORY_DATES_H
#define CIV3_VICTORY_DATES_H

#include "games/civ3/position.h"

/* The turn on which each ends the game. */
int64_t civ3_domination_turn(const civ3_position *position);
int64_t civ3_culture_turn(const civ3_position *position);

/* civ3.13: the first turn on which the best city has enough, on which the civilization has, and on
 * which it also has twice the best rival's. */
int64_t civ3_turn_of_city_culture(const civ3_position *position);
int64_t civ3_turn_of_culture_goal(const civ3_position *position);
int64_t civ3_turn_of_total_culture(const civ3_position *position);

/* The game tests for a win as a turn ends, so what is enough today wins on the next turn. A win
 * that a what-if has taken back is known to come today. */
int64_t civ3_when_tested(const civ3_position *position, int64_t turn);

#endif
