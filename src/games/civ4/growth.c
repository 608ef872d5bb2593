/* civ4.14: the growth to assume when the player gives none.
 *
 * An earlier save shows how each part has grown. A save's own history holds only totals, so it
 * gives points a turn, which are shared among the parts in proportion to their points today. Losses
 * are not carried forward: a war that has been lost says little about the next twenty turns. */
#include "games/civ4/forecast.h"

#include "games/civ4/defaults.h"
#include "games/civ4/rules.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SHORTEST_HISTORY = 5 };

const civ4_trend_model civ4_fitted_trend = {.window = 0.04, .recent = 0.7, .overall = 0.4};

static int64_t window_turns(const civ4_scenario *game, const civ4_trend_model *model)
{
    return llround(fmax(model->window * (double)game->last_turn, SHORTEST_HISTORY));
}

/* A typed history may be sparse and in any order. NULL if nothing is on or before `latest`. */
static const civ4_past_score *nearest_past(const civ4_scenario *game, int64_t turn, int64_t latest)
{
    const civ4_past_score *history = game->history.items;
    const civ4_past_score *nearest = NULL;
    for (size_t i = 0; i < game->history.count; i++) {
        if (history[i].turn <= latest &&
            (!nearest || llabs(history[i].turn - turn) < llabs(nearest->turn - turn))) {
            nearest = &history[i];
        }
    }
    return nearest;
}

static double pace_between(const civ4_past_score *from, const civ4_past_score *to)
{
    return fmax(0, (double)(to->score - from->score) / (double)(to->turn - from->turn));
}

double civ4_trend(const civ4_scenario *game, const civ4_trend_model *model)
{
    const civ4_past_score *last = nearest_past(game, game->turn, game->turn);
    int64_t latest_start = last ? last->turn - SHORTEST_HISTORY : -1;
    const civ4_past_score *first = nearest_past(game, 0, latest_start);
    if (!last || !first) {
        return HS_UNSET_REAL;
    }
    const civ4_past_score *recent =
        nearest_past(game, last->turn - window_turns(game, model), latest_start);
    return model->recent * pace_between(recent, last) + model->overall * pace_between(first, last);
}

static bool check_same_game(hs_job *job, const civ4_scenario *game, const civ4_scenario *earlier)
{
    for (int part = 0; part < CIV4_PARTS; part++) {
        if (earlier->parts[part].max != game->parts[part].max) {
            return hs_fail(job->error,
                           "the save given with --with is from another game: its max_%s is %s, "
                           "not %s",
                           civ4_part_names[part].key, HS_WHOLE(earlier->parts[part].max),
                           HS_WHOLE(game->parts[part].max));
        }
    }
    if (!hs_is_set(earlier->turn) || earlier->turn >= game->turn) {
        return hs_fail(job->error, "a save given with --with must be from before turn %" PRId64,
                       game->turn);
    }
    return true;
}

/* Of several earlier saves, the one nearest to the start of the recent window. */
static bool choose_earlier(hs_job *job, const civ4_scenario *game, civ4_scenario *chosen)
{
    int64_t wanted = game->turn - window_turns(game, &civ4_fitted_trend);
    for (size_t i = 0; i < job->earlier_count; i++) {
        civ4_scenario earlier = civ4_with_defaults(job->earlier[i]);
        if (!check_same_game(job, game, &earlier)) {
            return false;
        }
        if (i == 0 || llabs(earlier.turn - wanted) < llabs(chosen->turn - wanted)) {
            *chosen = earlier;
        }
    }
    return true;
}

/* Land that is still maturing has been gained all the same. */
static double growth_since(const civ4_scenario *earlier, const civ4_scenario *game, int part)
{
    int64_t gain = part == CIV4_LAND ? civ4_owned_land(game) - civ4_owned_land(earlier)
                                     : game->parts[part].count - earlier->parts[part].count;
    return fmax(0, (double)gain / (double)(game->turn - earlier->turn));
}

static int64_t usual_ceiling(const civ4_scenario *game, int part)
{
    const civ4_part *counts = &game->parts[part];
    if (part == CIV4_LAND && hs_is_set(game->domination_land) &&
        counts->count < game->domination_land) {
        return game->domination_land;
    }
    /* Future Techs never run out, and farms feed more than the bare map of the maximum. */
    bool open_ended =
        part == CIV4_TECH || (part == CIV4_POPULATION && counts->count >= counts->max);
    return open_ended ? CIV4_MAX_COUNT : counts->max;
}

bool civ4_settle_growth(hs_job *job, civ4_scenario *game, const char *sources[CIV4_PARTS])
{
    /* A what-if changes where the player stands, and not how they got there. */
    civ4_scenario real = job->original ? civ4_with_defaults(job->original) : *game;
    if (!hs_is_set(real.turn)) {
        real = *game;
    }
    civ4_scenario earlier = real;
    if (!choose_earlier(job, &real, &earlier)) {
        return false;
    }
    double trend = civ4_trend(game, &civ4_fitted_trend);
    int64_t score = civ4_score(&real, CIV4_IN_GAME);
    for (int part = 0; part < CIV4_PARTS; part++) {
        civ4_part *counts = &game->parts[part];
        if (hs_is_set(counts->growth)) {
            sources[part] = "given";
        } else if (job->earlier_count > 0) {
            counts->growth = growth_since(&earlier, &real, part);
            sources[part] = hs_sprintf(job->arena, "since turn %" PRId64, earlier.turn);
        } else if (hs_is_set(trend) && score > 0) {
            counts->growth = trend * (double)real.parts[part].count / (double)score;
            sources[part] = "score history";
        } else {
            counts->growth = 0;
            sources[part] = "none known";
        }
        if (!hs_is_set(counts->ceiling)) {
            counts->ceiling = usual_ceiling(game, part);
        }
    }
    return true;
}
