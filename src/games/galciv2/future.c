/* galciv2.11. The score never falls, so what ends a game is the player's time: each reported year
 * costs the threshold. Turns within a year are free, which makes the last turn of some year best.
 */
#include "games/galciv2/future.h"

#include "games/galciv2/calendar.h"
#include "games/galciv2/end_screen.h"
#include "games/galciv2/range.h"
#include "games/galciv2/report.h"

enum { FEWEST_YEARS = 20, MOST_YEARS = 100 };

#define DEFAULT_THRESHOLD_SHARE 0.05
#define MOST_SHIPS 50000.0 /* the largest fleet that the article reports */

static int64_t later_of(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

static int64_t first_ending(const galciv2_scenario *scenario, const galciv2_curve *curve)
{
    int64_t first = later_of(curve->empire.now, GALCIV2_CHEAT_TURNS + 1);
    return later_of(first, hs_or(scenario->earliest_win, first));
}

double galciv2_threshold(const galciv2_scenario *scenario, const galciv2_curve *curve)
{
    if (hs_is_set(scenario->threshold)) {
        return scenario->threshold;
    }
    galciv2_sums sums = galciv2_start_sums(curve);
    int64_t year_end = galciv2_year_end(first_ending(scenario, curve), curve->turns_per_year);
    return DEFAULT_THRESHOLD_SHARE * galciv2_score_on(curve, &sums, year_end);
}

/* Far enough to see a year that is not worth playing, after any array has begun to count. */
static int64_t horizon(const galciv2_scenario *scenario, const galciv2_curve *curve,
                       double threshold)
{
    int64_t year = curve->turns_per_year;
    int64_t first = galciv2_year_end(first_ending(scenario, curve), year);
    int64_t last = first + FEWEST_YEARS * year;
    if (curve->empire.array_rating > 0) {
        last = later_of(last, galciv2_year_end(curve->empire.array_turn, year) + year);
    }
    galciv2_sums sums = galciv2_start_sums(curve);
    double before = galciv2_score_on(curve, &sums, last - year);
    for (; last < first + MOST_YEARS * year; last += year) {
        double score = galciv2_score_on(curve, &sums, last);
        if (score - before <= threshold) {
            break;
        }
        before = score;
    }
    return last;
}

static int64_t find_last_turn(const galciv2_scenario *scenario, const galciv2_curve *curve,
                              double threshold, hs_future *future)
{
    if (scenario->finish_turn > curve->empire.now) {
        future->ended_by = "your own deadline";
        return scenario->finish_turn;
    }
    int64_t last = horizon(scenario, curve, threshold);
    return last < GALCIV2_LAST_TURN ? last : GALCIV2_LAST_TURN;
}

/* galciv2.15. Trial endings alone do not say what a unit of anything is worth. */
static void add_levers(const galciv2_scenario *scenario, const galciv2_curve *curve,
                       hs_future *future)
{
    for (int i = 0; scenario->history.count > 0 && i < GALCIV2_COMPONENTS; i++) {
        const galciv2_component *component = &galciv2_components[i];
        double highest = galciv2_highest_level(&curve->empire, i);
        if (i != GALCIV2_MILITARY) {
            hs_add_lever(future, .field = component->more, .noun = component->graph,
                         .now = scenario->more[i], .limit = highest, .column = component->level);
        } else if (scenario->array_bonus > 0) {
            hs_add_lever(future, .field = component->more, .noun = "ships in the array",
                         .now = scenario->more[i],
                         .limit = fmin(ceil(highest / scenario->array_bonus),
                                       MOST_SHIPS - (double)scenario->array_ships));
        }
    }
}

static void play(const galciv2_curve *curve, double threshold, hs_future *future)
{
    galciv2_band band = galciv2_start_band(curve);
    for (int64_t turn = future->today; turn <= future->last; turn++) {
        hs_finish *finish = hs_finish_on(future, turn);
        if (future->wants_band) {
            galciv2_range range = galciv2_range_on(&band, turn);
            finish->low = range.low;
            finish->high = range.high;
        }
        finish->score = galciv2_score_on(curve, &band.sums, turn);
        int64_t years = galciv2_reported_years(turn, curve->turns_per_year) -
                        galciv2_reported_years(future->today, curve->turns_per_year);
        finish->time_cost = threshold * (double)years;
        for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
            finish->state[i] = curve->plateau ? HS_UNSET_REAL : band.sums.level[i];
        }
    }
}

static void decide(hs_job *job, const galciv2_scenario *scenario, hs_future *future)
{
    const galciv2_victory *victory = &galciv2_victories[scenario->victory];
    future->decided.how =
        victory->altmeta ? hs_sprintf(job->arena, "You won by %s", victory->name) : "You lost";
    future->decided.turn = hs_or(scenario->finish_turn, galciv2_this_turn(scenario));
    future->decided.score = scenario->total;
    future->decided.confidence = HS_VERIFIED;
}

bool galciv2_foresee(hs_job *job, const void *input, hs_future *future)
{
    static const hs_column levels[GALCIV2_COMPONENTS] = {
        {"population", .confidence = HS_MODEL},
        {"income", .confidence = HS_MODEL},
        {"research", .confidence = HS_MODEL},
        {"military", .confidence = HS_MODEL},
    };
    const galciv2_scenario *scenario = input;
    future->score_key = "score";
    future->state_columns = levels;
    future->state_count = HS_COUNT(levels);
    if (galciv2_has_end_screen(scenario)) {
        decide(job, scenario, future);
        return true;
    }
    galciv2_curve curve;
    if (!galciv2_fit_curve(scenario, &curve, job->error)) {
        return false;
    }
    int64_t today = curve.empire.now;
    double threshold = galciv2_threshold(scenario, &curve);
    int64_t last = find_last_turn(scenario, &curve, threshold, future);
    if (!hs_add_turns(job, future, today, last) || !galciv2_check_turn(&curve, last, job->error)) {
        return false;
    }
    play(&curve, threshold, future);
    add_levers(scenario, &curve, future);
    future->unit = galciv2_unit(&curve);
    future->decimals = galciv2_decimals(hs_finish_on(future, future->last)->score);
    future->rounded = galciv2_rounded;
    future->soonest_win = GALCIV2_CHEAT_TURNS + 1;
    /* A trial ending shows that the game can be won now. */
    future->given_win =
        hs_or(scenario->earliest_win, curve.trials.count > 0 ? today : HS_UNSET_INT);
    return true;
}
