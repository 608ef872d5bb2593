#include "games/gdt/plan/outlook.h"

#include "games/gdt/marks.h"

static const double most_points = 2e7;

gdt_jury gdt_jury_at(const gdt_rules *rules, const gdt_state *state, double week,
                     const gdt_estimate *estimate)
{
    return (gdt_jury){rules, *state, gdt_target(rules, &state->record, week),
                      gdt_outcomes_of(estimate ? estimate : &(gdt_estimate){0})};
}

gdt_verdict gdt_verdict_with(const gdt_jury *jury, const gdt_design *design,
                             const gdt_merits *merits, double factor)
{
    gdt_merits scaled = *merits;
    scaled.points *= factor;
    return gdt_judge_against(jury->rules, design, &scaled, &jury->state, jury->target);
}

double gdt_verdict_mark(const gdt_rules *rules, const gdt_verdict *verdict, int experts)
{
    gdt_odds odds;
    gdt_odds_of(verdict, &odds);
    gdt_panel panel = gdt_panel_of(rules, &odds, experts);
    return gdt_mean_mark(&panel);
}

double gdt_expected_mark(const gdt_jury *jury, const gdt_design *design, const gdt_merits *merits)
{
    double sum = 0;
    for (int i = 0; i < jury->outcomes.count; i++) {
        gdt_verdict verdict = gdt_verdict_with(jury, design, merits, jury->outcomes.factor[i]);
        sum += gdt_verdict_mark(jury->rules, &verdict, merits->experts);
    }
    return sum / jury->outcomes.count;
}

gdt_outlook gdt_outlook_of(const gdt_jury *jury, const gdt_design *design)
{
    static const int tens[GDT_REVIEWERS] = {10, 10, 10, 10};
    static const int crowned[GDT_REVIEWERS] = {10, 10, 10, GDT_TOP_MARK};
    gdt_merits merits = gdt_merits_of(jury->rules, design);
    gdt_outlook outlook = {.mean_mark = gdt_expected_mark(jury, design, &merits), .low = INFINITY};
    int count = jury->outcomes.count;
    for (int i = 0; i < count; i++) {
        gdt_verdict verdict = gdt_verdict_with(jury, design, &merits, jury->outcomes.factor[i]);
        gdt_odds odds;
        gdt_odds_of(&verdict, &odds);
        gdt_panel panel = gdt_panel_of(jury->rules, &odds, merits.experts);
        outlook.score += odds.mean;
        outlook.low = fmin(outlook.low, odds.low);
        outlook.high = fmax(outlook.high, odds.high);
        outlook.hit += fmin(odds.hit, 1);
        outlook.perfect += gdt_screen_chance(&panel, tens) + gdt_screen_chance(&panel, crowned);
        for (int branch = 0; branch < odds.count; branch++) {
            outlook.lifted += odds.branches[branch].path.lifted ? odds.branches[branch].chance : 0;
        }
    }
    outlook.score /= count;
    outlook.hit /= count;
    outlook.lifted /= count;
    outlook.perfect /= count;
    return outlook;
}

void gdt_set_total(gdt_design *design, double total)
{
    double before = design->design + design->tech;
    design->tech = before > 0 ? total * design->tech / before : total / 2;
    design->design = total - design->tech;
}

static bool reaches(const gdt_jury *jury, gdt_design design, double total, double goal)
{
    gdt_set_total(&design, total);
    gdt_merits merits = gdt_merits_of(jury->rules, &design);
    gdt_verdict verdict = gdt_verdict_with(jury, &design, &merits, 1);
    return verdict.ratio_score * verdict.expertise_factor >= goal;
}

/* A platform's cut makes the score dip as the points rise, so this climbs before it halves. */
double gdt_points_for(const gdt_jury *jury, const gdt_design *design, double goal)
{
    double short_of = -1;
    double enough = 0;
    while (!reaches(jury, *design, enough, goal)) {
        if (enough > most_points) {
            return HS_UNSET_REAL;
        }
        short_of = enough;
        enough = floor(enough * 1.03) + 1;
    }
    while (enough - short_of > 1) {
        double middle = floor((short_of + enough) / 2);
        *(reaches(jury, *design, middle, goal) ? &enough : &short_of) = middle;
    }
    return enough;
}
