/* `plan`: what it takes to reach a final score, with the counts held as `score` holds them. */
#include "advice/goal.h"
#include "games/civ3/actions.h"
#include "games/civ3/growth.h"

/* How many more of each a victory-point plan will consider. */
enum { MORE_LOCATIONS = 50, MORE_DELIVERIES = 50 };

static const char *date_of(hs_arena *arena, const void *scenario, int64_t turn)
{
    civ3_calendar calendar = civ3_settings_of(scenario).calendar;
    return civ3_known_date(arena, &calendar, turn);
}

/* With a goal, citizens are sought only as happy ones: all kinds share one ceiling, and no other
 * kind is worth as much. */
static size_t standard_levers(hs_job *job, const civ3_position *p, hs_lever *levers)
{
    const civ3_scenario *s = p->scenario;
    double tiles = fmin(civ3_tile_ceiling(p), CIV3_MAX_COUNT);
    double citizens = hs_is_set(s->max_citizens) ? (double)s->max_citizens : tiles;
    double room = fmax(citizens - p->counts.of[CIV3_HAPPY] - p->counts.of[CIV3_CONTENT], 0);
    levers[0] = (hs_lever){"tiles", "Tiles", tiles};
    levers[1] = (hs_lever){"happy", "Happy citizens", (double)p->census.happy + room};
    levers[2] = (hs_lever){"content", "Content citizens", (double)p->census.content + room};
    levers[3] = (hs_lever){"specialists", "Specialists", (double)p->census.specialists + room};
    levers[4] = (hs_lever){"future_techs", "Future techs", (double)p->census.future_techs + 1};
    hs_add_note(job->result, "steady-counts", NULL,
                "A plan holds the counts steady from the next turn on; a forecast "
                "lets them grow.");
    if (tiles == CIV3_MAX_COUNT) {
        hs_add_note(job->result, "no-map-size", "world_tiles=", "The map's size is not known.");
    } else if (!hs_is_set(s->max_citizens)) {
        hs_add_note(job->result, "citizen-limit", "max_citizens=",
                    "Citizens are limited to one for each tile that you can hold.");
    }
    return hs_is_set(s->goal) ? 2 : 5;
}

static size_t victory_point_levers(hs_job *job, const civ3_position *p, hs_lever *levers)
{
    const civ3_scenario *s = p->scenario;
    civ3_use_setting(job, p, p->settings.award[CIV3_LOCATION], "vp_location");
    civ3_use_setting(job, p, p->settings.award[CIV3_DELIVERY], "vp_capture");
    levers[0] = (hs_lever){"locations_held", "Locations held",
                           (double)(s->locations_held + MORE_LOCATIONS)};
    levers[1] = (hs_lever){"deliveries", "Deliveries", (double)(s->deliveries + MORE_DELIVERIES)};
    hs_add_note(job->result, "no-more-awards", NULL,
                "The plan counts no more kills, captures, wonders or advances, and "
                "does not stop at the victory-point limit.");
    return 2;
}

bool civ3_plan(hs_job *job, const void *scenario)
{
    civ3_position p = civ3_begin(job, scenario);
    int64_t earliest = HS_UNSET_INT;
    if (!civ3_earliest_win(job, &p, &earliest)) {
        return false;
    }
    civ3_note_last_turn(job, &p);
    civ3_note_domination(job, &p);
    if (p.decided) {
        hs_add_note(job->result, "decided", "victory=none",
                    "The game is decided, so this plan is for playing on.");
    }
    civ3_scenario planned = *p.scenario;
    planned.finish_turn = civ3_last_turn(&p);
    planned.today = p.census;
    planned.today.turn = p.scenario->today.turn;

    bool by_victory_points = p.settings.by_victory_points;
    hs_score_kind measure = civ3_score_kinds[CIV3_FINAL_SCORE];
    measure.label = by_victory_points ? "Victory points" : "Final score";
    measure.decimals = 0;
    hs_lever levers[5];
    hs_goal goal = {
        .target = planned.goal,
        .measure = &measure,
        .confidence = HS_MODEL,
        .levers = levers,
        .lever_count =
            (by_victory_points ? victory_point_levers : standard_levers)(job, &p, levers),
        .turn_field = p.decided ? NULL : "finish_turn",
        .first_turn = hs_or(earliest, p.totals.turn),
        .last_turn = planned.finish_turn,
        .date_of = date_of,
    };
    if (hs_is_set(goal.target) && !p.decided && !by_victory_points && !hs_is_set(earliest)) {
        hs_add_note(job->result, "no-win-date",
                    "earliest_win=", "Every turn from this one is tried.");
    }
    hs_section *entry = hs_subject_entry(job);
    civ3_set_context(entry, &p);
    if (hs_wants_explanation(entry)) {
        hs_set_context(entry, "%s; changes are valued on %s", entry->context,
                       civ3_turn_and_date(job->arena, &p.settings.calendar, planned.finish_turn));
    }
    return hs_seek_goal(job, entry, &planned, &goal);
}
