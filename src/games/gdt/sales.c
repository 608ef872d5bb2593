#include "games/gdt/sales.h"

enum { PUBLISHER_REACH = 11, LIKED_SCORE = 5, LOVED_SCORE = 7, LARGEST_UNKNOWN_MARKET = 5 };

/* Each platform's rows are together, in the order of their weeks in a game of normal length. */
static const struct market_row {
    const char *platform;
    double week, amount;
    bool guessed;
} market_rows[] = {
#include "data/gdt/market.inc"
};

/* Linear between a platform's rows, and flat outside them. The amount is 0 if it has none. */
static gdt_market_size look_up_market(const char *id, double week)
{
    const struct market_row *before = NULL;
    for (size_t i = 0; i < HS_COUNT(market_rows); i++) {
        const struct market_row *row = &market_rows[i];
        if (!hs_same_name(id, row->platform)) {
            if (before) {
                break;
            }
            continue;
        }
        if (row->week > week) {
            double part = before ? (week - before->week) / (row->week - before->week) : 1;
            double from = before ? before->amount : 0;
            return (gdt_market_size){from + part * (row->amount - from), row->guessed};
        }
        before = row;
    }
    return before ? (gdt_market_size){before->amount, before->guessed} : (gdt_market_size){0};
}

/* A home-made console or a mod's platform is taken to sell as the PC does. */
gdt_market_size gdt_market_size_of(const gdt_scenario *scenario, const gdt_platform *platform,
                                   double week)
{
    double unstretched = (floor(week) + 1) / scenario->game_length;
    gdt_market_size market = look_up_market(platform->id ? platform->id : "", unstretched);
    if (market.amount > 0) {
        return market;
    }
    return (gdt_market_size){fmin(look_up_market("PC", unstretched).amount, LARGEST_UNKNOWN_MARKET),
                             true};
}

gdt_demand gdt_demand_of(const gdt_scenario *scenario, const gdt_release *release,
                         const gdt_design *design, const gdt_market_size *markets)
{
    static const double more_platforms[GDT_MOST_PLATFORMS] = {1, 1.04, 1.1};
    const gdt_price *price = &gdt_prices[design->size];
    bool published = release->royalty > 0;
    bool sequel =
        design->sequel || design->engine != GDT_OTHER_ENGINE || isfinite(design->parent_week);
    gdt_demand demand = {.hype = hs_or(release->hype, 0) / 500,
                         .fans = design->fans,
                         .loyalty = sequel ? 0.85 : 0.65,
                         .unit_income = price->unit_price * (published ? release->royalty : 1),
                         .fans_a_unit =
                             published && design->fans >= price->fan_target ? 0.0005 : 0.005};
    double amount = 0;
    for (int i = 0; i < design->platform_count; i++) {
        const gdt_platform *platform = design->platforms[i];
        gdt_market_size market =
            markets ? markets[i] : gdt_market_size_of(scenario, platform, design->week);
        amount += market.amount * platform->audience[design->audience] / design->platform_count;
        demand.guessed |= market.guessed;
    }
    demand.market = 5e6 * amount * price->market_factor *
                    more_platforms[design->platform_count - 1] * 0.035 *
                    (published ? PUBLISHER_REACH : 1);
    return demand;
}

static void add_means(gdt_score_means *sum, gdt_score_means means, double weight)
{
    sum->curve += weight * means.curve;
    sum->word_of_mouth += weight * means.word_of_mouth;
    sum->share += weight * means.share;
}

static void add_score(gdt_appeal *sum, double score, double weight)
{
    double share = score / 10;
    double curve = share * share * sqrt(share);
    double word_of_mouth = score > GDT_HIT_SCORE ? 0.9 + 2.4 * (score - GDT_HIT_SCORE) : 0;
    gdt_score_means means = {curve, curve * word_of_mouth, share};
    add_means(&sum->all, means, weight);
    add_means(&sum->liked, means, score >= LIKED_SCORE ? weight : 0);
    sum->fans_change += weight * (score < LIKED_SCORE ? -0.065 : score >= LOVED_SCORE ? 0.08 : 0);
}

gdt_appeal gdt_appeal_at(double score)
{
    gdt_appeal appeal = {0};
    add_score(&appeal, score, 1);
    return appeal;
}

/* Between its three steps the appeal is nearly a cubic, which two Gauss points integrate. */
static void add_range(gdt_appeal *sum, double low, double high, double weight)
{
    static const double edges[] = {0, LIKED_SCORE, LOVED_SCORE, GDT_HIT_SCORE, 11};
    if (high <= low) {
        add_score(sum, low, weight);
        return;
    }
    for (size_t i = 0; i + 1 < HS_COUNT(edges); i++) {
        double from = fmax(low, edges[i]);
        double width = fmin(high, edges[i + 1]) - from;
        if (width > 0) {
            double half = weight * width / (high - low) / 2;
            add_score(sum, from + width * (0.5 - 0.2886751345948129), half);
            add_score(sum, from + width * (0.5 + 0.2886751345948129), half);
        }
    }
}

/* The early years' loss takes a score across none of the steps, so its mean stands for it. */
void gdt_add_appeal(gdt_appeal *sum, const gdt_odds *odds, double weight)
{
    for (int i = 0; i < odds->count; i++) {
        const gdt_branch *branch = &odds->branches[i];
        add_range(sum, branch->low - branch->loss / 2, branch->high - branch->loss / 2,
                  weight * branch->chance);
    }
}

static double units_of(const gdt_demand *demand, const gdt_score_means *means)
{
    return demand->market * (means->curve * (1 + demand->hype) + means->word_of_mouth) +
           demand->fans * demand->loyalty * means->share;
}

gdt_sales gdt_sales_of(const gdt_demand *demand, const gdt_appeal *appeal)
{
    double units = units_of(demand, &appeal->all);
    return (gdt_sales){.units = units,
                       .income = units * demand->unit_income,
                       .fans_gained = demand->fans_a_unit * units_of(demand, &appeal->liked) +
                                      demand->fans * appeal->fans_change};
}

double gdt_break_even_royalty(const gdt_scenario *scenario, const gdt_release *release,
                              const gdt_design *design, const gdt_appeal *appeal)
{
    gdt_release alone = *release;
    alone.royalty = 0;
    gdt_demand demand = gdt_demand_of(scenario, &alone, design, NULL);
    double own_units = units_of(&demand, &appeal->all);
    demand.market *= PUBLISHER_REACH;
    return own_units / units_of(&demand, &appeal->all);
}
