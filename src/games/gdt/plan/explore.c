/* Branch and bound. Below a concept come the scope, the series and audience, the sliders' effect
 * and last the platforms. A branch is left when its ceiling does not outrank the best so far. */
#include "games/gdt/plan/explore.h"

enum { WORK_A_MARGIN = 1000, WORK_OF_A_RATING = 8 };

static const double first_margin = 0.0025;

/* The designs of one concept and scope. */
typedef struct branch {
    gdt_design design;
    gdt_factors factors; /* each at its best */
    double fit_yield;
    const gdt_pair_reach *reach;
    const gdt_menu *menu;
    gdt_ceilings *ceilings;
    gdt_finding way;
} branch;

static bool survey_reach(hs_arena *arena, const gdt_choices *choices, gdt_pair pair,
                         gdt_pair_reach *reach)
{
    const gdt_rules *rules = choices->rules;
    gdt_design design = {.genre = pair.genre, .second_genre = pair.second_genre};
    reach->lineups = hs_alloc(arena, choices->lineups.count, sizeof *reach->lineups);
    if (!reach->lineups) {
        return false;
    }
    for (size_t i = 0; i < choices->lineups.count; i++) {
        gdt_take_lineup(&choices->lineups, i, &design);
        double gap = gdt_tech_gap(&design);
        reach->lineups[i] =
            (gdt_reach){gdt_platform_fit(rules, &design) * gdt_gap_factor(rules, gap), gap >= 1};
    }
    for (int scope = 0; scope < choices->scope_count; scope++) {
        const gdt_price_list *list = &choices->scopes[scope].lineups[0];
        for (size_t i = 0; i < list->count; i++) {
            double factor = reach->lineups[list->items[i].index].factor;
            reach->best[scope] = factor > reach->best[scope] ? factor : reach->best[scope];
        }
    }
    double mildest = -1;
    for (int i = 0; i < choices->lineups.platform_count * GDT_AUDIENCES; i++) {
        design.audience = i % GDT_AUDIENCES;
        double cut =
            gdt_platform_cut(rules, &design, choices->lineups.platforms[i / GDT_AUDIENCES]);
        mildest = cut < 1 && cut > mildest ? cut : mildest;
    }
    reach->mildest_cut = mildest >= 0 ? mildest : 1;
    return true;
}

static const gdt_platform *most_expert_platform(const gdt_choices *choices, gdt_design design)
{
    const gdt_platform *best = NULL;
    double most = -INFINITY;
    for (int i = 0; i < choices->lineups.platform_count; i++) {
        design.platforms[0] = choices->lineups.platforms[i];
        double expertise = gdt_expertise(choices->rules, &design, 0);
        best = expertise > most ? design.platforms[0] : best;
        most = fmax(most, expertise);
    }
    return best;
}

bool gdt_explorer_init(gdt_explorer *explorer, hs_arena *arena, const gdt_choices *choices)
{
    *explorer = (gdt_explorer){.choices = choices, .sliders = gdt_sliders_new(arena, choices)};
    for (int i = 0; i < choices->scope_count; i++) {
        explorer->ceilings[i] = gdt_ceilings_new(arena, &choices->scopes[i], choices->aim);
        explorer->most_expert[i] = most_expert_platform(choices, choices->scopes[i].blank);
    }
    bool ready = !arena->failed;
    for (int pair = 0; ready && pair < choices->pair_count; pair++) {
        ready = survey_reach(arena, choices, choices->pairs[pair], &explorer->reach[pair]);
    }
    return ready;
}

/* The part of a branch that is the same in every scope. */
static void begin_concept(const gdt_explorer *explorer, const gdt_concept *idea, branch *at)
{
    const gdt_choices *choices = explorer->choices;
    *at = (branch){.design = choices->scopes[0].blank,
                   .reach = &explorer->reach[idea->pair],
                   .way.idea = idea};
    at->design.platform_count = 1;
    gdt_take_concept(choices, &choices->topics[idea->topic], choices->pairs[idea->pair],
                     &at->design);
    at->fit_yield = gdt_fit_yield(&at->design);
}

/* False if memory ran out. */
static bool enter_scope(gdt_explorer *explorer, int index, branch *at)
{
    const gdt_choices *choices = explorer->choices;
    const gdt_scope *scope = &choices->scopes[index];
    gdt_design *design = &at->design;
    bool same_size = at->way.scope && design->size == scope->blank.size;
    design->size = scope->blank.size;
    design->week = scope->blank.week;
    design->trend = scope->blank.trend;
    design->specialists = scope->blank.specialists;
    if (!same_size) {
        double total = gdt_whole_points(&choices->estimate, at->fit_yield * scope->size_yield);
        design->design = design->tech = total / 2;
        design->platforms[0] = explorer->most_expert[index];
        at->menu = gdt_menu_for(explorer->sliders, design, total);
        at->factors = gdt_factors_of(choices->rules, design);
    }
    at->way.scope = scope;
    at->ceilings = explorer->ceilings[index];
    at->factors.platform_fit = at->reach->best[index];
    at->factors.cut = at->reach->mildest_cut;
    return at->menu != NULL;
}

static void take_audience(const gdt_rules *rules, branch *at, int audience)
{
    at->design.audience = at->way.audience = audience;
    at->factors.audience_fit = at->design.topic->audience[audience];
    at->factors.trend_factor = gdt_trend_factor(rules, &at->design);
}

static gdt_quality quality_with(const gdt_rules *rules, const branch *at, int effect)
{
    const gdt_effect *own = &at->menu->effects[effect];
    return gdt_quality_of(rules, &at->design, own->balance, own->focus);
}

/* The best of an effect and those after it. */
static gdt_quality quality_from(const gdt_rules *rules, const branch *at, int effect)
{
    gdt_quality quality = quality_with(rules, at, effect);
    quality.good += at->menu->effects[effect].most_credit - at->menu->effects[effect].credit;
    return quality;
}

static void count_work(gdt_explorer *explorer, double work)
{
    explorer->work += work;
    if (explorer->work > explorer->allowance) {
        explorer->margin = fmin(fmax(2 * explorer->margin, first_margin), 1);
        explorer->allowance += WORK_A_MARGIN;
    }
}

static bool is_promising(gdt_explorer *explorer, gdt_worth ceiling)
{
    count_work(explorer, 1);
    return gdt_may_beat_best(explorer, ceiling);
}

/* For this lineup and those after it on its list. */
static gdt_terms terms_from(const gdt_priced_lineup *lineup)
{
    return (gdt_terms){lineup->market, lineup->least_cost};
}

static gdt_worth reach_ceiling(const gdt_rules *rules, const branch *at, gdt_reach reach,
                               gdt_terms terms)
{
    gdt_factors factors = at->factors;
    factors.tech_gap = reach.gapped;
    factors.platform_fit = reach.factor / gdt_gap_factor(rules, factors.tech_gap);
    return gdt_quality_ceiling(at->ceilings, &at->design, &factors, terms);
}

static void try_lineup(gdt_explorer *explorer, const branch *at, const gdt_priced_lineup *lineup)
{
    const gdt_choices *choices = explorer->choices;
    gdt_candidate game = {at->design, at->way.scope, at->way.series, .lineup = lineup};
    gdt_factors factors = at->factors;
    gdt_take_lineup(&choices->lineups, lineup->index, &game.design);
    gdt_weigh_platforms(choices->rules, &game.design, &factors);
    gdt_terms terms = {lineup->market, lineup->cost};
    if (!is_promising(explorer, gdt_design_ceiling(at->ceilings, &game.design, &factors, terms))) {
        return;
    }
    count_work(explorer, WORK_OF_A_RATING);
    gdt_expectation expected = gdt_expectation_of(&game.scope->conditions, &game.design, &factors);
    gdt_worth worth = {expected.mean_mark, gdt_money_of(choices, &game, &expected.appeal)};
    if (gdt_outranks(&explorer->ranking, worth, explorer->best.worth)) {
        explorer->best = at->way;
        explorer->best.worth = worth;
        explorer->best.lineup = lineup;
    }
}

/* The largest market comes first, so a lineup that fails rules out all later ones of no more reach.
 * Those with a tech gap fail sooner, and are counted apart. */
static void try_lineups(gdt_explorer *explorer, const branch *at, const gdt_price_list *list)
{
    double too_little[2] = {-INFINITY, -INFINITY};
    size_t count = list->count < explorer->lineups_tried ? list->count : explorer->lineups_tried;
    for (const gdt_priced_lineup *lineup = list->items; lineup < list->items + count; lineup++) {
        gdt_reach reach = at->reach->lineups[lineup->index];
        if (reach.factor <= too_little[reach.gapped]) {
            continue;
        }
        if (is_promising(explorer,
                         reach_ceiling(explorer->choices->rules, at, reach, terms_from(lineup)))) {
            try_lineup(explorer, at, lineup);
        } else {
            too_little[reach.gapped] = reach.factor;
            too_little[true] = fmax(too_little[true], reach.factor);
        }
    }
}

static void try_effects(gdt_explorer *explorer, branch *at)
{
    const gdt_rules *rules = explorer->choices->rules;
    const gdt_price_list *list = &at->way.scope->lineups[at->design.audience];
    gdt_terms terms = terms_from(list->items);
    for (int i = 0; i < at->menu->count; i++) {
        at->factors.quality = quality_from(rules, at, i);
        if (!is_promising(explorer,
                          gdt_family_ceiling(at->ceilings, &at->design, at->factors, terms))) {
            return;
        }
        at->factors.quality = quality_with(rules, at, i);
        at->way.effect = &at->menu->effects[i];
        try_lineups(explorer, at, list);
    }
}

bool gdt_explore(gdt_explorer *explorer, const gdt_concept *idea)
{
    static const int widest_first[GDT_AUDIENCES] = {GDT_EVERYONE, GDT_YOUNG, GDT_MATURE};
    const gdt_choices *choices = explorer->choices;
    branch at;
    begin_concept(explorer, idea, &at);
    for (int scope = 0; scope < choices->scope_count; scope++) {
        if (!gdt_may_beat_best(explorer, idea->ceilings[scope])) {
            continue;
        }
        if (!enter_scope(explorer, scope, &at)) {
            return false;
        }
        for (int i = 0; i < choices->series_count * GDT_AUDIENCES; i++) {
            if (choices->audience_open[widest_first[i % GDT_AUDIENCES]]) {
                at.way.series = &choices->series[i / GDT_AUDIENCES];
                gdt_take_series(at.way.series, &at.design);
                take_audience(choices->rules, &at, widest_first[i % GDT_AUDIENCES]);
                try_effects(explorer, &at);
            }
        }
    }
    return true;
}

/* Gives the branch the best of every audience and series at once. */
static gdt_terms take_best_of_all(const gdt_choices *choices, branch *at)
{
    gdt_terms terms = {.cost = at->way.scope->lineups[0].items[0].least_cost};
    double best_fit = 0;
    double with_trend = 0;
    for (int audience = 0; audience < GDT_AUDIENCES; audience++) {
        if (choices->audience_open[audience]) {
            take_audience(choices->rules, at, audience);
            with_trend = fmax(with_trend, at->factors.audience_fit * at->factors.trend_factor);
            best_fit = fmax(best_fit, at->factors.audience_fit);
            terms.market = fmax(terms.market, at->way.scope->lineups[audience].items[0].market);
        }
    }
    at->factors.audience_fit = best_fit;
    at->factors.trend_factor = with_trend > 0 ? with_trend / best_fit : 1;
    gdt_quality *best = &at->factors.quality;
    bool any_sequel = false;
    for (int i = 0; i < choices->series_count; i++) {
        gdt_take_series(&choices->series[i], &at->design);
        gdt_quality quality = quality_from(choices->rules, at, 0);
        best->sum = i == 0 ? quality.sum : fmax(best->sum, quality.sum);
        if (i == 0 || quality.good - quality.bad > best->good - best->bad) {
            best->good = quality.good;
            best->bad = quality.bad;
        }
        any_sequel |= at->design.sequel;
    }
    at->design.sequel = any_sequel;
    return terms;
}

bool gdt_appraise(gdt_explorer *explorer, gdt_concept *idea)
{
    const gdt_choices *choices = explorer->choices;
    branch at;
    begin_concept(explorer, idea, &at);
    for (int scope = 0; scope < choices->scope_count; scope++) {
        if (!enter_scope(explorer, scope, &at)) {
            return false;
        }
        gdt_terms terms = take_best_of_all(choices, &at);
        idea->ceilings[scope] = gdt_family_ceiling(at.ceilings, &at.design, at.factors, terms);
        idea->strength = fmax(idea->strength, gdt_game_score(choices->rules, &at.factors) /
                                                  at.way.scope->conditions.target);
    }
    return true;
}

gdt_candidate gdt_candidate_of(const gdt_explorer *explorer, const gdt_finding *found)
{
    const gdt_choices *choices = explorer->choices;
    gdt_candidate game = {found->scope->blank, found->scope, found->series, found->lineup,
                          .worth = found->worth};
    game.design.audience = found->audience;
    gdt_take_concept(choices, &choices->topics[found->idea->topic],
                     choices->pairs[found->idea->pair], &game.design);
    gdt_take_series(found->series, &game.design);
    gdt_take_lineup(&choices->lineups, found->lineup->index, &game.design);
    gdt_take_effect(explorer->sliders, found->effect, &game.design);
    return game;
}
