/* How one city grows and gains culture, as pure rules. */
#ifndef CIV4_CITY_H
#define CIV4_CITY_H

#include "games/civ4/tables.h"

enum { CIV4_FOOD_PERCENTS = 4, CIV4_ANGER_TIMERS = 3 };

typedef struct civ4_city {
    int64_t size;
    int64_t food, food_kept, kept_percent, food_produced;
    int64_t food_percents[CIV4_FOOD_PERCENTS]; /* applied in turn to the food needed to grow */
    bool in_disorder;                          /* by occupation or anarchy */
    bool builds_with_food, avoids_growth;

    int64_t health; /* before its citizens make it sick */
    bool citizens_sicken;

    int64_t happiness;
    int64_t anger;                          /* in thousandths of each citizen */
    int64_t timed_anger[CIV4_ANGER_TIMERS]; /* from the whip, the draft and defiance, in citizens */
    bool never_angry;

    int64_t culture, culture_per_turn; /* in hundredths */
} civ4_city;

int64_t civ4_net_health(const civ4_city *city);

/* Below 0, it is the number of angry citizens. */
int64_t civ4_net_happiness(const civ4_city *city);

int64_t civ4_food_needed(const civ4_city *city);
int64_t civ4_food_surplus(const civ4_city *city);

/* Each is unset if the day never comes. */
int64_t civ4_turns_to_grow(const civ4_city *city);
int64_t civ4_turns_to_starve(const civ4_city *city);
int64_t civ4_turns_to_culture(int64_t culture, int64_t per_turn, int64_t wanted);

/* Adds the citizens that the city gains in 1, 2, 3... turns. */
void civ4_add_growth(civ4_city city, int64_t citizens[CIV4_CITY_TURNS]);

#endif
