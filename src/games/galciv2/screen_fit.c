/* galciv2.16. A component on the end screen is its own constant times its graph's sum, so the
 * logarithm of the constant is the mean of log(shown / sum) over the screens. The four share one
 * exponent, which is searched for, and kept if the screens decide it. */
#include "games/galciv2/calibration.h"

#include "games/galciv2/least_squares.h"

typedef struct screens {
    const galciv2_endings *endings;
    galciv2_empire empires[GALCIV2_MAX_ENDINGS];
    galciv2_formula formula;
} screens;

/* The logarithms of shown / sum at one exponent, less each component's mean. */
typedef struct misses {
    double of[GALCIV2_MAX_ENDINGS][GALCIV2_COMPONENTS]; /* 0 where a component is not shown */
    double mean[GALCIV2_COMPONENTS], count[GALCIV2_COMPONENTS];
    double misfit, spare_rows;
} misses;

static bool shows_a_component(const galciv2_ending *ending)
{
    bool any = false;
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        any |= ending->shown[i] > 0;
    }
    return any;
}

/* Endings come by rising turn, so each carries on the sums of the last one of its game. */
static void sum_to_endings(const screens *work, double exponent, galciv2_sums *sums)
{
    for (size_t row = 0; row < work->endings->count; row++) {
        sums[row] = (galciv2_sums){.empire = &work->empires[row], .formula = work->formula};
        sums[row].formula.exponent = exponent;
        for (size_t before = 0; before < row; before++) {
            if (work->empires[before].readings == work->empires[row].readings) {
                sums[row] = sums[before];
            }
        }
        galciv2_sum_to(&sums[row], work->endings->items[row].turn);
    }
}

static void find_misses(const screens *work, double exponent, misses *found)
{
    galciv2_sums sums[GALCIV2_MAX_ENDINGS];
    sum_to_endings(work, exponent, sums);
    *found = (misses){.misfit = 0};
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        double ratios[GALCIV2_MAX_ENDINGS];
        for (size_t row = 0; row < work->endings->count; row++) {
            ratios[row] = log(work->endings->items[row].shown[i] / sums[row].earned[i]);
            if (isfinite(ratios[row])) {
                found->mean[i] += (ratios[row] - found->mean[i]) / ++found->count[i];
            }
        }
        for (size_t row = 0; row < work->endings->count; row++) {
            found->of[row][i] = isfinite(ratios[row]) ? ratios[row] - found->mean[i] : 0;
            found->misfit += found->of[row][i] * found->of[row][i];
        }
        found->spare_rows += fmax(found->count[i] - 1, 0);
    }
}

static double misfit(void *work, double exponent)
{
    misses found;
    find_misses(work, exponent, &found);
    return found.misfit;
}

/* The standard error, from how fast the misses move with the exponent. */
static double exponent_error(const screens *work, double exponent)
{
    misses here, nudged;
    find_misses(work, exponent, &here);
    find_misses(work, exponent + GALCIV2_EXPONENT_NUDGE, &nudged);
    double squared_slopes = 0;
    for (size_t row = 0; row < work->endings->count; row++) {
        for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
            double slope = (nudged.of[row][i] - here.of[row][i]) / GALCIV2_EXPONENT_NUDGE;
            squared_slopes += slope * slope;
        }
    }
    return sqrt(galciv2_noise(here.misfit, here.spare_rows - 1) / squared_slopes);
}

static void fit_exponent(screens *work, galciv2_fit *fit)
{
    double exponent = galciv2_search_exponent(misfit, work);
    double error = exponent_error(work, exponent);
    if (!galciv2_exponent_at_edge(exponent) && error <= GALCIV2_EXPONENT_TOLERANCE) {
        work->formula.exponent = fit->model.screen_exponent = exponent;
        fit->screen_exponent_error = error;
    }
}

bool galciv2_fit_screens(const galciv2_scenario *scenario, const galciv2_endings *endings,
                         galciv2_fit *fit, hiscore_error *error)
{
    screens work = {.endings = endings, .formula = galciv2_screen_formula(&scenario->model)};
    size_t shown = 0;
    for (size_t row = 0; row < endings->count; row++) {
        if (!galciv2_find_empire(scenario, &endings->items[row], &work.empires[row], error)) {
            return false;
        }
        shown += shows_a_component(&endings->items[row]);
    }
    fit->screen_exponent_error = HS_UNSET_REAL;
    if (shown > 1 && !hs_is_set(scenario->model.screen_exponent)) {
        fit_exponent(&work, fit);
    }
    misses found;
    find_misses(&work, work.formula.exponent, &found);
    double variance = galciv2_noise(found.misfit, found.spare_rows);
    for (int i = 0; i < GALCIV2_COMPONENTS; i++) {
        double constant = exp(found.mean[i]);
        bool decided =
            found.count[i] > 0 && constant >= GALCIV2_MIN_SCALE && constant <= GALCIV2_MAX_SCALE;
        fit->model.constant[i] = decided ? constant : fit->model.constant[i];
        fit->constant_error[i] =
            decided ? constant * sqrt(variance / found.count[i]) : HS_UNSET_REAL;
    }
    return true;
}
