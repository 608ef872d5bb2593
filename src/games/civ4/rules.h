/* The scoring rules, as pure functions of a scenario that has its defaults. */
#ifndef CIV4_RULES_H
#define CIV4_RULES_H

#include "games/civ4/tables.h"

enum { CIV4_POINTS_PER_WONDER = 5 };

/* The game passes its script two flags. CIV4_VICTORY alone is never shown on a screen. */
typedef enum civ4_ending {
    CIV4_IN_GAME = 0,
    CIV4_FINAL = 1,
    CIV4_VICTORY = 2,
    CIV4_LOST = CIV4_FINAL,
    CIV4_WON = CIV4_FINAL | CIV4_VICTORY
} civ4_ending;

/* For CIV4_WON the turn must be set. */
int64_t civ4_score(const civ4_scenario *game, civ4_ending ending);
int64_t civ4_part_score(const civ4_scenario *game, int part, civ4_ending ending);

/* The ending that the game has had, or would have if the player won now. */
civ4_ending civ4_ending_of(const civ4_scenario *game);
hs_confidence civ4_part_confidence(const civ4_scenario *game, int part, civ4_ending ending);
hs_confidence civ4_confidence(const civ4_scenario *game, civ4_ending ending);

/* `last_turn` must not be 0. */
double civ4_par(const civ4_scenario *game, int part, double turn);
/* What a win on this turn multiplies a part's in-game points by, before difficulty; or NaN. */
double civ4_early_bonus(const civ4_scenario *game, int part, double turn);
bool civ4_par_is_exponential(const civ4_scenario *game, int part);
int64_t civ4_par_ratio(const civ4_part *part);

int64_t civ4_difficulty_percent(const civ4_scenario *game);

/* What a mod adds to both a count and its maximum. */
int64_t civ4_gift(const civ4_scenario *game, const civ4_part *part);

/* The land that counts, and the land that soon will. */
int64_t civ4_owned_land(const civ4_scenario *game);

/* civ4.8: each vassal is halved on its own; the team's members then split the sum. */
int64_t civ4_vassal_half(int64_t own);
int64_t civ4_master_share(int64_t halves, int64_t team_size);

int64_t civ4_tech_points(int era, int64_t techs);

/* An index into civ4_end_leaders, and the least final score that earns one. */
int civ4_end_leader_for(const civ4_scenario *game, int64_t final_score);
int64_t civ4_end_leader_needs(const civ4_scenario *game, int leader);

#endif
