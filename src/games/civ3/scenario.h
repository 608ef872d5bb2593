/* Everything a Civilization III score depends on. fields.c says what each member means, and
 * docs/civ3.md holds the numbered rules. */
#ifndef CIV3_SCENARIO_H
#define CIV3_SCENARIO_H

#include "core/fields.h"

enum { CIV3_MAX_TURN = 5000, CIV3_MAX_COUNT = 1000000, CIV3_MAX_MULTIPLIER = 100, CIV3_SPANS = 7 };

enum { CIV3_CONQUESTS, CIV3_VANILLA, CIV3_ARTICLE };
enum { CIV3_STANDARD_SCORING, CIV3_VICTORY_POINT_SCORING };
enum { CIV3_YEARS, CIV3_MONTHS, CIV3_WEEKS };

enum {
    CIV3_UNDECIDED,
    CIV3_LOST,
    CIV3_BY_DOMINATION,
    CIV3_BY_CONQUEST,
    CIV3_BY_CULTURE,
    CIV3_BY_DIPLOMACY,
    CIV3_BY_SPACE_RACE,
    CIV3_BY_VICTORY_POINTS,
    CIV3_BY_TIME_LIMIT,
    CIV3_BY_OTHER
};

/* The parts of the standard score. Specialists count with the content citizens. */
enum { CIV3_TERRITORY, CIV3_HAPPY, CIV3_CONTENT, CIV3_FUTURE_TECHS, CIV3_PARTS };

/* The sources of victory points. */
enum {
    CIV3_WONDER,
    CIV3_KILL,
    CIV3_ADVANCE,
    CIV3_CITY,
    CIV3_LOCATION,
    CIV3_DELIVERY,
    CIV3_SOURCES
};

/* What the player holds on one turn. */
typedef struct civ3_census {
    int64_t turn, tiles, happy, content, specialists, future_techs;
    const char *year; /* of a history row that has no turn */
} civ3_census;

typedef struct civ3_scenario {
    int rules, difficulty, conquest, scoring, victory;
    int64_t multiplier;
    civ3_census today;
    int64_t year;
    double score_so_far;
    int64_t finish_turn, ended_turn;
    hs_rows history; /* of civ3_census */

    /* From a save. */
    double average[CIV3_PARTS];
    int64_t counted[CIV3_PARTS];
    double stored;
    hs_ints score_history, vp_history;
    const char *scenario, *map_size;

    bool domination;
    int64_t unhappy, world_tiles, rival_citizens, domination_land, domination_population;

    int64_t victory_points, location_turns, deliveries, locations_held;
    hs_ints wonders_built, units_killed, advances, cities_captured;
    int64_t vp_limit, award[CIV3_SOURCES];

    int time_unit;
    int64_t turn_limit, start_year, start_month, start_week;
    hs_ints span_turns, span_units;

    int64_t earliest_win, max_tiles, max_citizens;
    double growth[CIV3_PARTS], growth_fade, growth_spread, vp_per_turn;
    double goal;
} civ3_scenario;

extern const hs_fields civ3_fields;
extern const hs_choices civ3_victories;

static inline bool civ3_has_won(const civ3_scenario *scenario)
{
    return scenario->victory > CIV3_LOST;
}

#endif
