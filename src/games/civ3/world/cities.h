/* The rules of food, order and culture in one city, and what a civilization's land can feed. */
#ifndef CIV3_CITIES_H
#define CIV3_CITIES_H

#include "games/civ3/world/world.h"

/* civ3.15. Turns are unset for what does not come at today's surplus. */
int64_t civ3_food_box(const civ3_world *world, const civ3_city *city);
int64_t civ3_turns_to_grow(const civ3_world *world, const civ3_city *city);
int64_t civ3_turns_to_starve(const civ3_city *city);
void civ3_feed(const civ3_world *world, civ3_city *city); /* plays one turn */

/* civ3.15: specialists and resisters take no side. */
static inline bool civ3_will_riot(const civ3_city *city)
{
    return city->moods[CIV3_UNHAPPY_MOOD] > city->moods[CIV3_HAPPY_MOOD];
}

/* civ3.14: how far a city with this culture claims, and the culture that takes it past a level.
 * The latter is unset at the top level. */
int civ3_culture_level(const civ3_world_rules *rules, int64_t culture);
int64_t civ3_culture_to_pass(const civ3_world_rules *rules, int level);

/* civ3.16 */
typedef struct civ3_capacity {
    int64_t citizens; /* that the land feeds once all of it is improved */
    int64_t workers;  /* one for each tile but the cities' own; the rest are specialists */
} civ3_capacity;

civ3_capacity civ3_capacity_of(const civ3_world *world, int slot);

#endif
