/* The game's numbers, from data/civ4, and the names of its settings. */
#ifndef CIV4_TABLES_H
#define CIV4_TABLES_H

#include "games/civ4/scenario.h"

enum {
    CIV4_ERAS = 7,
    CIV4_SPEEDS = 4,
    CIV4_DIFFICULTIES = 9,
    CIV4_LEGENDARY = 6,
    CIV4_SHIP_PARTS = 7,
    CIV4_MAP_SIZES = 6,
    CIV4_STANDARD_MAP = 3,
    CIV4_CALENDAR_SPANS = 8,
    CIV4_END_LEADERS = 20
};

typedef struct civ4_rule_set {
    const char *id, *name;
    int save_version;
    bool is_bts, has_vassals;
    int calendar_set;
    int max_wonders, difficulty_offset, difficulty_step, land_wait;
    int techs[CIV4_ERAS];
} civ4_rule_set;

typedef struct civ4_era {
    const char *id, *name;
    int settlers, free_population, start_percent, bts_start_percent;
    int growth_percent; /* of the food that a city needs, in a game that starts in this era */
} civ4_era;

typedef struct civ4_speed {
    const char *id, *name;
    int growth_percent, delay_percent;
    int culture[CIV4_LEGENDARY + 1]; /* that a city needs for each level */
} civ4_speed;

typedef struct civ4_difficulty {
    const char *id, *name;
    int health, happiness;
    int computer_growth_percent, computer_percent_per_era;
} civ4_difficulty;

typedef struct civ4_ship_part {
    const char *id, *name;
    int full_count, delay_percent_if_missing, failure_percent_if_missing;
} civ4_ship_part;

typedef struct civ4_map_size {
    const char *id, *name;
    int typical_max[2]; /* of population and of land */
    int usual_rivals;
    int largest_cities; /* how many of them Representation makes happier */
} civ4_map_size;

/* A speed's calendar is a series of spans. In each, a turn takes a fixed number of months. */
typedef struct civ4_timetable {
    const char *speed;
    int calendar_set, total_turns;
    int turns[CIV4_CALENDAR_SPANS], months[CIV4_CALENDAR_SPANS];
} civ4_timetable;

typedef struct civ4_end_leader {
    const char *name;
    int above_percent;
} civ4_end_leader;

typedef struct civ4_part_name {
    const char *key, *label, *unit;
} civ4_part_name;

extern const civ4_rule_set civ4_rule_sets[]; /* newest first */
extern const civ4_era civ4_eras[CIV4_ERAS];
extern const civ4_speed civ4_speed_rows[CIV4_SPEEDS];
extern const civ4_difficulty civ4_difficulty_rows[CIV4_DIFFICULTIES];
extern const civ4_ship_part civ4_ship_parts[CIV4_SHIP_PARTS];
extern const civ4_map_size civ4_map_size_rows[CIV4_MAP_SIZES];
extern const civ4_end_leader civ4_end_leaders[CIV4_END_LEADERS]; /* best first */
extern const civ4_part_name civ4_part_names[CIV4_PARTS];

extern const hs_choices civ4_rule_choices, civ4_era_choices, civ4_difficulties, civ4_speeds,
    civ4_calendars, civ4_map_sizes, civ4_victories, civ4_states, civ4_councils,
    civ4_ship_part_choices;

/* NULL if the speed is unset or the rule set lacks it. */
const civ4_timetable *civ4_timetable_of(int rules, int speed);

/* A stock Beyond the Sword leader; NULL for any other index. */
const char *civ4_leader_name(int64_t index);

/* The name for a key such as "AKHMIN"; NULL if the key only needs its capitals put right. */
const char *civ4_irregular_city_name(const char *key);

/* NULL for a choice that is unset. */
const char *civ4_name_of(const hs_choices *choices, int index);

#endif
