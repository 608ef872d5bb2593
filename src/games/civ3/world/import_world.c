/* What a player's future depends on, as fields, so that an export has the same future as its save.
 */
#include "games/civ3/culture.h"
#include "games/civ3/text.h"
#include "games/civ3/world/cities.h"
#include "games/civ3/world/view.h"

#include <stdlib.h>

enum { MOST_CITIES_NAMED = 3 };

static int64_t within(int64_t value, int64_t most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

static const char *name_of(hs_job *job, const civ3_city *city)
{
    return civ3_decode_or(job, city->name, sizeof city->name, "a city");
}

/* The player's cities that gain land in the moves, as "Berlin, Munich"; NULL if none does. */
static const char *name_cities(hs_job *job, const civ3_world *world, int slot,
                               civ3_border_moves moves)
{
    uint8_t named[CIV3_MAX_CITIES / 8] = {0};
    const char *names = NULL;
    size_t count = 0;
    for (const civ3_border_move *move = moves.items; move < moves.items + moves.count; move++) {
        size_t index = (size_t)(move->city - world->cities);
        if (move->city->owner != slot || !move->gained || named[index / 8] >> index % 8 & 1 ||
            world->tiles[move->place].ground > CIV3_COAST) {
            continue;
        }
        named[index / 8] |= (uint8_t)(1 << index % 8);
        if (count++ < MOST_CITIES_NAMED) {
            const char *name = name_of(job, move->city);
            names = names ? hs_sprintf(job->arena, "%s, %s", names, name) : name;
        }
    }
    return count > MOST_CITIES_NAMED
               ? hs_sprintf(job->arena, "%s and %zu more", names, count - MOST_CITIES_NAMED)
               : names;
}

static hs_rows list_expansions(hs_job *job, const civ3_world *world, int slot,
                               civ3_border_moves moves)
{
    civ3_expansion *rows = NULL;
    size_t count = 0;
    for (size_t first = 0, end = 0; first < moves.count; first = end) {
        int64_t tiles = 0;
        for (; end < moves.count && moves.items[end].turn == moves.items[first].turn; end++) {
            if (world->tiles[moves.items[end].place].ground <= CIV3_COAST) {
                tiles += moves.items[end].gained ? 1 : -1;
            }
        }
        if (tiles == 0) {
            continue;
        }
        rows = hs_grow(job->arena, rows, count, sizeof *rows);
        if (!rows) {
            return (hs_rows){0};
        }
        civ3_border_moves of_turn = {moves.items + first, end - first};
        rows[count++] = (civ3_expansion){moves.items[first].turn, tiles,
                                         name_cities(job, world, slot, of_turn)};
    }
    return (hs_rows){rows, count};
}

static void import_food(hs_arena *arena, const civ3_world *world, int slot, civ3_scenario *s)
{
    int64_t *births = hs_alloc(arena, CIV3_FOOD_TURNS, sizeof *births);
    s->cities = 0;
    for (size_t i = 0; births && i < world->city_count; i++) {
        if (world->cities[i].owner != slot) {
            continue;
        }
        civ3_city city = world->cities[i];
        for (size_t turn = 0; turn < CIV3_FOOD_TURNS; turn++) {
            int32_t size = city.size;
            civ3_feed(world, &city);
            births[turn] += city.size - size;
        }
        s->cities++;
    }
    s->births = (hs_ints){births, births ? CIV3_FOOD_TURNS : 0};
    civ3_capacity capacity = civ3_capacity_of(world, slot);
    s->food_ceiling = within(capacity.citizens, CIV3_MAX_COUNT);
    s->workable_tiles = capacity.workers;
}

static int by_year(const void *one, const void *other)
{
    int64_t a = ((const civ3_doubling *)one)->year;
    int64_t b = ((const civ3_doubling *)other)->year;
    return (a > b) - (a < b);
}

/* Those of all the player's cities, with one row for each year. */
static hs_rows merge_doublings(hs_arena *arena, const civ3_world *world, int slot)
{
    size_t count = 0;
    for (size_t i = 0; i < world->city_count; i++) {
        count += world->cities[i].owner == slot ? world->cities[i].culture.doublings.count : 0;
    }
    civ3_doubling *all = hs_alloc(arena, count, sizeof *all);
    if (!all || count == 0) {
        return (hs_rows){0};
    }
    for (size_t i = 0, filled = 0; i < world->city_count; i++) {
        hs_rows own = world->cities[i].culture.doublings;
        if (world->cities[i].owner == slot && own.count > 0) {
            memcpy(all + filled, own.items, own.count * sizeof *all);
            filled += own.count;
        }
    }
    qsort(all, count, sizeof *all, by_year);
    size_t years = 1;
    for (size_t i = 1; i < count; i++) {
        if (all[i].year == all[years - 1].year) {
            all[years - 1].culture += all[i].culture;
        } else {
            all[years++] = all[i];
        }
    }
    return (hs_rows){all, years};
}

/* The city that reaches the goal first; if none does, the one with the most culture. */
static void import_culture_city(hs_job *job, const civ3_world *world, int slot, civ3_scenario *s)
{
    const civ3_city *best = NULL;
    int64_t soonest = INT64_MAX;
    for (const civ3_city *city = world->cities; city < world->cities + world->city_count; city++) {
        if (city->owner != slot) {
            continue;
        }
        int64_t turn = hs_or(civ3_turn_of_culture(city->culture, &world->calendar, world->turn,
                                                  s->city_culture_goal),
                             INT64_MAX);
        if (!best || turn < soonest ||
            (turn == soonest && city->culture.total > best->culture.total)) {
            best = city;
            soonest = turn;
        }
    }
    s->city_culture = best ? best->culture : (civ3_culture){0};
    s->culture_city = best ? name_of(job, best) : NULL;
}

/* The victory screen shows the leading rival's score and culture, but no rate. */
static void import_rivals(const hs_job *job, const civ3_world *world, int slot, civ3_scenario *s)
{
    s->rivals_alive = s->rival_culture = 0;
    s->rival_score = 0;
    for (int other = 0; other < CIV3_SLOTS; other++) {
        const civ3_civ *rival = &world->civs[other];
        if (!civ3_is_rival(world, slot, other)) {
            continue;
        }
        s->rivals_alive++;
        s->rival_score = fmax(s->rival_score, fmin(rival->score, CIV3_MAX_SCORE));
        if (rival->culture >= s->rival_culture) {
            s->rival_culture = within(rival->culture, CIV3_MAX_CULTURE);
            s->rival_culture_per_turn = job->options.spoilers
                                            ? within(rival->culture_per_turn, CIV3_MAX_CULTURE)
                                            : HS_UNSET_INT;
        }
    }
    s->united_nations = world->united_nations == CIV3_NOBODY ? CIV3_UN_NOT_BUILT
                        : world->united_nations == slot      ? CIV3_UN_OWN
                                                             : CIV3_UN_RIVAL;
}

void civ3_import_world(hs_job *job, const civ3_world *world, int slot, civ3_border_moves moves,
                       civ3_scenario *s)
{
    const civ3_civ *civ = &world->civs[slot];
    s->expansions = list_expansions(job, world, slot, moves);
    import_food(job->arena, world, slot, s);
    import_culture_city(job, world, slot, s);
    import_rivals(job, world, slot, s);
    if (civ->alive) {
        s->culture = (civ3_culture){within(civ->culture, CIV3_MAX_CULTURE),
                                    within(civ->culture_per_turn, CIV3_MAX_CULTURE),
                                    merge_doublings(job->arena, world, slot)};
    }
    s->in_anarchy = civ->in_anarchy;
    s->ship_parts = within(civ->ship_parts, CIV3_MAX_COUNT);
    s->ship_parts_needed = within(world->ship_parts_needed, CIV3_MAX_COUNT);
    s->great_wonders_built = world->great_wonders_built;
    s->great_wonders = world->great_wonders;
}
