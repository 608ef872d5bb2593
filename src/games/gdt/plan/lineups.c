#include "games/gdt/plan/lineups.h"

#include "base/error.h"
#include "base/number.h"
#include "base/rounding.h"

#include <stdlib.h>
#include <string.h>

enum { REMEMBERED = 509 };

static gdt_lineup alone(const gdt_scenario *scenario, const gdt_platform *platform)
{
    return (gdt_lineup){.platforms = {platform},
                        .count = 1,
                        .largest_size = platform->allows_large ? GDT_AAA : GDT_MEDIUM,
                        .cost = gdt_licence_cost(scenario, platform) + platform->dev_cost};
}

static gdt_lineup with_one_more(gdt_lineup lineup, const gdt_lineup *single)
{
    lineup.platforms[lineup.count++] = single->platforms[0];
    lineup.cost += single->cost;
    if (single->largest_size < lineup.largest_size) {
        lineup.largest_size = single->largest_size;
    }
    return lineup;
}

static bool list_pinned(hs_arena *arena, gdt_brief *brief, hiscore_error *error)
{
    const gdt_design *pinned = &brief->blank[0];
    gdt_lineup lineup = {.largest_size = GDT_AAA};
    for (int i = 0; i < pinned->platform_count; i++) {
        gdt_lineup single = alone(brief->scenario, pinned->platforms[i]);
        lineup = with_one_more(lineup, &single);
    }
    /* What the player pins together is planned, even if the game would not allow it. */
    lineup.largest_size = hs_is_set(brief->scenario->game.size) ? GDT_AAA : lineup.largest_size;
    brief->lineups = hs_copy(arena, &lineup, 1, sizeof lineup);
    brief->lineup_count = 1;
    return brief->lineups || hs_fail_memory(error);
}

static bool list_market(hs_arena *arena, gdt_brief *brief, hiscore_error *error)
{
    const gdt_scenario *scenario = brief->scenario;
    size_t count = 0;
    for (size_t i = 0; i < gdt_platform_count(scenario); i++) {
        count += gdt_on_market(scenario, gdt_platform_at(scenario, i), brief->moment.week);
    }
    bool several = gdt_has_researched(scenario, GDT_MULTI_PLATFORM);
    if (several && count > GDT_MOST_COMBINED) {
        return hs_fail(error,
                       "%zu platforms are on the market, and a plan combines at most %d; pin the "
                       "game's own, as in platforms=PC",
                       count, GDT_MOST_COMBINED);
    }
    gdt_lineup *lineups = hs_alloc(arena, several ? count * count * count : count, sizeof *lineups);
    if (!lineups) {
        return hs_fail_memory(error);
    }
    size_t total = 0;
    for (size_t i = 0; i < gdt_platform_count(scenario); i++) {
        if (gdt_on_market(scenario, gdt_platform_at(scenario, i), brief->moment.week)) {
            lineups[total++] = alone(scenario, gdt_platform_at(scenario, i));
        }
    }
    for (size_t i = 0; several && i < total && lineups[i].count < GDT_MOST_PLATFORMS; i++) {
        for (size_t next = 0; next < count; next++) {
            const gdt_platform *added = lineups[next].platforms[0];
            if (added != lineups[i].platforms[0] && added != lineups[i].platforms[1]) {
                lineups[total++] = with_one_more(lineups[i], &lineups[next]);
            }
        }
    }
    brief->lineups = lineups;
    brief->lineup_count = total;
    return true;
}

/* A total order, so that the plan is the same with any qsort. */
static int cheaper_first(const void *left, const void *right)
{
    const gdt_lineup *one = left;
    const gdt_lineup *other = right;
    if (one->cost != other->cost) {
        return one->cost < other->cost ? -1 : 1;
    }
    int order = one->count - other->count;
    for (int i = 0; order == 0 && i < one->count; i++) {
        order = strcmp(one->platforms[i]->name, other->platforms[i]->name);
    }
    return order;
}

bool gdt_open_lineups(hs_arena *arena, gdt_brief *brief, hiscore_error *error)
{
    double cash = brief->scenario->cash;
    bool pinned = brief->scenario->game.platforms.count > 0;
    if (!(pinned ? list_pinned : list_market)(arena, brief, error)) {
        return false;
    }
    qsort(brief->lineups, brief->lineup_count, sizeof *brief->lineups, cheaper_first);
    while (brief->lineup_count > 0 && brief->lineups[brief->lineup_count - 1].cost > cash) {
        brief->lineup_count--;
        brief->cash_binds = true;
    }
    if (brief->lineup_count == 0) {
        return hs_fail(error, "cash of %s cannot cover %s, at %s; give more, as in cash=10M",
                       HS_WHOLE(cash), pinned ? "these platforms" : "the cheapest platform",
                       HS_WHOLE(brief->lineups[0].cost));
    }
    bool any_size = false;
    for (int size = 0; size < GDT_SIZES; size++) {
        bool taken = false;
        for (size_t i = 0; !taken && i < brief->lineup_count; i++) {
            taken = size <= brief->lineups[i].largest_size;
        }
        brief->size_open[size] &= taken;
        any_size |= brief->size_open[size];
    }
    return any_size || hs_fail(error, "no platform that the cash covers takes a game of this size");
}

/* All that the rules see of a lineup. */
enum { FIT, GAP, COUNT, LARGEST, FIRST_LEVEL, CUTS, TRAITS = CUTS + GDT_AUDIENCES };

/* Forgetting one costs only time, so each has a single place to be kept in. */
static bool seen_before(double remembered[REMEMBERED][TRAITS], const double traits[TRAITS])
{
    double blend = 0;
    for (int i = TRAITS - 1; i >= 0; i--) {
        blend = blend * 3 + traits[i] * 9973;
    }
    double *kept = remembered[(uint64_t)hs_truncate(blend) % REMEMBERED];
    bool same = true;
    for (int i = 0; i < TRAITS; i++) {
        same &= kept[i] == traits[i];
        kept[i] = traits[i];
    }
    return same;
}

bool gdt_survey_market(hs_arena *arena, const gdt_brief *brief, gdt_pair pair, gdt_market *market)
{
    const gdt_rules *rules = brief->rules;
    double remembered[REMEMBERED][TRAITS] = {0};
    gdt_design design = {.genre = pair.genre, .second_genre = pair.second_genre};
    *market = (gdt_market){.offers = hs_alloc(arena, brief->lineup_count, sizeof(gdt_offer)),
                           .mildest_cut = -1};
    for (size_t i = 0; market->offers && i < brief->lineup_count; i++) {
        const gdt_lineup *lineup = &brief->lineups[i];
        gdt_take_lineup(lineup, &design);
        double traits[TRAITS] = {gdt_platform_fit(rules, &design), gdt_tech_gap(&design),
                                 lineup->count, lineup->largest_size,
                                 rules->article ? lineup->platforms[0]->tech_level : 0};
        for (design.audience = 0; design.audience < GDT_AUDIENCES; design.audience++) {
            double cut = traits[CUTS + design.audience] = gdt_cut(rules, &design);
            market->mildest_cut = cut < 1 && cut > market->mildest_cut ? cut : market->mildest_cut;
        }
        double reach = seen_before(remembered, traits)
                           ? -INFINITY
                           : traits[FIT] * gdt_gap_factor(rules, traits[GAP]);
        market->offers[i] = (gdt_offer){reach, traits[GAP] >= 1};
        for (int size = 0; size <= lineup->largest_size; size++) {
            market->best_reach[size] =
                reach > market->best_reach[size] ? reach : market->best_reach[size];
        }
    }
    market->mildest_cut = market->mildest_cut >= 0 ? market->mildest_cut : 1;
    return market->offers != NULL;
}
