/* The `plan` action: what a goal needs, or with `change`, what a rival has just done. */
#include "advice/goal.h"
#include "games/civ4/actions.h"
#include "games/civ4/calendar.h"
#include "games/civ4/defaults.h"
#include "games/civ4/rules.h"

#include <inttypes.h>

static const char *date_of(hs_arena *arena, const void *scenario, int64_t turn)
{
    return civ4_date(arena, scenario, turn);
}

/* Land and wonders end at their maxima. Farms and Future Techs can take the others well beyond. */
static double limit_of(const civ4_scenario *game, int part)
{
    const civ4_part *counts = &game->parts[part];
    bool bounded = part == CIV4_LAND || part == CIV4_WONDERS;
    double limit = fmin((double)(bounded ? counts->max : 2 * counts->max), CIV4_MAX_COUNT);
    return fmax(limit, (double)counts->count);
}

static bool seek_goal(hs_job *job, hs_section *entry, civ4_scenario *game)
{
    if (!hs_is_set(game->turn)) {
        return hs_fail(job->error, "a plan needs turn or year");
    }
    if (hs_is_set(game->earliest_win) && game->earliest_win > game->turn) {
        game->turn = game->earliest_win;
        hs_add_note(job->result, NULL, NULL,
                    "Everything is worked out for a win on %s, the earliest you can.",
                    civ4_turn_and_date(job->arena, game, game->turn));
    }
    hs_lever levers[CIV4_PARTS];
    for (int part = 0; part < CIV4_PARTS; part++) {
        levers[part] = (hs_lever){civ4_part_names[part].key, civ4_part_names[part].label,
                                  limit_of(game, part)};
    }
    if (hs_is_set(game->goal)) {
        hs_add_note(
            job->result, NULL, NULL,
            "Each way changes one thing and holds the rest still; forecast adds growth. New "
            "land counts only after %" PRId64 " turns.",
            game->land_wait);
    }
    hs_goal goal = {
        .target = hs_is_set(game->goal) ? (double)game->goal : HS_UNSET_REAL,
        .measure = &civ4_score_kinds[CIV4_KIND_WON],
        .confidence = HS_PUBLISHED,
        .levers = levers,
        .lever_count = CIV4_PARTS,
        .turn_field = "turn",
        .first_turn = game->turn,
        .last_turn = game->turn > game->last_turn ? game->turn : game->last_turn,
        .date_of = date_of,
    };
    return hs_seek_goal(job, entry, game, &goal);
}

bool civ4_run_plan(hs_job *job, const void *scenario)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    hs_section *entry = hs_subject_entry(job);
    if (hs_is_set(game.change)) {
        return civ4_explain_change(job, entry, &game);
    }
    civ4_set_context(job, entry, &game);
    return seek_goal(job, entry, &game);
}
