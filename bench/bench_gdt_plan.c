/* The planner with everything unlocked, beside scoring every candidate one by one.
 *
 * A candidate is counted once for each slider effect, not for each of the 11^9 positions, which
 * flatters the reference. It is timed on a sample, none of which may beat the plan; and every
 * candidate of the winning topic and genres is scored, to give the plan's own mark and profit. */
#include "bench.h"
#include "core/result.h"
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
    " \"contributors\": 5, \"researched\": [\"casual\", \"audiences\", \"medium\", \"large\","
    " \"aaa\", \"multi-genre\", \"multi-platform\", \"sequels\"],"
    " \"experts\": [\"Engine\", \"Gameplay\", \"Graphic\"], \"log\": ["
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
    const gdt_choices *choices;
    gdt_sliders *sliders;
    gdt_worth best; /* so far, for the most profit */
} referee;

static const gdt_menu *menu_of(const referee *own, const gdt_design *design)
{
    double total = gdt_estimated_total(&own->choices->estimate, own->choices->rules, design);
    return gdt_menu_for(own->sliders, design, total);
}

static size_t ways_to_ship(const gdt_choices *choices, const gdt_scope *scope)
{
    return GDT_AUDIENCES * (size_t)choices->series_count * scope->lineups[0].count;
}

/* The game has its scope, concept, sliders and points. */
static void score(referee *own, gdt_candidate game, size_t way)
{
    const gdt_choices *choices = own->choices;
    game.design.audience = (int)(way % GDT_AUDIENCES);
    const gdt_price_list *list = &game.scope->lineups[game.design.audience];
    game.lineup = &list->items[way / GDT_AUDIENCES % list->count];
    game.series = &choices->series[way / GDT_AUDIENCES / list->count];
    gdt_take_series(game.series, &game.design);
    gdt_take_lineup(&choices->lineups, game.lineup->index, &game.design);
    gdt_factors factors = gdt_factors_of(choices->rules, &game.design);
    gdt_expectation expected = gdt_expectation_of(&game.scope->conditions, &game.design, &factors);
    gdt_worth worth = {expected.mean_mark, gdt_money_of(choices, &game, &expected.appeal)};
    own->best = worth.money > own->best.money ? worth : own->best;
}

/* The time that all candidates would take, from an even sample. */
static double score_sample(referee *own, double *candidates)
{
    const gdt_choices *choices = own->choices;
    size_t scopes = (size_t)choices->scope_count;
    size_t kinds = choices->topic_count * (size_t)choices->pair_count * scopes;
    size_t each = SAMPLE / kinds;
    size_t scored = 0;
    clock_t spent = 0;
    for (size_t i = 0; i < kinds; i++) {
        const gdt_scope *scope = &choices->scopes[i % scopes];
        gdt_candidate game = {scope->blank, .scope = scope};
        size_t idea = i / scopes;
        gdt_take_concept(choices, &choices->topics[idea % choices->topic_count],
                         choices->pairs[idea / choices->topic_count], &game.design);
        const gdt_menu *menu = menu_of(own, &game.design);
        gdt_take_effect(own->sliders, &menu->effects[i % (size_t)menu->count], &game.design);
        *candidates += (double)menu->count * (double)ways_to_ship(choices, scope);
        clock_t start = clock();
        for (size_t j = 0; j < each; j++) {
            score(own, game, scored++ * 7919 % ways_to_ship(choices, scope));
        }
        spent += clock() - start;
    }
    return (double)spent / CLOCKS_PER_SEC / (double)scored * *candidates;
}

static void score_concept(referee *own, const gdt_design *winner)
{
    const gdt_choices *choices = own->choices;
    for (const gdt_scope *scope = choices->scopes; scope < choices->scopes + choices->scope_count;
         scope++) {
        gdt_candidate game = {scope->blank, .scope = scope};
        gdt_take_concept(choices, &(gdt_open_topic){winner->topic, winner->new_topic},
                         (gdt_pair){winner->genre, winner->second_genre}, &game.design);
        const gdt_menu *menu = menu_of(own, &game.design);
        for (int effect = 0; effect < menu->count; effect++) {
            gdt_take_effect(own->sliders, &menu->effects[effect], &game.design);
            for (size_t way = 0; way < ways_to_ship(choices, scope); way++) {
                score(own, game, way);
            }
        }
    }
}

static double one_by_one(test_call call, double *candidates)
{
    hiscore_error error;
    call.action = "export";
    hiscore_result *result = test_try(call, &error);
    gdt_moment today;
    require(result && gdt_today(result->scenario, &today, &error), "a company");
    hs_job job = {.arena = &result->arena, .error = &error};
    gdt_company means = gdt_company_of(result->scenario, &today);
    gdt_estimate estimate = gdt_estimate_at(&means.scenario, &today);
    gdt_choices choices;
    gdt_candidate best;
    require(gdt_choices_of(&job, &means, &estimate, today.week, &choices) &&
                gdt_search(&job, &choices, &best, 1) == 1,
            "a plan");
    require(choices.topic_count == 66 && choices.lineups.platform_count == PLATFORMS &&
                choices.scope_count == GDT_MOST_SCOPES,
            "66 topics, ten platforms and every size");
    referee own = {&choices, gdt_sliders_new(&result->arena, &choices), {0, -INFINITY}};
    double seconds = score_sample(&own, candidates);
    score_concept(&own, &best.design);
    require(fabs(own.best.money / best.worth.money - 1) < 2e-6, "the same answer");
    hiscore_result_free(result);
    return seconds;
}

/* From points that flop whatever is made to points that always score 10, with and without an error
 * in them, new staff, a trend, expertise and a team of the right size. */
static void find_slowest(test_call *call, const char *aim, char *slowest, size_t size)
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
            (void)snprintf(fields, sizeof fields, "aim=%s|points=%d|%s", aim, points, states[i]);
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
    test_call call = {.action = "plan", .input = TEXT_FILE(company), .fields = "aim=profit"};
    double candidates = 0;
    double reference = one_by_one(call, &candidates);
    char name[100];
    (void)snprintf(name, sizeof name, "scoring %.1f billion candidates one by one",
                   candidates / 1e9);
    bench_report("Game Dev Tycoon `plan`, everything unlocked", name,
                 bench_seconds(bench_run_to_json, &call), reference, 0.01);
    for (int aim = 0; aim < GDT_AIMS; aim++) {
        char slowest[100];
        find_slowest(&call, hs_choice_id(&gdt_aim_choices, aim), slowest, sizeof slowest);
        (void)snprintf(name, sizeof name, "The same for %s, in the slowest of 186 states",
                       hs_choice_id(&gdt_aim_choices, aim));
        bench_report(name, "the limit", bench_seconds(bench_run_to_json, &call), 0.1, 1);
    }
    return 0;
}
