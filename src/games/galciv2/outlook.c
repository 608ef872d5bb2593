/* Several formulas fit the reported scores equally well and part company later. Each is made to
 * match the last known stretch of the game, and the range is the least and the most that they go
 * on to give. */
#include "games/galciv2/outlook.h"

#include "base/rounding.h"

/* Reported totals look rounded to as much as this. */
#define ROUNDING_OF_TOTALS 250.0
/* How far the exponent moves if one of the reported scores is misremembered by 10K. */
#define EXPONENT_DOUBT 0.2
#define DEFAULT_THRESHOLD_SHARE 0.05

galciv2_outlook galciv2_start_outlook(const galciv2_curve *curve)
{
    const galciv2_ending *trials = curve->trials.items;
    size_t count = curve->trials.count;
    galciv2_outlook outlook = {.curve = curve, .tally = galciv2_start_tally(curve)};
    outlook.to = count > 0 ? trials[count - 1].turn : curve->empire.now;
    outlook.from = count > 1 ? trials[count - 2].turn : outlook.to - curve->turns_per_year;
    outlook.slack = count > 1 ? ROUNDING_OF_TOTALS : 0;

    galciv2_tally tally = outlook.tally;
    double on_curve = galciv2_score_on(curve, &tally, outlook.from);
    outlook.score_from = count > 1 ? trials[count - 2].score : fmax(on_curve, 0);
    outlook.score_to = galciv2_score_on(curve, &tally, outlook.to);
    return outlook;
}

static void advance(galciv2_outlook *outlook)
{
    const galciv2_curve *curve = outlook->curve;
    galciv2_tally *tally = &outlook->tally;
    double before = galciv2_weighted(tally->sum, curve->weight);
    galciv2_tally_to(tally, tally->turn + 1);
    if (tally->turn <= outlook->from) {
        return;
    }
    double level = galciv2_weighted(tally->level, curve->weight);
    double turn = (double)tally->turn + curve->formula.turn_offset;
    double years = (double)(tally->turn - outlook->from) / (double)curve->turns_per_year;
    double *sums = tally->turn <= outlook->to ? outlook->known : outlook->ahead;
    sums[GALCIV2_OWN] += galciv2_weighted(tally->sum, curve->weight) - before;
    sums[GALCIV2_FLATTER] += level / pow(turn, curve->formula.exponent - EXPONENT_DOUBT);
    sums[GALCIV2_STEEPER] += level / pow(turn, curve->formula.exponent + EXPONENT_DOUBT);
    sums[GALCIV2_HALVING] += level * exp2(-years);
    sums[GALCIV2_ROOT] += level / turn;
}

/* galciv2.10: a family's sum is in proportion to the score, or for the root to its square. */
static double continue_family(const galciv2_outlook *outlook, int family, double from)
{
    double stretches = outlook->ahead[family] / outlook->known[family];
    double to = outlook->score_to;
    if (family == GALCIV2_ROOT) {
        return sqrt(to * to + (to * to - from * from) * stretches);
    }
    return to + (to - from) * stretches;
}

galciv2_range galciv2_range_on(galciv2_outlook *outlook, int64_t turn)
{
    while (outlook->tally.turn < turn) {
        advance(outlook);
    }
    double score = galciv2_score_on(outlook->curve, &outlook->tally, turn);
    galciv2_range range = {score, score, score};
    for (int family = 0; turn > outlook->to && family < GALCIV2_FAMILIES; family++) {
        for (int side = -1; outlook->known[family] > 0 && side <= 1; side += 2) {
            double from =
                hs_clamp(outlook->score_from + side * outlook->slack, 0, outlook->score_to);
            double other = fmin(continue_family(outlook, family, from), HS_MAX_EXACT);
            range.low = fmin(range.low, other);
            range.high = fmax(range.high, other);
        }
    }
    return range;
}

int64_t galciv2_first_ending(const galciv2_scenario *scenario, const galciv2_curve *curve)
{
    int64_t first = curve->empire.now;
    if (hs_is_set(scenario->earliest_win) && scenario->earliest_win > first) {
        first = scenario->earliest_win;
    }
    return first > GALCIV2_CHEAT_TURNS ? first : GALCIV2_CHEAT_TURNS + 1;
}

double galciv2_threshold(const galciv2_scenario *scenario, const galciv2_curve *curve)
{
    if (hs_is_set(scenario->threshold)) {
        return scenario->threshold;
    }
    galciv2_tally tally = galciv2_start_tally(curve);
    int64_t year_end =
        galciv2_year_end(galciv2_first_ending(scenario, curve), curve->turns_per_year);
    return DEFAULT_THRESHOLD_SHARE * galciv2_score_on(curve, &tally, year_end);
}

/* galciv2.11: the score never falls and turns within a year are free, so only the last turn of
 * each year can be best. All of them are tried, since a planned array can lift a later year. */
int64_t galciv2_best_turn(const galciv2_curve *curve, int64_t first, double threshold)
{
    galciv2_tally tally = galciv2_start_tally(curve);
    int64_t best = first;
    double best_score = galciv2_score_on(curve, &tally, first);
    while (tally.turn < GALCIV2_MAX_TURN) {
        int64_t year_end = galciv2_year_end(tally.turn + 1, curve->turns_per_year);
        int64_t turn = year_end < GALCIV2_MAX_TURN ? year_end : GALCIV2_MAX_TURN;
        int64_t years = galciv2_reported_years(turn, curve->turns_per_year) -
                        galciv2_reported_years(best, curve->turns_per_year);
        double score = galciv2_score_on(curve, &tally, turn);
        if (score - best_score > threshold * (double)years) {
            best = turn;
            best_score = score;
        }
    }
    return best;
}
