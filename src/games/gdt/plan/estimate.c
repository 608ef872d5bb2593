/* The total is taken to be the company's strength, times the topic/genre fit, times the divisor
 * with which the game makes the sizes comparable. Strength is that of the last three games, each
 * brought forward at the growth of the last ten. Tech's part is a line in the lean, fitted to the
 * last ten games and drawn towards the fields' own shares while there are few. */
#include "games/gdt/plan/estimate.h"

#include "base/rounding.h"

enum { LEVEL_GAMES = 3, TREND_GAMES = 10, KEPT_GAMES = 2 * TREND_GAMES };

/* What is assumed before any game is known, and how many games that assumption is worth. */
static const double usual_error = 0.15;
static const double assumption_games = 2;
static const double usual_lean_variance = 0.01;

/* Guessing from the record alone: the quality and platform fit of a well-made game. */
static const double well_made = 1.3 * 1.1;
static const double record_error = 0.2;

typedef struct past_game {
    double strength; /* a logarithm */
    double lean, tech_share;
} past_game;

int gdt_stage_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS], int stage)
{
    double lean = 0;
    for (int field = stage * GDT_STAGE_FIELDS; field < (stage + 1) * GDT_STAGE_FIELDS; field++) {
        lean += gdt_share(sliders, field) * rules->fields[field].tech_share;
    }
    return (int)lround(lean * GDT_FULL_LEAN / GDT_STAGES);
}

int gdt_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS])
{
    return gdt_stage_lean(rules, sliders, 0) + gdt_stage_lean(rules, sliders, 1) +
           gdt_stage_lean(rules, sliders, 2);
}

static double yield_of(const gdt_rules *rules, const gdt_design *design)
{
    return rules->sizes[design->size].points_divisor *
           gdt_mix(design->topic->genre, design->genre, design->second_genre);
}

/* Both factors are kept short, so that design + tech gives the total back to the last bit. */
double gdt_estimated_total(const gdt_estimate *estimate, const gdt_rules *rules,
                           const gdt_design *design)
{
    return hs_as_float(estimate->points * yield_of(rules, design));
}

double gdt_estimated_tech_share(const gdt_estimate *estimate, int lean)
{
    double share = estimate->share + estimate->slope * ((double)lean / GDT_FULL_LEAN - 0.5);
    return round(hs_clamp(share, 0, 1) * 0x1p20) * 0x1p-20;
}

void gdt_estimate_points(const gdt_estimate *estimate, const gdt_rules *rules, gdt_design *design)
{
    double total = gdt_estimated_total(estimate, rules, design);
    design->tech = total * gdt_estimated_tech_share(estimate, gdt_lean(rules, design->sliders));
    design->design = total - design->tech;
}

/* The latest games that say something, oldest first. */
static int recall(const gdt_scenario *scenario, const gdt_moment *moment,
                  past_game games[KEPT_GAMES], gdt_estimate *estimate)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    size_t end =
        moment->next < gdt_listed_count(scenario) ? moment->next : gdt_listed_count(scenario);
    int count = 0;
    for (size_t i = end > KEPT_GAMES ? end - KEPT_GAMES : 0; i < end; i++) {
        gdt_release release = gdt_listed_in_full(scenario, moment, i);
        gdt_design design;
        const char *unknown = NULL;
        hiscore_error unused;
        if (!gdt_design_of(scenario, &release, moment, &design, &unknown, &unused)) {
            continue;
        }
        double total = design.design + design.tech;
        if (total >= 1 && yield_of(rules, &design) >= 0.1) {
            games[count++] = (past_game){log(total / yield_of(rules, &design)),
                                         (double)gdt_lean(rules, design.sliders) / GDT_FULL_LEAN,
                                         design.tech / total};
            estimate->sizes_seen |= 1U << design.size;
            estimate->usual_size = design.size;
        }
    }
    return count;
}

static int first_of_last(int count, int wanted)
{
    return count > wanted ? count - wanted : 0;
}

/* By least squares, drawn towards none. */
static double growth_of(const past_game *games, int count)
{
    int first = first_of_last(count, TREND_GAMES);
    double middle = (first + count - 1) / 2.0;
    double covariance = 0;
    double variance = assumption_games;
    for (int i = first; i < count; i++) {
        covariance += (i - middle) * games[i].strength;
        variance += (i - middle) * (i - middle);
    }
    return hs_clamp(covariance / variance, 0, log(1.5));
}

static double next_strength(const past_game *games, int count)
{
    int first = first_of_last(count, LEVEL_GAMES);
    double growth = growth_of(games, count);
    double sum = 0;
    for (int i = first; i < count; i++) {
        sum += games[i].strength + growth * (count - i);
    }
    return sum / (count - first);
}

/* How far off the same method was for this company's latest games. */
static double error_of(const past_game *games, int count)
{
    double squares = assumption_games * usual_error * usual_error;
    double weight = assumption_games;
    for (int i = first_of_last(count - 1, TREND_GAMES) + 1; i < count; i++) {
        double miss = games[i].strength - next_strength(games, i);
        squares += miss * miss;
        weight++;
    }
    return fmin(sqrt(squares / weight), 0.5);
}

static void fit_split(const past_game *games, int count, gdt_estimate *estimate)
{
    int first = first_of_last(count, TREND_GAMES);
    double lean = 0;
    double share = 0;
    for (int i = first; i < count; i++) {
        lean += games[i].lean / (count - first);
        share += games[i].tech_share / (count - first);
    }
    double covariance = assumption_games * usual_lean_variance;
    double variance = covariance;
    for (int i = first; i < count; i++) {
        covariance += (games[i].lean - lean) * (games[i].tech_share - share);
        variance += (games[i].lean - lean) * (games[i].lean - lean);
    }
    estimate->slope = hs_clamp(covariance / variance, 0, 1);
    estimate->share = share + estimate->slope * (0.5 - lean);
}

static void take_overrides(const gdt_scenario *scenario, gdt_estimate *estimate)
{
    const gdt_plan_options *plan = &scenario->plan;
    double typed = scenario->game.design + scenario->game.tech;
    double points = hs_is_set(plan->points) ? plan->points : typed;
    double share = hs_is_set(plan->tech_share) ? plan->tech_share : scenario->game.tech / typed;
    estimate->usual_size =
        hs_is_set(scenario->game.size) ? scenario->game.size : estimate->usual_size;
    if (hs_is_set(points)) {
        estimate->basis = GDT_FROM_PLAYER;
        estimate->points =
            points / gdt_rules_of(scenario)->sizes[estimate->usual_size].points_divisor;
        estimate->error = 0;
    }
    if (hs_is_set(share)) {
        estimate->share = share;
        estimate->slope = 0;
    }
    estimate->error = hs_is_set(plan->points_error) ? plan->points_error : estimate->error;
    estimate->growth = hs_is_set(plan->growth) ? plan->growth : estimate->growth;
}

gdt_estimate gdt_estimate_at(const gdt_scenario *scenario, const gdt_moment *moment)
{
    const gdt_record *record = &moment->state.record;
    double to_match = gdt_has_record(record) ? record->top : GDT_FIRST_TARGET;
    gdt_estimate estimate = {.basis = GDT_FROM_RECORD,
                             .points = 2 * to_match / well_made,
                             .error = record_error,
                             .share = 0.5,
                             .slope = 1};
    past_game games[KEPT_GAMES];
    int count = recall(scenario, moment, games, &estimate);
    if (count > 0) {
        estimate.basis = GDT_FROM_GAMES;
        estimate.points = exp(next_strength(games, count));
        estimate.error = error_of(games, count);
        estimate.growth = expm1(growth_of(games, count));
        fit_split(games, count, &estimate);
    }
    take_overrides(scenario, &estimate);
    return estimate;
}

gdt_outcomes gdt_outcomes_of(const gdt_estimate *estimate)
{
    /* The mean of each ninth of a normal distribution. */
    static const double deviations[GDT_MOST_OUTCOMES] = {-1.705, -0.976, -0.592, -0.283, 0,
                                                         0.283,  0.592,  0.976,  1.705};
    gdt_outcomes outcomes = {.count = estimate->error > 0 ? GDT_MOST_OUTCOMES : 1};
    for (int i = 0; i < outcomes.count; i++) {
        outcomes.factor[i] = exp(estimate->error * deviations[i]);
    }
    return outcomes;
}
