/* Every audience, series, slider effect and lineup of the game falls into a band by its game score.
 * The top band keeps the strongest, and each other one the soundest and then the most profitable.
 */
#include "games/gdt/plan/variants.h"

#include "games/gdt/plan/sliders.h"

/* Each band's game score is this much of the one above. */
static const double band_ratio = 0.97;

typedef struct holder {
    const gdt_effect *effect; /* NULL for an empty band */
    const gdt_priced_lineup *lineup;
    const gdt_series *series;
    int audience;
    gdt_worth worth; /* its mark stands for how sound it is */
} holder;

typedef struct builder {
    const gdt_choices *choices;
    gdt_candidate game;
    const gdt_menu *menu;
    gdt_appeal usual_appeal;
    double strongest;
    bool strongest_known;
    holder holders[GDT_STRENGTHS];
} builder;

static bool is_better(gdt_worth one, gdt_worth other)
{
    return one.mark > other.mark + 1e-9 ||
           (one.mark > other.mark - 1e-9 && one.money > other.money);
}

static void consider(builder *own, const gdt_effect *effect, const gdt_factors *factors)
{
    const gdt_choices *choices = own->choices;
    const gdt_candidate *game = &own->game;
    double game_score = fmax(gdt_game_score(choices->rules, factors), 1e-9);
    /* Against a target that it just meets, all that it loses is due to its flaws. */
    gdt_rating on_target = gdt_rate_against(choices->rules, &game->design, factors,
                                            &choices->company.today.state, game_score);
    double kept = on_target.ratio_score * on_target.expertise_factor;
    double below = own->strongest_known ? log(game_score / own->strongest) / log(band_ratio) : 0;
    if (own->strongest_known && (below <= 0 || below > GDT_STRENGTHS - 1)) {
        return;
    }
    gdt_worth worth = {own->strongest_known ? kept - on_target.for_quality.chance
                                            : kept * game_score,
                       gdt_money_of(choices, game, &own->usual_appeal)};
    holder *band = &own->holders[(int)ceil(below)];
    if (!band->effect || is_better(worth, band->worth)) {
        *band = (holder){effect, game->lineup, game->series, game->design.audience, worth};
        own->strongest = own->strongest_known ? own->strongest : game_score;
    }
}

static void consider_lineups(builder *own)
{
    const gdt_choices *choices = own->choices;
    gdt_design *design = &own->game.design;
    const gdt_price_list *list = &own->game.scope->lineups[design->audience];
    gdt_factors factors = gdt_factors_of(choices->rules, design);
    double best_reach = -INFINITY;
    for (size_t i = 0; i < list->count; i++) {
        own->game.lineup = &list->items[i];
        gdt_take_lineup(&choices->lineups, list->items[i].index, design);
        gdt_weigh_platforms(choices->rules, design, &factors);
        /* A lineup of several platforms with a smaller market is of use only if it is stronger. */
        double reach = factors.platform_fit * gdt_gap_factor(choices->rules, factors.tech_gap) *
                       factors.cut * factors.expertise;
        if (design->platform_count > 1 && reach <= best_reach) {
            continue;
        }
        best_reach = reach;
        for (const gdt_effect *effect = own->menu->effects;
             effect < own->menu->effects + own->menu->count; effect++) {
            factors.quality =
                gdt_quality_of(choices->rules, design, effect->balance, effect->focus);
            consider(own, effect, &factors);
        }
    }
}

static void consider_all(builder *own)
{
    const gdt_choices *choices = own->choices;
    for (int i = 0; i < GDT_AUDIENCES * choices->series_count; i++) {
        if (choices->audience_open[i % GDT_AUDIENCES]) {
            own->game.design.audience = i % GDT_AUDIENCES;
            own->game.series = &choices->series[i / GDT_AUDIENCES];
            gdt_take_series(own->game.series, &own->game.design);
            consider_lineups(own);
        }
    }
}

static void add_variant(const gdt_rules *rules, const gdt_candidate *game, gdt_variants *variants)
{
    gdt_variant variant = {*game, .factors = gdt_factors_of(rules, &game->design)};
    variant.game_score = gdt_game_score(rules, &variant.factors);
    int at = variants->count++;
    for (; at > 0 && variants->items[at - 1].game_score < variant.game_score; at--) {
        variants->items[at] = variants->items[at - 1];
    }
    variants->items[at] = variant;
}

bool gdt_list_variants(const gdt_choices *choices, const gdt_candidate *game,
                       gdt_variants *variants)
{
    builder own = {choices, *game, .usual_appeal = gdt_appeal_at(GDT_HIT_SCORE)};
    hs_arena arena = {0};
    gdt_sliders *sliders = gdt_sliders_new(&arena, choices);
    if (sliders) {
        own.menu = gdt_menu_for(sliders, &game->design, game->design.design + game->design.tech);
    }
    if (own.menu) {
        consider_all(&own);
        own.strongest_known = true;
        consider_all(&own);
    }
    variants->count = 0;
    add_variant(choices->rules, game, variants);
    for (const holder *band = own.holders; band < own.holders + GDT_STRENGTHS; band++) {
        if (band->effect) {
            gdt_candidate other = {game->design, game->scope, band->series, .lineup = band->lineup};
            other.design.audience = band->audience;
            gdt_take_series(band->series, &other.design);
            gdt_take_lineup(&choices->lineups, band->lineup->index, &other.design);
            gdt_take_effect(sliders, band->effect, &other.design);
            add_variant(choices->rules, &other, variants);
        }
    }
    hs_arena_free(&arena);
    return own.menu != NULL;
}
