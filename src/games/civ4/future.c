/* civ4.13: the game played forward a turn at a time.
 *
 * Each turn, every part first grows, but not past its ceiling. Then comes what is known: land that
 * matures, and planned events. Those are not held to the ceiling. */
#include "games/civ4/forecast.h"

#include "base/rounding.h"
#include "games/civ4/rules.h"

static void grow(civ4_future *future, int part)
{
    const civ4_part *counts = &future->game.parts[part];
    double count = future->counts[part];
    double highest = fmax(count, (double)counts->ceiling);
    future->counts[part] = hs_clamp(count + counts->growth * future->pace, 0, highest);
}

/* Land that is taken must wait; land that is lost is gone at once. */
static int64_t turn_of_effect(const civ4_scenario *game, const civ4_event *event, int part)
{
    return part == CIV4_LAND && event->change[part] > 0 ? event->turn + game->land_wait
                                                        : event->turn;
}

static void add_vassal(civ4_future *future, int part, int64_t own)
{
    future->counts[part] +=
        (double)civ4_master_share(civ4_vassal_half(own), future->game.team_size);
}

static void apply_event(civ4_future *future, const civ4_event *event)
{
    const civ4_scenario *game = &future->game;
    for (int part = 0; part < CIV4_PARTS; part++) {
        bool halved = game->is_vassal && (part == CIV4_POPULATION || part == CIV4_LAND);
        if (turn_of_effect(game, event, part) == game->turn) {
            int64_t change = event->change[part];
            future->counts[part] += (double)(halved ? civ4_vassal_half(change) : change);
        }
    }
    if (event->turn == game->turn && !game->is_vassal) {
        add_vassal(future, CIV4_POPULATION, event->vassal.population);
        add_vassal(future, CIV4_LAND, event->vassal.land);
    }
}

static void finish_turn(civ4_future *future)
{
    civ4_scenario *game = &future->game;
    const civ4_event *events = game->events.items;
    for (size_t i = 0; i < game->events.count; i++) {
        if (events[i].turn >= future->first_turn) {
            apply_event(future, &events[i]);
        }
    }
    for (int part = 0; part < CIV4_PARTS; part++) {
        double most = fmax(CIV4_MAX_COUNT, (double)game->parts[part].count);
        future->counts[part] = hs_clamp(future->counts[part], 0, most);
        game->parts[part].count = llround(future->counts[part]);
    }
}

civ4_future civ4_future_from(const civ4_scenario *game, double pace)
{
    civ4_future future = {.game = *game, .first_turn = game->turn, .pace = pace};
    for (int part = 0; part < CIV4_PARTS; part++) {
        future.counts[part] = (double)game->parts[part].count;
    }
    finish_turn(&future);
    return future;
}

void civ4_next_turn(civ4_future *future)
{
    hs_ints maturing = future->game.maturing_land;
    size_t step = (size_t)(future->game.turn++ - future->first_turn);
    for (int part = 0; part < CIV4_PARTS; part++) {
        /* While the schedule runs, no other land can have been held for long enough. */
        if (part == CIV4_LAND && step < maturing.count) {
            future->counts[part] += (double)maturing.items[step];
        } else {
            grow(future, part);
        }
    }
    finish_turn(future);
}

double civ4_break_even(const civ4_scenario *game, int part, double turns)
{
    double now = civ4_par(game, part, (double)game->turn);
    double factor = civ4_par(game, part, (double)game->turn + turns) / now;
    return now > 0 && isfinite(factor) ? factor : HS_UNSET_REAL;
}
