#include "games/gdt/plan/expected.h"

#include "games/gdt/marks.h"

static const double most_points = 2e7;

gdt_conditions gdt_conditions_at(const gdt_rules *rules, const gdt_state *state, double week,
                                 const gdt_estimate *estimate)
{
    return (gdt_conditions){rules, *state, gdt_target(rules, &state->record, week),
                            gdt_outcomes_of(estimate ? estimate : &(gdt_estimate){0})};
}

gdt_rating gdt_rating_with(const gdt_conditions *conditions, const gdt_design *design,
                           const gdt_factors *factors, double factor)
{
    gdt_factors scaled = *factors;
    scaled.points *= factor;
    return gdt_rate_against(conditions->rules, design, &scaled, &conditions->state,
                            conditions->target);
}

double gdt_rating_mark(const gdt_rules *rules, const gdt_rating *rating, int experts)
{
    gdt_odds odds;
    gdt_odds_of(rating, &odds);
    gdt_reviewers reviewers = gdt_reviewers_of(rules, &odds, experts);
    return gdt_mean_mark(&reviewers);
}

double gdt_expected_mark(const gdt_conditions *conditions, const gdt_design *design,
                         const gdt_factors *factors)
{
    double sum = 0;
    for (int i = 0; i < conditions->outcomes.count; i++) {
        gdt_rating rating =
            gdt_rating_with(conditions, design, factors, conditions->outcomes.factor[i]);
        sum += gdt_rating_mark(conditions->rules, &rating, factors->experts);
    }
    return sum / conditions->outcomes.count;
}

gdt_expectation gdt_expectation_of(const gdt_conditions *conditions, const gdt_design *design)
{
    static const int tens[GDT_REVIEWERS] = {10, 10, 10, 10};
    static const int crowned[GDT_REVIEWERS] = {10, 10, 10, GDT_TOP_MARK};
    gdt_factors factors = gdt_factors_of(conditions->rules, design);
    gdt_expectation expected = {.mean_mark = gdt_expected_mark(conditions, design, &factors),
                                .low = INFINITY};
    int count = conditions->outcomes.count;
    for (int i = 0; i < count; i++) {
        gdt_rating rating =
            gdt_rating_with(conditions, design, &factors, conditions->outcomes.factor[i]);
        gdt_odds odds;
        gdt_odds_of(&rating, &odds);
        gdt_reviewers reviewers = gdt_reviewers_of(conditions->rules, &odds, factors.experts);
        expected.score += odds.mean;
        expected.low = fmin(expected.low, odds.low);
        expected.high = fmax(expected.high, odds.high);
        expected.hit += fmin(odds.hit, 1);
        expected.perfect +=
            gdt_screen_chance(&reviewers, tens) + gdt_screen_chance(&reviewers, crowned);
        for (int branch = 0; branch < odds.count; branch++) {
            expected.lifted += odds.branches[branch].path.lifted ? odds.branches[branch].chance : 0;
        }
    }
    expected.score /= count;
    expected.hit /= count;
    expected.lifted /= count;
    expected.perfect /= count;
    return expected;
}

void gdt_set_total(gdt_design *design, double total)
{
    double before = design->design + design->tech;
    design->tech = before > 0 ? total * design->tech / before : total / 2;
    design->design = total - design->tech;
}

static bool reaches(const gdt_conditions *conditions, gdt_design design, double total, double goal)
{
    gdt_set_total(&design, total);
    gdt_factors factors = gdt_factors_of(conditions->rules, &design);
    gdt_rating rating = gdt_rating_with(conditions, &design, &factors, 1);
    return rating.ratio_score * rating.expertise_factor >= goal;
}

/* A platform's cut makes the score dip as the points rise, so this climbs before it halves. */
double gdt_points_for(const gdt_conditions *conditions, const gdt_design *design, double goal)
{
    double short_of = -1;
    double enough = 0;
    while (!reaches(conditions, *design, enough, goal)) {
        if (enough > most_points) {
            return HS_UNSET_REAL;
        }
        short_of = enough;
        enough = floor(enough * 1.03) + 1;
    }
    while (enough - short_of > 1) {
        double middle = floor((short_of + enough) / 2);
        *(reaches(conditions, *design, middle, goal) ? &enough : &short_of) = middle;
    }
    return enough;
}
