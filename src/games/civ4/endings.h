/* The tests that end a game, as pure rules on a scenario that has its defaults. */
#ifndef CIV4_ENDINGS_H
#define CIV4_ENDINGS_H

#include "games/civ4/scenario.h"

/* As it follows "win by". */
const char *civ4_victory_name(int victory);

bool civ4_allows(const civ4_scenario *game, int victory);
bool civ4_has_time_limit(const civ4_scenario *game);

/* The game is over for this player, or was over and has been played on. */
bool civ4_is_decided(const civ4_scenario *game);

/* Decided, with no turn played since, so that the counts are those of the end screen. */
bool civ4_is_finished(const civ4_scenario *game);

int64_t civ4_soonest_win(const civ4_scenario *game);

int64_t civ4_land_percent_needed(const civ4_scenario *game);
int64_t civ4_land_needed(const civ4_scenario *game);
hs_confidence civ4_land_needed_confidence(const civ4_scenario *game);
int64_t civ4_population_percent_needed(int64_t second_largest_percent);

/* What the team needs at today's totals; unset if the world's population is not known. */
int64_t civ4_population_needed(const civ4_scenario *game);

/* Whether the player's population would pass, had it grown to this. It does if that is not known.
 */
bool civ4_population_dominates(const civ4_scenario *game, int64_t population);

int64_t civ4_legendary_culture(const civ4_scenario *game);

/* The city that would be the last of those needed to become legendary, and the turns that it takes,
 * which are unset if it never will. NULL if the team has too few cities. */
const civ4_cultured_city *civ4_last_legendary_city(const civ4_scenario *game, int64_t *turns);

typedef struct civ4_ship {
    int64_t parts;
    int64_t kinds_missing;
    int64_t flight_turns, success_percent; /* if it is launched as it is */
} civ4_ship;

civ4_ship civ4_ship_of(const civ4_scenario *game);
int64_t civ4_full_ship(void);

#endif
