/* The planner with everything unlocked, beside scoring every candidate one by one.
 *
 * A candidate is counted once for each slider effect, not for each of the 11^9 positions, which
 * flatters the reference. It is timed on a sample, none of which may beat the plan; and every
 * candidate of the winning topic and genres is scored, to give the plan's own mark and cost. */
#include "bench.h"
#include "core/result.h"
#include "games/gdt/plan/expected.h"
#include "games/gdt/plan/search.h"
#include "games/gdt/plan/sliders.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SAMPLE = 200000, PLATFORMS = 10 };

/* Two earlier games make both kinds of sequel possible. */
static const char company[] =
    "{\"game\": \"gdt\", \"week\": 1050, \"garage\": false, \"fans\": 500000, \"hits\": 6,"
    " \"top_score\": 200, \"top_delta\": 25, \"top_week\": 900,"
    " \"engine_id\": 2, \"engine_level\": 5, \"graphics_level\": 5,"
    " \"contributors\": 5, \"experts\": [\"Engine\", \"Gameplay\", \"Graphic\"], \"log\": ["
    "  {\"topic\": \"Space\", \"genre\": \"Action\", \"design\": 100, \"tech\": 150,"
    "   \"week\": 900, \"engine_id\": 1, \"engine_level\": 3},"
    "  {\"topic\": \"Law\", \"genre\": \"RPG\", \"design\": 160, \"tech\": 100,"
    "   \"week\": 980, \"engine_id\": 2, \"engine_level\": 5}]}";

static void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "bench_gdt_plan: expected %s\n", what);
        exit(1);
    }
}

typedef struct referee {
    const gdt_brief *brief;
    gdt_sliders *sliders;
    double mean_mark, cost; /* the best so far */
} referee;

static const gdt_menu *menu_of(const referee *own, const gdt_design *design)
{
    double total = gdt_estimated_total(&own->brief->estimate, own->brief->rules, design);
    return gdt_menu_for(own->sliders, design, total);
}

static size_t ways_to_ship(const gdt_brief *brief)
{
    return GDT_AUDIENCES * (size_t)brief->series_count * brief->lineup_count;
}

/* The design has its concept, sliders and points. */
static void score(referee *own, gdt_design design, size_t way)
{
    const gdt_brief *brief = own->brief;
    const gdt_lineup *lineup = &brief->lineups[way % brief->lineup_count];
    way /= brief->lineup_count;
    design.audience = (int)(way % GDT_AUDIENCES);
    gdt_take_series(&brief->series[way / GDT_AUDIENCES], &design);
    gdt_take_lineup(lineup, &design);
    if (design.size <= lineup->largest_size) {
        gdt_conditions conditions =
            gdt_conditions_at(brief->rules, &brief->moment.state, design.week, &brief->estimate);
        gdt_factors factors = gdt_factors_of(brief->rules, &design);
        double mark = gdt_expected_mark(&conditions, &design, &factors);
        if (gdt_outranks(mark, lineup->cost, own->mean_mark, own->cost)) {
            own->mean_mark = mark;
            own->cost = lineup->cost;
        }
    }
}

/* The time that all candidates would take, from an even sample. */
static double score_sample(referee *own, double *candidates)
{
    const gdt_brief *brief = own->brief;
    size_t kinds = brief->topic_count * (size_t)brief->pair_count * GDT_SIZES;
    size_t each = SAMPLE / kinds;
    size_t scored = 0;
    clock_t spent = 0;
    for (size_t i = 0; i < kinds; i++) {
        gdt_design design = brief->blank[i % GDT_SIZES];
        size_t idea = i / GDT_SIZES;
        gdt_take_concept(brief, &brief->topics[idea % brief->topic_count],
                         brief->pairs[idea / brief->topic_count], &design);
        const gdt_menu *menu = menu_of(own, &design);
        gdt_take_effect(own->sliders, &menu->effects[i % (size_t)menu->count], &design);
        *candidates += (double)menu->count * (double)ways_to_ship(brief);
        clock_t start = clock();
        for (size_t j = 0; j < each; j++) {
            score(own, design, scored++ * 7919 % ways_to_ship(brief));
        }
        spent += clock() - start;
    }
    return (double)spent / CLOCKS_PER_SEC / (double)scored * *candidates;
}

static void score_concept(referee *own, const gdt_design *winner)
{
    for (int size = 0; size < GDT_SIZES; size++) {
        gdt_design design = own->brief->blank[size];
        gdt_take_concept(own->brief, &(gdt_open_topic){winner->topic, winner->new_topic},
                         (gdt_pair){winner->genre, winner->second_genre}, &design);
        const gdt_menu *menu = menu_of(own, &design);
        for (int effect = 0; effect < menu->count; effect++) {
            gdt_take_effect(own->sliders, &menu->effects[effect], &design);
            for (size_t way = 0; way < ways_to_ship(own->brief); way++) {
                score(own, design, way);
            }
        }
    }
}

static double one_by_one(test_call call, double *candidates)
{
    hiscore_error error;
    hiscore_result *result = test_try(call, &error);
    gdt_moment today;
    gdt_brief brief;
    gdt_candidate best;
    require(
        result && gdt_today(result->scenario, &today, &error) &&
            gdt_brief_of(&result->arena, result->scenario, &today, HS_UNSET_REAL, &brief, &error) &&
            gdt_search(&brief, &best, 1) == 1,
        "a plan");
    require(brief.topic_count == 66 && brief.lineup_count == (size_t)PLATFORMS * (1 + 9 + 9 * 8),
            "66 topics and ten platforms");
    referee own = {.brief = &brief, .sliders = gdt_sliders_new(&result->arena, &brief)};
    double seconds = score_sample(&own, candidates);
    score_concept(&own, &best.design);
    require(fabs(own.mean_mark - best.mean_mark) < 1e-6 && own.cost == best.cost,
            "the same answer");
    hiscore_result_free(result);
    return seconds;
}

/* From points that flop whatever is made to points that always score 10, with and without an error
 * in them, new staff, a trend, expertise and a team of the right size. */
static void find_slowest(test_call *call, char *slowest, size_t size)
{
    static const char *const states[] = {"points_error=0",
                                         "points_error=0.15",
                                         "points_error=0|new_staff=2|trend=strange",
                                         "points_error=0.15|new_staff=2|trend=strange",
                                         "points_error=0.15|fans=0|graphics_level=2",
                                         "points_error=0.3|contributors=9|new_staff=1"};
    clock_t longest = 0;
    for (int points = 120; points <= 720; points += 20) {
        for (size_t i = 0; i < HS_COUNT(states); i++) {
            char fields[100];
            (void)snprintf(fields, sizeof fields, "points=%d|%s", points, states[i]);
            call->fields = fields;
            clock_t start = clock();
            bench_run_to_json(call);
            clock_t spent = clock() - start;
            if (spent > longest) {
                longest = spent;
                (void)snprintf(slowest, size, "%s", fields);
            }
        }
    }
    call->fields = slowest;
}

int main(void)
{
    test_call call = {.action = "plan", .input = TEXT_FILE(company)};
    double candidates = 0;
    double reference = one_by_one(call, &candidates);
    char name[100];
    (void)snprintf(name, sizeof name, "scoring %.1f billion candidates one by one",
                   candidates / 1e9);
    bench_report("Game Dev Tycoon `plan`, everything unlocked", name,
                 bench_seconds(bench_run_to_json, &call), reference, 0.01);
    char slowest[100];
    find_slowest(&call, slowest, sizeof slowest);
    bench_report("The same, in the slowest of 186 states", "the limit",
                 bench_seconds(bench_run_to_json, &call), 0.1, 1);
    return 0;
}
