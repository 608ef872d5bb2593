/* The tables of data/galciv2, and the names of things. */
#ifndef GALCIV2_TABLES_H
#define GALCIV2_TABLES_H

#include "games/galciv2/scenario.h"

typedef struct galciv2_component {
    const char *id, *name;                        /* as on the end screen */
    const char *graph;                            /* what it is earned by */
    const char *level;                            /* the graph's column in a history */
    const char *weight, *constant, *later, *more; /* its fields */
    double record; /* the highest level that the article reports, or 0 */
} galciv2_component;

typedef struct galciv2_victory {
    const char *id, *name;
    double factor;
    const char *altmeta; /* "military", "other", or NULL if it is not a win */
} galciv2_victory;

typedef struct galciv2_difficulty {
    const char *id, *name;
    double step_factor, intelligence;
} galciv2_difficulty;

typedef struct galciv2_galaxy {
    const char *id, *name;
    const char *altmeta;
} galciv2_galaxy;

enum { GALCIV2_CONQUEST = 4, GALCIV2_TOUGH = 6 };

extern const galciv2_component galciv2_components[GALCIV2_COMPONENTS];
extern const galciv2_victory galciv2_victories[];
extern const galciv2_difficulty galciv2_difficulties[];
extern const galciv2_galaxy galciv2_galaxies[];

extern const hs_choices galciv2_rule_choices, galciv2_victory_choices, galciv2_difficulty_choices,
    galciv2_difficulty_rule_choices, galciv2_galaxy_choices, galciv2_ageing_choices;

#endif
