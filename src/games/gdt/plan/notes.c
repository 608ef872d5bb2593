#include "games/gdt/plan/notes.h"

#include "games/gdt/subject.h"
#include "games/gdt/words.h"

enum { FEW_MORE_FEATURES = 5 };

static const double best_royalty_seen = 0.14;

static void note_weakness(hiscore_result *result, const gdt_proposal *first)
{
    if (!gdt_is_careful_flop(first->prospects.lifted)) {
        return;
    }
    hs_add_note(result, "careful-flop", NULL,
                "Your points are far behind the target, and the game lifts a careful flop past a "
                "middling game.%s",
                first->weakness ? hs_sprintf(&result->arena, " This one is weak on purpose in %s.",
                                             first->weakness)
                                : "");
}

static void note_typed_company(hiscore_result *result, const gdt_company *company)
{
    const gdt_release *game = &company->scenario.game;
    hs_arena *arena = &result->arena;
    const struct {
        bool assumed;
        const char *remedy, *words;
    } parts[] = {
        {company->research_assumed,
         company->today.week == 0 ? "year=" : "researched=", "the research on offer"},
        {company->scenario.researched_topics.count == 0 && !game->topic,
         "researched_topics=", "any topic"},
        {company->record_assumed, "past_scores=",
         hs_sprintf(arena, "a record of %s", HS_WHOLE(company->today.state.record.top))},
        {company->fans_assumed, "fans=", hs_sprintf(arena, "%s fans", HS_WHOLE(game->fans))},
        {company->team_assumed,
         "contributors=", hs_sprintf(arena, "a team of %s", HS_WHOLE(game->contributors))}};
    const char *assumed = NULL;
    const char *about = NULL;
    for (size_t i = 0, remedies = 0; i < HS_COUNT(parts); i++) {
        if (parts[i].assumed) {
            assumed = gdt_joined(arena, assumed, ", ", parts[i].words);
            about = remedies++ < 2 ? gdt_joined(arena, about, " ", parts[i].remedy) : about;
        }
    }
    if (assumed) {
        hs_add_note(result, "typical-company", about, "Assumed for year %s: %s.",
                    HS_WHOLE(gdt_year(company->today.week)), assumed);
    }
    if (!gdt_has_company(&company->scenario) && gdt_year(company->today.week) > 1) {
        hs_add_note(result, "no-record",
                    "past_scores=", "No record was given, so the target is a new company's.");
    }
}

static int per_cent_more(const gdt_release *better, const gdt_release *game)
{
    return (int)lround(100 * (gdt_means_yield(better, game) - 1));
}

static void note_points(hiscore_result *result, const gdt_choices *choices,
                        const gdt_proposal *first)
{
    const gdt_estimate *estimate = &choices->estimate;
    const gdt_release *game = &choices->company.scenario.game;
    if (estimate->basis != GDT_FROM_PLAYER) {
        hs_append_note(result, estimate->basis == GDT_FROM_GAMES, "points-estimated",
                       "points=", "The points are estimated from %s.",
                       estimate->basis == GDT_FROM_GAMES    ? "your latest games"
                       : estimate->basis == GDT_FROM_RECORD ? "the record alone"
                                                            : "the year alone");
    }
    gdt_release better[] = {*game, *game, *game};
    better[0].features += FEW_MORE_FEATURES;
    better[1].graphics_level++;
    better[2].contributors++;
    const char *person =
        hs_sprintf(&result->arena, ", one more person %d%%", per_cent_more(&better[2], game));
    /* Points beyond those for a 10 only raise the target. */
    hs_append_note(result, first->review.rating.ratio_score == 10, "more-points", NULL,
                   "For more points: five more features add %d%%, better graphics %d%%%s.",
                   per_cent_more(&better[0], game), per_cent_more(&better[1], game),
                   game->garage == GDT_YES ? "" : person);
    int size = first->review.design.size;
    if (estimate->basis == GDT_FROM_GAMES && !(estimate->sizes_seen >> size & 1U)) {
        hs_add_note(result, "untried-size", NULL,
                    "None of your latest games is %s, so its points are less certain than shown.",
                    hs_choice_name(&gdt_size_choices, size));
    }
}

/* Why the game would not offer a pinned design, or NULL. */
static const char *fault_in_pins(hs_arena *arena, const gdt_choices *choices,
                                 const gdt_design *design)
{
    const gdt_scenario *scenario = &choices->company.scenario;
    const char *lacking = gdt_unresearched(&choices->company, design);
    const char *faults = lacking ? hs_sprintf(arena, "you have not researched %s", lacking) : NULL;
    for (int i = 0; i < design->platform_count; i++) {
        const gdt_platform *platform = design->platforms[i];
        const char *fault =
            !gdt_on_market(scenario, platform, choices->start)     ? "is not on the market"
            : !gdt_on_market(scenario, platform, design->week)     ? "retires before the release"
            : design->size >= GDT_LARGE && !platform->allows_large ? "takes no large or AAA game"
                                                                   : NULL;
        if (fault) {
            faults =
                gdt_joined(arena, faults, ", and ", gdt_joined(arena, platform->name, " ", fault));
        }
    }
    return faults;
}

static void note_means(hiscore_result *result, const gdt_choices *choices, const gdt_design *first)
{
    const gdt_scenario *scenario = &choices->company.scenario;
    const char *fault = fault_in_pins(&result->arena, choices, first);
    if (fault && !scenario->in_development) {
        hs_add_note(result, "planned-as-asked", NULL, "Planned as you asked, although %s.", fault);
    }
    if (choices->short_of_cash) {
        hs_add_note(result, "short-of-cash", "cash",
                    "Your cash of %s does not cover it, but it is the cheapest game to make.%s",
                    HS_WHOLE(scenario->cash),
                    scenario->cash < 0 ? " Contract work pays off a debt sooner." : "");
    } else if (choices->cash_binds) {
        hs_add_note(result, "cash-limit", "cash",
                    "Games that cost more than your cash of %s are left out.",
                    HS_WHOLE(scenario->cash));
    }
    if (choices->unknown_topic) {
        hs_add_note(result, "unknown-topic", "--with",
                    "Topics that the tables lack, such as \"%.30s\", need their mod's data.",
                    choices->unknown_topic);
    }
    if (hs_or(scenario->game.trend, GDT_NO_TREND) != first->trend) {
        hs_add_note(result, "trend-ends", "trend_until",
                    "The trend ends in %s, before the release, so it is not counted.",
                    gdt_date(&result->arena, scenario->game.trend_until));
    }
}

/* Below its size's fan target, a game brings many times the fans with a publisher. */
static const char *fans_from_publisher(hs_arena *arena, const gdt_choices *choices,
                                       const gdt_review *review)
{
    const gdt_design *design = &review->design;
    double medium_target = gdt_prices[GDT_MEDIUM].fan_target;
    if (design->fans >= gdt_prices[design->size].fan_target) {
        return choices->aim == GDT_AIM_FANS && design->fans < medium_target
                   ? hs_sprintf(
                         arena,
                         " Until you have %s fans, one brings far more of them with a medium game.",
                         HS_WHOLE(medium_target))
                   : "";
    }
    gdt_review published = *review;
    published.release.royalty = best_royalty_seen;
    gdt_prospects prospects;
    gdt_prospects_of(&choices->company.scenario, &published, choices->estimate.error, &prospects);
    return hs_sprintf(arena, " One would bring about %s fans.",
                      HS_ROUGH(prospects.fans_gained.mean));
}

static void note_publisher(hiscore_result *result, const gdt_choices *choices,
                           const gdt_proposal *first)
{
    const gdt_scenario *scenario = &choices->company.scenario;
    if (!gdt_includes(choices->company.research, GDT_PUBLISHERS) || scenario->game.royalty > 0 ||
        scenario->in_development || !first->prospects.sells) {
        return;
    }
    double royalty = first->prospects.break_even_royalty;
    hs_add_note(result, "publisher", "royalty=", "A publisher pays at a royalty over %s%%%s.%s",
                HS_NUM(100 * royalty, 1),
                royalty > best_royalty_seen ? ", which is rarely offered" : "",
                fans_from_publisher(&result->arena, choices, &first->review));
}

static void note_markets(hiscore_result *result, const gdt_choices *choices,
                         const gdt_proposal *first)
{
    const char *unknown = NULL;
    for (int i = 0; i < choices->lineups.platform_count && i < GDT_MOST_COMBINED; i++) {
        const gdt_platform *platform = choices->lineups.platforms[i];
        if (gdt_market_size_of(&choices->company.scenario, platform, first->review.design.week)
                .guessed) {
            unknown = gdt_joined(&result->arena, unknown, ", ", platform->name);
        }
    }
    if (!first->prospects.sells) {
        hs_add_note(result, "sales-unknown", NULL,
                    "The sales of MMOs and expansion packs are not modelled.");
    } else if (first->prospects.guessed_market) {
        hs_add_note(result, "guessed-market", NULL,
                    "The market of one of its platforms is a guess, and so are its sales.");
    }
    if (unknown && !choices->lineups.pinned) {
        hs_add_detail_note(result, "unknown-markets", NULL,
                           "These are picked only for better marks, since their markets are not "
                           "known: %s.",
                           unknown);
    }
}

void gdt_note_plan(hiscore_result *result, const gdt_choices *choices, const gdt_proposal *first)
{
    note_weakness(result, first);
    note_means(result, choices, &first->review.design);
    note_publisher(result, choices, first);
    note_markets(result, choices, first);
    note_points(result, choices, first);
    note_typed_company(result, &choices->company);
}
