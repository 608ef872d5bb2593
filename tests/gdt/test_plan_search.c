/* The search against trying everything, on tables cut down to a few topics and platforms. */
#include "games/gdt/plan/expected.h"
#include "games/gdt/plan/search.h"
#include "games/gdt/plan/sliders.h"
#include "support/support.h"

#include <stdlib.h>

enum {
    STATES = 120,
    TOPICS = 3,
    PLATFORMS = 4,
    GAMES = 3,
    MOST_CONCEPTS = TOPICS * GDT_MOST_PAIRS
};
enum { COUNTS = 7, FOCUSES = COUNTS * COUNTS * COUNTS, POSITIONS = 100 / GDT_SLIDER_STEP + 1 };

typedef struct company {
    gdt_scenario scenario;
    uint64_t seed;
    const char *topics[TOPICS];
    gdt_topic mod_topic;
    double weights[GDT_GENRES * GDT_FIELDS];
    int researched[GDT_RESEARCH_ITEMS], experts[GDT_FIELDS];
    int64_t sliders[GDT_FIELDS];
    gdt_release log[GAMES];
    const gdt_platform *platforms[PLATFORMS];
} company;

static int pick(company *own, int count)
{
    return (int)(test_random(&own->seed) * count);
}

static bool chance(company *own, double odds)
{
    return test_random(&own->seed) < odds;
}

static void make_means(company *own)
{
    gdt_scenario *scenario = &own->scenario;
    own->mod_topic = (gdt_topic){.name = "Bees", .weights = {own->weights, HS_COUNT(own->weights)}};
    for (size_t i = 0; i < HS_COUNT(own->weights); i++) {
        own->weights[i] = (6 + pick(own, 5)) / 10.0;
        own->mod_topic.genre[i % GDT_GENRES] = (6 + pick(own, 5)) / 10.0;
        own->mod_topic.audience[i % GDT_AUDIENCES] = (6 + pick(own, 5)) / 10.0;
    }
    scenario->custom_topics = (hs_rows){&own->mod_topic, 1};
    for (int i = 0; i < TOPICS; i++) {
        own->topics[i] =
            gdt_topic_at(scenario, (size_t)pick(own, (int)gdt_topic_count(scenario)))->name;
    }
    own->topics[0] = chance(own, 0.3) ? "Bees" : own->topics[0];
    scenario->researched_topics = (hs_texts){own->topics, 1 + (size_t)pick(own, TOPICS)};
    scenario->researched.items = own->researched;
    for (int item = 0; item < GDT_RESEARCH_ITEMS; item++) {
        if (chance(own, item == GDT_MULTI_GENRE ? 0.2 : 0.6)) {
            own->researched[scenario->researched.count++] = item;
        }
    }
}

static void make_past(company *own)
{
    gdt_scenario *scenario = &own->scenario;
    double week = chance(own, 0.2) ? 100 + pick(own, 40) : 200 + pick(own, 1200);
    double points = chance(own, 0.2) ? 20 + pick(own, 15) : 40 + pick(own, 400);
    for (int i = 0; i < GAMES; i++) {
        gdt_release *game = &own->log[i];
        hs_fields_reset(&gdt_log_fields, game);
        game->topic = own->topics[pick(own, TOPICS)];
        game->genre = pick(own, GDT_GENRES);
        game->design = points * (0.3 + 0.3 * test_random(&own->seed));
        game->tech = points * (0.3 + 0.3 * test_random(&own->seed));
        game->week = week - 25 * (GAMES - i) + 20;
        game->engine_id = pick(own, 3);
        game->engine_level = (double)game->engine_id;
    }
    scenario->log = (hs_rows){own->log, GAMES};
    scenario->game.week = week;
    scenario->game.engine_id = 1 + pick(own, 2);
    scenario->game.engine_level = (double)scenario->game.engine_id;
    scenario->top_score = chance(own, 0.1) ? 0 : points * (0.35 + test_random(&own->seed));
    scenario->top_delta = scenario->top_score * 0.1;
    scenario->ramp_from = scenario->top_score * 0.9;
    scenario->top_week = week - pick(own, 40);
    scenario->top_size = pick(own, GDT_SIZES);
    scenario->hits = pick(own, 5);
}

static void make_today(company *own)
{
    gdt_release *game = &own->scenario.game;
    game->trend = pick(own, GDT_STRANGE_TREND + 1);
    game->garage = chance(own, 0.2);
    game->fans = pick(own, 300000);
    game->graphics_level = 1 + pick(own, 6);
    game->contributors = 1 + pick(own, 6);
    game->new_staff = chance(own, 0.3) ? 1 + pick(own, 2) : 0;
    game->mmo = chance(own, 0.1);
    game->bugs = chance(own, 0.2) ? pick(own, 10) : 0;
    game->experts.items = own->experts;
    for (int field = 0; field < GDT_FIELDS; field++) {
        own->sliders[field] = pick(own, 101);
        if (chance(own, 0.3)) {
            own->experts[game->experts.count++] = field;
        }
    }
    game->sliders = (hs_ints){own->sliders, chance(own, 0.2) ? GDT_FIELDS : 0};
    game->genre = chance(own, 0.7) ? pick(own, GDT_GENRES) : HS_UNSET_CHOICE;
    game->size = chance(own, 0.3) ? pick(own, GDT_SIZES) : HS_UNSET_CHOICE;
    own->scenario.plan.points_error = chance(own, 0.6) ? 0 : 0.3 * test_random(&own->seed);
}

static void make_company(company *own, uint64_t seed)
{
    *own = (company){.seed = seed * 7919};
    hs_fields_reset(&gdt_scenario_fields, &own->scenario);
    own->scenario.rules = (int)(seed % GDT_RULE_SETS);
    make_means(own);
    make_past(own);
    make_today(own);
}

/* Keeps the lineups made of the PC and a few other platforms. */
static void cut_market(company *own, gdt_brief *brief)
{
    own->platforms[0] = gdt_platform_at(&own->scenario, 0);
    for (int i = 1; i < PLATFORMS; i++) {
        own->platforms[i] = brief->lineups[pick(own, (int)brief->lineup_count)].platforms[0];
    }
    size_t kept = 0;
    for (size_t i = 0; i < brief->lineup_count; i++) {
        int wanted = 0;
        for (int place = 0; place < brief->lineups[i].count; place++) {
            bool among = false;
            for (int j = 0; j < PLATFORMS; j++) {
                among |= brief->lineups[i].platforms[place] == own->platforms[j];
            }
            wanted += among;
        }
        if (wanted == brief->lineups[i].count) {
            brief->lineups[kept++] = brief->lineups[i];
        }
    }
    brief->lineup_count = kept;
}

/* Sliders reach the rules only through their focus and their lean, so one setting stands for all
 * that agree in both. Every position of every stage is tried. */
typedef struct setting {
    bool found;
    unsigned char sliders[GDT_FIELDS];
} setting;
typedef setting settings[FOCUSES][GDT_FULL_LEAN + 1];

typedef struct listed {
    int focus, lean;
    setting setting;
} listed;

static size_t take_list(settings table, listed *list)
{
    size_t count = 0;
    for (int focus = 0; focus < FOCUSES; focus++) {
        for (int lean = 0; lean <= GDT_FULL_LEAN; lean++) {
            if (table[focus][lean].found) {
                list[count++] = (listed){focus, lean, table[focus][lean]};
                table[focus][lean].found = false;
            }
        }
    }
    return count;
}

static size_t list_stage(const gdt_rules *rules, gdt_design design, int stage, settings table,
                         listed *list)
{
    for (int i = 0; i < POSITIONS * POSITIONS * POSITIONS; i++) {
        setting own = {.found = true};
        int first = stage * GDT_STAGE_FIELDS;
        for (int field = first, rest = i; field < first + GDT_STAGE_FIELDS;
             field++, rest /= POSITIONS) {
            design.sliders[field] = own.sliders[field] =
                (unsigned char)(rest % POSITIONS * GDT_SLIDER_STEP);
        }
        int focus = 0;
        for (int field = first; field < first + GDT_STAGE_FIELDS; field++) {
            gdt_focus one = gdt_focus_at(rules, &design, field);
            focus += (one.strong * COUNTS + one.odd) * COUNTS + one.neglected;
        }
        table[focus][gdt_stage_lean(rules, design.sliders, stage)] = own;
    }
    return take_list(table, list);
}

static size_t list_settings(const gdt_rules *rules, const gdt_design *design, listed *all)
{
    static settings table;
    static listed stage_list[POSITIONS * POSITIONS * POSITIONS];
    size_t count = list_stage(rules, *design, 0, table, all);
    for (int stage = 1; stage < GDT_STAGES; stage++) {
        size_t more = list_stage(rules, *design, stage, table, stage_list);
        for (const listed *one = all; one < all + count; one++) {
            for (const listed *other = stage_list; other < stage_list + more; other++) {
                setting *slot = &table[one->focus + other->focus][one->lean + other->lean];
                for (int field = 0; !slot->found && field < GDT_FIELDS; field++) {
                    slot->sliders[field] =
                        one->setting.sliders[field] + other->setting.sliders[field];
                }
                slot->found = true;
            }
        }
        count = take_list(table, all);
    }
    return count;
}

typedef struct best {
    gdt_design design;
    double mean_mark, cost;
} best;

static double mark_of(const gdt_brief *brief, const gdt_design *design)
{
    gdt_conditions conditions =
        gdt_conditions_at(brief->rules, &brief->moment.state, design->week, &brief->estimate);
    gdt_factors factors = gdt_factors_of(brief->rules, design);
    return gdt_expected_mark(&conditions, design, &factors);
}

static void try_the_rest(const gdt_brief *brief, gdt_design design, best *found)
{
    for (design.audience = 0; design.audience < GDT_AUDIENCES; design.audience++) {
        for (int series = 0; brief->audience_open[design.audience] && series < brief->series_count;
             series++) {
            gdt_take_series(&brief->series[series], &design);
            for (const gdt_lineup *lineup = brief->lineups;
                 lineup < brief->lineups + brief->lineup_count; lineup++) {
                gdt_take_lineup(lineup, &design);
                double mark = design.size <= lineup->largest_size ? mark_of(brief, &design) : 0;
                if (gdt_outranks(mark, lineup->cost, found->mean_mark, found->cost)) {
                    *found = (best){design, mark, lineup->cost};
                }
            }
        }
    }
}

static best try_concept(const gdt_brief *brief, const gdt_open_topic *topic, gdt_pair pair)
{
    static listed all[FOCUSES * (GDT_FULL_LEAN + 1)];
    gdt_design design = brief->blank[0];
    gdt_take_concept(brief, topic, pair, &design);
    size_t count = brief->sliders_pinned ? 1 : list_settings(brief->rules, &design, all);
    best found = {0};
    for (int size = 0; size < GDT_SIZES; size++) {
        bool tried[FOCUSES][3] = {0};
        design = brief->blank[size];
        gdt_take_concept(brief, topic, pair, &design);
        for (size_t i = 0; brief->size_open[size] && i < count; i++) {
            for (int field = 0; !brief->sliders_pinned && field < GDT_FIELDS; field++) {
                design.sliders[field] = all[i].setting.sliders[field];
            }
            gdt_estimate_points(&brief->estimate, brief->rules, &design);
            gdt_balance balance = gdt_balance_of(gdt_tech_per_design(brief->rules, &design),
                                                 design.design, design.tech);
            bool *done = &tried[all[i].focus][balance - GDT_LOPSIDED];
            if (!*done) {
                try_the_rest(brief, design, &found);
            }
            *done = true;
        }
    }
    return found;
}

static bool may_follow(const gdt_brief *brief, const gdt_design *design,
                       const gdt_candidate *earlier, size_t count)
{
    gdt_variety left = gdt_variety_of(brief);
    for (size_t i = 0; i < count; i++) {
        const gdt_design *other = &earlier[i].design;
        left.topic -= other->topic == design->topic;
        left.genre -= other->genre == design->genre;
        if (other->topic == design->topic && other->genre == design->genre &&
            other->second_genre == design->second_genre) {
            return false;
        }
    }
    return left.topic > 0 && left.genre > 0;
}

typedef struct tally {
    int places, flops, several_platforms, tied_on_mark;
} tally;

static void check_state(uint64_t seed, tally *seen)
{
    static best all[MOST_CONCEPTS];
    company own;
    hs_arena arena = {0};
    hiscore_error error;
    gdt_moment today;
    gdt_brief brief;
    make_company(&own, seed);
    assert_true(gdt_today(&own.scenario, &today, &error));
    assert_true(
        gdt_brief_of(&arena, &own.scenario, &today, own.log[GAMES - 1].week, &brief, &error));
    cut_market(&own, &brief);
    brief.pair_count = brief.pair_count < 3 ? brief.pair_count : 3;
    size_t concepts = brief.topic_count * (size_t)brief.pair_count;
    for (size_t i = 0; i < concepts; i++) {
        all[i] = try_concept(&brief, &brief.topics[i % brief.topic_count],
                             brief.pairs[i / brief.topic_count]);
    }
    gdt_candidate found[GDT_SHORTLIST];
    size_t count = gdt_search(&brief, found, GDT_SHORTLIST);
    for (size_t place = 0; place <= count && place < GDT_SHORTLIST; place++) {
        const best *wanted = NULL;
        for (const best *each = all; each < all + concepts; each++) {
            if (may_follow(&brief, &each->design, found, place) &&
                (!wanted ||
                 gdt_outranks(each->mean_mark, each->cost, wanted->mean_mark, wanted->cost))) {
                wanted = each;
            }
        }
        assert_int_equal(wanted != NULL, place < count);
        if (!wanted) {
            break;
        }
        const gdt_design *design = &found[place].design;
        double mark = mark_of(&brief, design);
        if (fabs(mark - wanted->mean_mark) > 1e-6 || found[place].cost != wanted->cost) {
            fail_msg("state %d, place %zu: %f for %.0f, but %f for %.0f is possible", (int)seed,
                     place + 1, mark, found[place].cost, wanted->mean_mark, wanted->cost);
        }
        assert_true(may_follow(&brief, design, found, place));
        gdt_conditions conditions =
            gdt_conditions_at(brief.rules, &today.state, design->week, &brief.estimate);
        seen->places++;
        seen->flops += gdt_expectation_of(&conditions, design).lifted > 0.5;
        seen->several_platforms += design->platform_count > 1;
        seen->tied_on_mark += place > 0 && fabs(mark - found[place - 1].mean_mark) < 1e-6 &&
                              found[place].cost > found[place - 1].cost;
    }
    hs_arena_free(&arena);
}

static void the_search_finds_what_trying_everything_finds(void **state)
{
    tally seen = {0};
    for (int seed = 0; seed < *(int *)*state; seed++) {
        check_state((uint64_t)seed, &seen);
    }
    print_message("%d places: %d careful flops, %d on several platforms, %d settled by cost\n",
                  seen.places, seen.flops, seen.several_platforms, seen.tied_on_mark);
    assert_true(seen.flops > 0 && seen.several_platforms > 0 && seen.tied_on_mark > 0);
}

/* Takes the number of states, for a longer run. */
int main(int argc, char **argv)
{
    int states = argc > 1 ? (int)strtol(argv[1], NULL, 10) : STATES;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_search_finds_what_trying_everything_finds, &states)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
