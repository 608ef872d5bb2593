/* `plan`: the turn, the level or the array that reaches a goal. */
#include "advice/goal.h"
#include "games/galciv2/actions.h"
#include "games/galciv2/outlook.h"
#include "games/galciv2/report.h"

enum { YEARS_SEARCHED = 20, MOST_TURNS_WALKED = 2000000 };

/* Several times the largest that players have reported. */
#define MOST_SHIPS 200000.0
#define HIGHEST_LEVEL 1e8

static const char *date_of(hs_arena *arena, const void *input, int64_t turn)
{
    return galciv2_date(arena, turn, ((const galciv2_scenario *)input)->turns_per_year);
}

/* Each turn tried walks the game from its start, so a very long game is searched less far. */
static int64_t last_turn_searched(const galciv2_curve *curve, int64_t first)
{
    int64_t span = YEARS_SEARCHED * curve->turns_per_year;
    span = span * first > MOST_TURNS_WALKED ? MOST_TURNS_WALKED / first : span;
    int64_t last = galciv2_year_end(first + span, curve->turns_per_year);
    return last < GALCIV2_MAX_TURN ? last : GALCIV2_MAX_TURN;
}

static int64_t default_finish(const galciv2_scenario *scenario, const galciv2_curve *curve,
                              int64_t first, int64_t last)
{
    int64_t best = galciv2_best_turn(curve, first, galciv2_threshold(scenario, curve));
    /* A change made now needs turns in which to earn. */
    if (best == curve->empire.now) {
        best = galciv2_year_end(best + 1, curve->turns_per_year);
    }
    return best < last ? best : last;
}

/* Gives the later levels their present values, since a lever must be set. */
static size_t choose_levers(hs_job *job, const galciv2_curve *curve, galciv2_scenario *scenario,
                            hs_lever *levers)
{
    const galciv2_empire *empire = &curve->empire;
    if (curve->plateau) {
        return 0;
    }
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        if (!hs_is_set(scenario->later[i])) {
            scenario->later[i] = empire->reading_count > 0
                                     ? empire->readings[empire->reading_count - 1].level[i]
                                     : 0;
        }
        levers[i] =
            (hs_lever){galciv2_components[i].later,
                       hs_sprintf(job->arena, "%s from now on", galciv2_components[i].graph),
                       fmax(HIGHEST_LEVEL, scenario->later[i])};
    }
    levers[GALCIV2_COMPONENTS] = (hs_lever){"array_ships", "ships in the array",
                                            fmax(MOST_SHIPS, (double)scenario->array_ships)};
    /* An array that the trials already reflect changes the fit, and not just the future. */
    bool array_is_fitted = curve->trials.count > 0 && empire->array_turn <= empire->now;
    return array_is_fitted ? GALCIV2_COMPONENTS : GALCIV2_COMPONENTS + 1;
}

bool galciv2_plan(hs_job *job, const void *input)
{
    static const hs_score_kind measure = {"score", "Score", galciv2_score_of, 0};
    const galciv2_scenario *given = input;
    galciv2_curve curve;
    if (!galciv2_fit_curve(given, &curve, job->error)) {
        return false;
    }
    if (curve.plateau && !hs_is_set(given->goal)) {
        return hs_fail(job->error, "plan needs goal=POINTS, or a history whose graphs it can rank");
    }
    int64_t first = galciv2_first_ending(given, &curve);
    int64_t last = last_turn_searched(&curve, first);

    galciv2_scenario scenario = *given;
    /* Fitted once here, and not again for every turn tried. */
    scenario.model.exponent = curve.formula.exponent;
    if (!hs_is_set(scenario.finish_turn)) {
        scenario.finish_turn = default_finish(given, &curve, first, last);
        hs_add_note(job->result, NULL, NULL,
                    "The game is taken to end on %s; finish_turn changes that.",
                    galciv2_when(job, &curve, scenario.finish_turn));
    }
    if (!galciv2_check_turn(&curve, "finish_turn", scenario.finish_turn, job->error)) {
        return false;
    }
    hs_lever levers[GALCIV2_COMPONENTS + 1];
    size_t lever_count = choose_levers(job, &curve, &scenario, levers);
    const hs_goal goal = {.target = given->goal,
                          .measure = &measure,
                          .confidence = HS_MODEL,
                          .levers = levers,
                          .lever_count = lever_count,
                          .turn_field = "finish_turn",
                          .first_turn = first,
                          .last_turn = last,
                          .date_of = date_of};
    hs_section *entry = hs_subject_entry(job);
    if (!hs_seek_goal(job, entry, &scenario, &goal)) {
        return false;
    }
    if (hs_is_set(given->goal)) {
        hs_add_note(job->result, NULL, NULL,
                    "Endings up to %s are tried; forecast shows the ceiling.",
                    galciv2_when(job, &curve, last));
    }
    galciv2_report_assumptions(job, entry, given, &curve, scenario.finish_turn);
    return true;
}
