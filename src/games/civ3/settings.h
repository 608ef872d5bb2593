/* The rules in force: each setting from the scenario's fields, else from its Conquest (civ3.9),
 * else from the stock game. */
#ifndef CIV3_SETTINGS_H
#define CIV3_SETTINGS_H

#include "core/result.h"
#include "games/civ3/calendar.h"

typedef struct civ3_rule_set {
    const char *id, *name;
    hs_confidence confidence;
    bool eight_levels;
    bool keeps_a_float;
    bool domination_by_thirds;
    bool techs_count_once;
} civ3_rule_set;

typedef struct civ3_setting {
    int64_t value;
    bool assumed; /* the stock value, standing in for a Conquest's own */
} civ3_setting;

typedef struct civ3_settings {
    const civ3_rule_set *rules;
    const char *difficulty;
    const char *title; /* of the scenario or Conquest; NULL for a stock game */
    double multiplier; /* civ3.2; NaN if the edition lacks the level */
    bool by_victory_points;
    bool stock_calendar;
    civ3_calendar calendar;
    civ3_setting world_tiles; /* unset if it is not known; if assumed, typical of the map size */
    int64_t culture_goal;     /* for the whole civilization, on this map */
    civ3_setting turn_limit, vp_limit, award[CIV3_SOURCES], domination_land, domination_population;
} civ3_settings;

extern const hs_choices civ3_rule_sets, civ3_difficulties, civ3_conquests, civ3_map_sizes;

enum { CIV3_STANDARD_MAP_SIDE = 100 };

/* "Standard" for a square map of that size; NULL if the game has no name for it. */
const char *civ3_map_size_name(int64_t width, int64_t height);

/* The land and coast that a square map usually has. */
int64_t civ3_typical_world_tiles(int64_t side);

civ3_settings civ3_settings_of(const civ3_scenario *scenario);

/* Whether any field gives victory points. */
bool civ3_lists_victory_points(const civ3_scenario *scenario);

#endif
