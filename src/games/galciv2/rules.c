#include "games/galciv2/rules.h"

/* galciv2.1: straight lines join the readings, from nothing on turn 0. The last one then holds. */
static void read_graphs(galciv2_tally *tally)
{
    static const galciv2_reading start = {0};
    const galciv2_empire *empire = tally->empire;
    size_t passed = tally->readings_passed;
    while (passed < empire->reading_count && empire->readings[passed].turn <= tally->turn) {
        passed++;
    }
    tally->readings_passed = passed;

    const galciv2_reading *before = passed > 0 ? &empire->readings[passed - 1] : &start;
    const galciv2_reading *after =
        passed < empire->reading_count ? &empire->readings[passed] : before;
    double along = after == before ? 0
                                   : (double)(tally->turn - before->turn) /
                                         (double)(after->turn - before->turn);
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        bool changed = empire->later && tally->turn > empire->now && hs_is_set(empire->later[i]);
        tally->level[i] = changed ? empire->later[i]
                                  : before->level[i] + along * (after->level[i] - before->level[i]);
    }
}

/* galciv2.2 */
static double array_rating(const galciv2_empire *empire, int64_t turn)
{
    return turn >= empire->array_turn ? empire->array_rating : 0;
}

double galciv2_power_of_division(galciv2_formula formula)
{
    return formula.nested ? formula.exponent / 2 : formula.exponent;
}

/* galciv2.3: a turn adds its level over a power of the turn number. The nested formula adds
 * everything so far, divided once more. */
static void add_turn(galciv2_tally *tally)
{
    galciv2_formula formula = tally->formula;
    double divisor =
        pow((double)tally->turn + formula.turn_offset, galciv2_power_of_division(formula));
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        double earned = tally->level[i] / divisor;
        tally->inner[i] += earned;
        tally->sum[i] += formula.nested ? tally->inner[i] / divisor : earned;
    }
}

void galciv2_tally_to(galciv2_tally *tally, int64_t turn)
{
    while (tally->turn < turn) {
        tally->turn++;
        read_graphs(tally);
        tally->level[GALCIV2_MILITARY] += array_rating(tally->empire, tally->turn);
        add_turn(tally);
    }
}

bool galciv2_tally_for_ever(galciv2_tally *tally)
{
    double power = galciv2_power_of_division(tally->formula);
    if (power <= 1) {
        return false;
    }
    /* Past any turn on which a level can change, an integral stands in for the rest of the sum. */
    galciv2_tally_to(tally, GALCIV2_MAX_TURN + 1);
    double from = (double)tally->turn + tally->formula.turn_offset + 0.5;
    double rest = pow(from, 1 - power) / (power - 1);
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        double earned = tally->level[i] * rest;
        tally->sum[i] += tally->formula.nested ? (tally->inner[i] + earned / 2) * rest : earned;
    }
    return true;
}

galciv2_formula galciv2_formula_of(const galciv2_calibration *model)
{
    double divisions = model->rules == GALCIV2_VERSION_1_0 ? 1 : 2;
    return (galciv2_formula){.nested = model->rules == GALCIV2_ARTICLE,
                             .exponent = hs_or(model->exponent, divisions),
                             .turn_offset = model->turn_offset};
}

bool galciv2_exponent_is_free(const galciv2_calibration *model)
{
    return model->rules == GALCIV2_INVERSE_SQUARE && !hs_is_set(model->exponent);
}

double galciv2_weighted(const double *values, const double *weights)
{
    double total = 0;
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        total += values[i] * weights[i];
    }
    return total;
}

/* galciv2.6: by either guess, Tough is 1. */
double galciv2_difficulty_factor(int difficulty, int difficulty_rule)
{
    const galciv2_difficulty *level = &galciv2_difficulties[difficulty];
    if (difficulty_rule == GALCIV2_BY_STEPS) {
        return level->step_factor;
    }
    return pow(level->intelligence / galciv2_difficulties[GALCIV2_TOUGH].intelligence, 1.1);
}

/* galciv2.5 and 6 */
double galciv2_ending_factor(int victory, int difficulty, int difficulty_rule)
{
    return galciv2_victories[victory].factor *
           galciv2_difficulty_factor(difficulty, difficulty_rule);
}

/* galciv2.7: a game's length is the whole years before the one it ends in. */
int64_t galciv2_reported_years(int64_t turn, int64_t turns_per_year)
{
    return (turn - 1) / turns_per_year;
}

int64_t galciv2_year_end(int64_t turn, int64_t turns_per_year)
{
    return (galciv2_reported_years(turn, turns_per_year) + 1) * turns_per_year;
}

const char *galciv2_date(hs_arena *arena, int64_t turn, int64_t turns_per_year)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    int year = (int)galciv2_reported_years(turn, turns_per_year);
    int week = (int)((turn - 1) % turns_per_year);
    if (turns_per_year == 4 * HS_COUNT(months)) {
        return hs_sprintf(arena, "%d %s, year %d", 1 + 7 * (week % 4), months[week / 4], year);
    }
    return hs_sprintf(arena, "week %d, year %d", week + 1, year);
}
