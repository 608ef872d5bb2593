/* Every audience, series, slider effect and lineup of the concept falls on a rung by its game
 * score. The top rung keeps the strongest, and each other one the soundest. */
#include "games/gdt/plan/ladder.h"

#include "games/gdt/plan/sliders.h"

/* Each rung's game score is this much of the one above. */
static const double rung_ratio = 0.97;

typedef struct holder {
    const gdt_effect *effect; /* NULL for an empty rung */
    const gdt_lineup *lineup;
    const gdt_series *series;
    int audience;
    double game_score;
    double flaws;
} holder;

typedef struct builder {
    const gdt_brief *brief;
    gdt_design design;
    const gdt_menu *menu;
    double strongest; /* 0 while that is being looked for */
    holder holders[GDT_MOST_RUNGS];
} builder;

/* In order of weight: what lowers a high score, the cash, or a flop's floor. */
static double flaws_of(const gdt_factors *factors, const gdt_rating *on_par, double cost)
{
    double lost = 10 - on_par->ratio_score * on_par->expertise_factor + on_par->for_quality.chance;
    double floor = factors->quality.good - factors->quality.bad - 4 * factors->tech_gap;
    return round(100 * lost) * 1e3 + 10 * log1p(cost) - floor;
}

static void offer(builder *own, holder way, const gdt_factors *factors)
{
    const gdt_brief *brief = own->brief;
    way.game_score = gdt_game_score(brief->rules, factors);
    double par = fmax(way.game_score, 1e-9);
    gdt_rating on_par =
        gdt_rate_against(brief->rules, &own->design, factors, &brief->moment.state, par);
    int place = 0;
    if (own->strongest == 0) {
        way.flaws = -par * on_par.ratio_score * on_par.expertise_factor;
    } else {
        double below = log(par / own->strongest) / log(rung_ratio);
        if (below <= 0 || below > GDT_MOST_RUNGS - 1) {
            return;
        }
        place = (int)ceil(below);
        way.flaws = flaws_of(factors, &on_par, way.lineup->cost);
    }
    if (!own->holders[place].effect || way.flaws < own->holders[place].flaws) {
        own->holders[place] = way;
    }
}

static void offer_lineups(builder *own, holder way)
{
    const gdt_brief *brief = own->brief;
    gdt_factors factors = gdt_factors_of(brief->rules, &own->design);
    double best_reach = -INFINITY;
    for (way.lineup = brief->lineups; way.lineup < brief->lineups + brief->lineup_count;
         way.lineup++) {
        gdt_take_lineup(way.lineup, &own->design);
        gdt_weigh_platforms(brief->rules, &own->design, &factors);
        /* A dearer lineup of several platforms is of use only if it is stronger. */
        double reach = factors.platform_fit * gdt_gap_factor(brief->rules, factors.tech_gap) *
                       factors.cut * factors.expertise;
        if (way.lineup->largest_size < own->design.size ||
            (way.lineup->count > 1 && reach <= best_reach)) {
            continue;
        }
        best_reach = fmax(best_reach, reach);
        for (way.effect = own->menu->effects; way.effect < own->menu->effects + own->menu->count;
             way.effect++) {
            factors.quality =
                gdt_quality_of(brief->rules, &own->design, way.effect->balance, way.effect->focus);
            offer(own, way, &factors);
        }
    }
}

static void offer_all(builder *own)
{
    const gdt_brief *brief = own->brief;
    for (int i = 0; i < GDT_AUDIENCES * brief->series_count; i++) {
        holder way = {.series = &brief->series[i / GDT_AUDIENCES], .audience = i % GDT_AUDIENCES};
        if (brief->audience_open[way.audience]) {
            own->design.audience = way.audience;
            gdt_take_series(way.series, &own->design);
            offer_lineups(own, way);
        }
    }
}

static gdt_rung rung_of(const builder *own, gdt_sliders *sliders, const holder *way)
{
    gdt_rung rung = {.game = {own->design, way->series, .cost = way->lineup->cost}};
    gdt_design *design = &rung.game.design;
    design->audience = way->audience;
    gdt_take_series(way->series, design);
    gdt_take_lineup(way->lineup, design);
    gdt_take_effect(sliders, way->effect, design);
    rung.factors = gdt_factors_of(own->brief->rules, design);
    rung.game_score = gdt_game_score(own->brief->rules, &rung.factors);
    return rung;
}

bool gdt_build_ladder(const gdt_brief *brief, gdt_ladder *ladder)
{
    builder own = {.brief = brief};
    hs_arena arena = {0};
    gdt_sliders *sliders =
        gdt_strongest_concept(brief, &own.design) ? gdt_sliders_new(&arena, brief) : NULL;
    if (sliders) {
        gdt_estimate_points(&brief->estimate, brief->rules, &own.design);
        own.menu = gdt_menu_for(sliders, &own.design, own.design.design + own.design.tech);
    }
    ladder->count = 0;
    if (own.menu) {
        offer_all(&own);
        own.strongest = fmax(own.holders[0].game_score, 1e-9);
        offer_all(&own);
    }
    for (const holder *way = own.holders; way < own.holders + GDT_MOST_RUNGS; way++) {
        if (way->effect) {
            ladder->rungs[ladder->count++] = rung_of(&own, sliders, way);
        }
    }
    hs_arena_free(&arena);
    return ladder->count > 0;
}
