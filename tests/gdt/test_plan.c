/* `plan` as a player calls it. */
#include "base/buffer.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PLAN(...) RUN(.action = "plan", __VA_ARGS__)
#define REFUSED(words, text) ASSERT_REFUSED(words, .action = "plan", .fields = (text))

#define STUDIO "game=gdt|week=460|garage=no|fans=200000|hits=5|top_score=60|top_delta=6|"
#define FEW_MEANS STUDIO "researched_topics=Space,Law,Sports|"
#define FINISHED                                                                       \
    STUDIO "topic=Fantasy|genre=RPG|size=medium|sliders=0,80,100,100,80,20,100,80,20|" \
           "design=60|tech=36|"

static json_t *value_at(json_t *result, size_t entry, const char *key)
{
    return json_object_get(test_find(json_array_get(test_find(result, "entries"), entry), "values"),
                           key);
}

static size_t entry_count(json_t *result)
{
    return json_array_size(test_find(result, "entries"));
}

static size_t count_with(json_t *result, const char *key, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < entry_count(result); i++) {
        const char *value = json_string_value(value_at(result, i, key));
        count += value && text ? strcmp(value, text) == 0 : value == text;
    }
    return count;
}

static const char *headline(json_t *result)
{
    json_t *text = test_find(result, "summary.headline");
    return json_string_value(text ? text : test_find(result, "entries.0.headline"));
}

/* The entry's design as the fields of another action, with its points scaled. */
static json_t *forecast_entry(json_t *plan, size_t entry, const char *company, double scale)
{
    static const char *const keys[] = {"topic", "genre",     "second_genre", "audience",
                                       "size",  "platforms", "sliders",      "week"};
    json_t *game =
        json_pack("{sfsf}", "design", json_number_value(value_at(plan, entry, "design")) * scale,
                  "tech", json_number_value(value_at(plan, entry, "tech")) * scale);
    for (size_t i = 0; i < HS_COUNT(keys); i++) {
        json_object_set(game, keys[i], value_at(plan, entry, keys[i]));
    }
    char *text = json_dumps(game, 0);
    json_t *result = RUN(.action = "forecast", .input = TEXT_FILE(text), .fields = company);
    free(text);
    json_decref(game);
    return result;
}

static void the_odds_and_points_are_those_of_forecast(void **state)
{
    (void)state;
    json_t *plan = PLAN(.fields = STUDIO "trend=strange|points=70");
    assert_int_equal(entry_count(plan), 10);
    for (size_t i = 0; i < entry_count(plan); i++) {
        double points = json_number_value(value_at(plan, i, "points"));
        double needed = json_number_value(value_at(plan, i, "points_needed"));
        json_t *same = forecast_entry(plan, i, STUDIO "trend=strange", 1);
        json_t *enough = forecast_entry(plan, i, STUDIO "trend=strange", needed / points);
        json_t *one_less = forecast_entry(plan, i, STUDIO "trend=strange", (needed - 1) / points);
        assert_near(json_number_value(value_at(plan, i, "mean_mark")),
                    test_number(same, "mean_mark"), 1e-9);
        assert_near(json_number_value(value_at(plan, i, "hit_chance")),
                    test_number(same, "hit_chance"), 1e-9);
        assert_true(test_number(enough, "high") >= 9.5 && test_number(one_less, "high") < 9.5);
        json_decref(same);
        json_decref(enough);
        json_decref(one_less);
    }
    json_decref(plan);
}

static void the_list_is_ranked_and_varied(void **state)
{
    (void)state;
    json_t *plan = PLAN(.fields = STUDIO "trend=none");
    assert_string_equal(json_string_value(test_find(plan, "summary.tables.0.columns.0.key")), "id");
    for (size_t i = 0; i < 10; i++) {
        assert_int_equal(count_with(plan, "topic", json_string_value(value_at(plan, i, "topic"))),
                         1);
        assert_true(count_with(plan, "genre", json_string_value(value_at(plan, i, "genre"))) <= 3);
        assert_int_equal(json_array_size(value_at(plan, i, "sliders")), 9);
        assert_true(i == 0 || json_number_value(value_at(plan, i, "mean_mark")) <=
                                  json_number_value(value_at(plan, i - 1, "mean_mark")) + 1e-6);
    }
    assert_true(test_has_note(plan, "Sales are not modelled"));
    json_decref(plan);
}

static void only_what_is_researched_is_offered(void **state)
{
    (void)state;
    json_t *plan = PLAN(.fields = FEW_MEANS "trend=Casual");
    size_t count = entry_count(plan);
    assert_int_equal(count_with(plan, "topic", "Space") + count_with(plan, "topic", "Law") +
                         count_with(plan, "topic", "Sports"),
                     count);
    assert_int_equal(count_with(plan, "genre", "Casual"), 0);
    assert_int_equal(count_with(plan, "second_genre", NULL), count);
    assert_int_equal(count_with(plan, "size", "small"), count);
    assert_int_equal(count_with(plan, "audience", "everyone"), count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(json_array_size(value_at(plan, i, "platforms")), 1);
    }
    json_decref(plan);

    plan = PLAN(.fields = FEW_MEANS "trend=Casual|researched=casual,medium");
    assert_string_equal(test_text(plan, "genre"), "Casual");
    assert_string_equal(test_text(plan, "size"), "medium");
    json_decref(plan);

    plan = PLAN(.fields = "game=gdt|garage=yes|researched=medium,large");
    assert_int_equal(count_with(plan, "size", "small"), entry_count(plan));
    json_decref(plan);
}

static const char *first_platform(json_t *plan)
{
    return json_string_value(json_array_get(value_at(plan, 0, "platforms"), 0));
}

#define CASUAL_GAME \
    "game=gdt|hits=5|top_score=60|topic=Sports|genre=Casual|researched=casual|points_error=0.1|"

static void the_market_and_the_cash_limit_the_platforms(void **state)
{
    (void)state;
    const struct {
        const char *fields, *platform;
        double licence;
    } cases[] = {
        {CASUAL_GAME "week=48", "G64", 0},
        {CASUAL_GAME "week=49", "TES", 80000},
        {CASUAL_GAME "week=49|game_length=1.4", "G64", 0},
        {CASUAL_GAME "week=49|cash=110000", "TES", 80000},
        {CASUAL_GAME "week=49|cash=109999", "G64", 0},
        {CASUAL_GAME "week=49|cash=30000|licences=TES", "TES", 0},
        {CASUAL_GAME "week=49|cash=5000", "PC", 0},
    };
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        json_t *plan = PLAN(.fields = cases[i].fields);
        assert_string_equal(first_platform(plan), cases[i].platform);
        assert_near(test_number(plan, "licence_cost"), cases[i].licence, 0);
        json_decref(plan);
    }
    REFUSED("cannot cover the cheapest platform", CASUAL_GAME "cash=-100");
    REFUSED("cannot cover these platforms", CASUAL_GAME "week=49|cash=50000|platforms=TES");
}

static void pins_hold_even_against_the_research(void **state)
{
    (void)state;
    json_t *plan =
        PLAN(.fields = FEW_MEANS "genre=RPG|second_genre=Action|audience=young|size=large|"
                                 "platforms=Gameling,PC|sliders=1,2,3,4,5,6,7,8,9");
    assert_int_equal(entry_count(plan), 3);
    assert_int_equal(count_with(plan, "genre", "RPG"), 3);
    assert_int_equal(count_with(plan, "second_genre", "Action"), 3);
    assert_int_equal(count_with(plan, "audience", "young"), 3);
    assert_int_equal(count_with(plan, "size", "large"), 3);
    assert_string_equal(first_platform(plan), "Gameling");
    assert_int_equal(json_number_value(json_array_get(value_at(plan, 0, "sliders"), 6)), 7);
    assert_true(test_has_note(plan, "you have not researched"));
    assert_true(test_has_note(plan, "Gameling takes no large"));
    json_decref(plan);
}

static void the_past_decides_sequels_repeats_and_new_topics(void **state)
{
    (void)state;
    hs_file example = test_load_file(SOURCE_DIR, "examples/gdt.json");
    json_t *plan = PLAN(.input = example, .fields = "topic=Medieval|genre=RPG|points=75");
    assert_string_equal(test_text(plan, "sequel_to"), "Castle Keys");
    json_decref(plan);
    plan =
        PLAN(.input = example, .fields = "sequel=no|trend=new-topics|points=70|points_error=0.1");
    assert_int_equal(count_with(plan, "sequel_to", NULL), 10);
    assert_non_null(strstr("Pirate City", test_text(plan, "topic")));
    json_decref(plan);
    plan = PLAN(.input = example, .fields = "genre=RPG|second_genre=none|sequel=no|points=110");
    assert_string_equal(test_text(plan, "topic"), "Medieval"); /* the last game was a Fantasy RPG */
    json_decref(plan);
    free((void *)example.bytes);
}

static void the_fit_and_the_player_set_the_points(void **state)
{
    (void)state;
    json_t *plan = PLAN(.fields = STUDIO "topic=Medieval|genre=Simulation|second_genre=none|size="
                                         "large|points=200|tech_share=0.25");
    assert_near(test_number(plan, "design"), 120, 1e-4);
    assert_near(test_number(plan, "tech"), 40, 1e-4);
    assert_false(test_has_note(plan, "How staff earn points"));
    json_decref(plan);

    plan = PLAN(.input = TEXT_FILE("topic,genre,design,tech,week\nSpace,Action,50,50,10\nMedieval,"
                                   "Simulation,40,40,40\nSpace,Action,50,50,70\n"),
                .fields = "game=gdt");
    assert_near(json_number_value(test_find(plan, "summary.values.points")), 100, 1e-6);
    assert_true(test_has_note(plan, "How staff earn points is not known"));
    json_decref(plan);
}

static void a_careful_flop_is_named(void **state)
{
    (void)state;
    json_t *plan = PLAN(.fields = STUDIO "points=40");
    assert_near(test_number(plan, "mean_mark"), 7, 1e-9);
    assert_contains(headline(plan), "careful flop");
    json_decref(plan);
}

static double gain_of(json_t *result, const char *words)
{
    json_t *rows = test_find(result, "entries.0.tables.0.rows");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (strstr(json_string_value(test_find(json_array_get(rows, i), "0")), words)) {
            return json_number_value(test_find(json_array_get(rows, i), "2"));
        }
    }
    return NAN;
}

static void each_change_gains_what_score_says(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {FINISHED "bugs=6", "fix 6 bugs", FINISHED "bugs=0"},
        {FINISHED "platforms=Playsystem,Master V", "drop Master V",
         FINISHED "platforms=Playsystem"},
        {FINISHED "sliders=0,80,100,100,0,20,100,80,20", "move Level Design from 0 to 30",
         FINISHED "sliders=0,80,100,100,30,20,100,80,20"},
        {FINISHED "sequel=yes|parent_week=450|engine=better", "release it in Y11 M3 W3",
         FINISHED "sequel=yes|parent_week=450|engine=better|week=490"},
    };
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        json_t *plan = PLAN(.fields = cases[i][0]);
        json_t *before = RUN(.fields = cases[i][0]);
        json_t *after = RUN(.fields = cases[i][2]);
        assert_near(gain_of(plan, cases[i][1]),
                    test_number(after, "score") - test_number(before, "score"), 1e-9);
        json_decref(plan);
        json_decref(before);
        json_decref(after);
    }
}

static void a_goal_says_what_it_takes(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {FINISHED "goal=9.5", "more points"},
        {FINISHED "design=80|tech=48|bugs=30|goal=9.5", "To reach 9.5, fix 30 bugs"},
        {FINISHED "goal=6", "already reached"},
        {FINISHED "goal=9.5|fans=0", "out of reach by 0.50"},
        {FINISHED "goal=9.5|new_staff=1", "new staff"},
        {STUDIO "goal=9", "9 takes"},
    };
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        json_t *plan = PLAN(.fields = cases[i][0]);
        assert_contains(headline(plan), cases[i][1]);
        json_decref(plan);
    }
}

static void a_save_has_a_next_game_and_past_ones(void **state)
{
    (void)state;
    hs_file slot = test_load_file(SOURCE_DIR, "fuzz/seeds/gdt_slot/in_development.json");
    json_t *plan = PLAN(.input = slot, .fields = "cash=1e9");
    assert_true(entry_count(plan) > 1);
    assert_true(test_has_note(plan, "after the one in development"));
    json_decref(plan);
    plan = PLAN(.input = slot, .fields = "design=50|tech=40");
    assert_near(test_number(plan, "points"), 90, 0);
    assert_non_null(value_at(plan, 0, "best_change"));
    json_decref(plan);
    plan = PLAN(.input = slot, .options = "entry=1");
    assert_int_equal(json_integer_value(test_find(plan, "entries.0.id")), 1);
    assert_non_null(value_at(plan, 0, "best_change"));
    json_decref(plan);
    free((void *)slot.bytes);
}

static void bad_input_is_refused(void **state)
{
    (void)state;
    REFUSED("games", STUDIO "games=1000000000");
    REFUSED("games", STUDIO "games=0");
    REFUSED("goal", STUDIO "goal=95");
    REFUSED("did you mean \"Medieval\"", STUDIO "topic=Medival");
    REFUSED("Bees", STUDIO "researched_topics=Bees");
    REFUSED("must differ", STUDIO "genre=RPG|second_genre=RPG");
    REFUSED("both design and tech", STUDIO "design=50");
    REFUSED("all nine", STUDIO "sliders=1,2");
    REFUSED("target of 0", "game=gdt|top_score=0.1");
    ASSERT_REFUSED("does not go with an entry", .action = "plan", .fields = FINISHED "games=3",
                   .options = "entry=0");
}

static void the_largest_mod_is_planned_or_refused(void **state)
{
    (void)state;
    hs_buffer text = {0};
    hs_putf(&text, "{\"game\": \"gdt\", \"custom_topics\": [");
    for (int i = 0; i < 500; i++) {
        hs_putf(&text, "%s{\"name\": \"T%d\", \"rpg\": 1.%03d}", i ? "," : "", i, i);
    }
    hs_putf(&text, "], \"custom_platforms\": [");
    for (int i = 0; i < 500; i++) {
        hs_putf(&text, "%s{\"name\": \"P%d\", \"rpg\": 1}", i ? "," : "", i);
    }
    hs_putf(&text, "]}");
    char *mod = hs_buffer_take(&text);
    ASSERT_REFUSED("combines at most 40", .action = "plan", .input = TEXT_FILE(mod));
    json_t *plan =
        PLAN(.input = TEXT_FILE(mod),
             .fields = "researched=multi-genre|hits=5|top_score=90|points=100|points_error=0.1");
    assert_string_equal(test_text(plan, "genre"), "RPG");
    assert_int_equal(test_text(plan, "topic")[0], 'T');
    json_decref(plan);
    free(mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_and_points_are_those_of_forecast),
        cmocka_unit_test(the_list_is_ranked_and_varied),
        cmocka_unit_test(only_what_is_researched_is_offered),
        cmocka_unit_test(the_market_and_the_cash_limit_the_platforms),
        cmocka_unit_test(pins_hold_even_against_the_research),
        cmocka_unit_test(the_past_decides_sequels_repeats_and_new_topics),
        cmocka_unit_test(the_fit_and_the_player_set_the_points),
        cmocka_unit_test(a_careful_flop_is_named),
        cmocka_unit_test(each_change_gains_what_score_says),
        cmocka_unit_test(a_goal_says_what_it_takes),
        cmocka_unit_test(a_save_has_a_next_game_and_past_ones),
        cmocka_unit_test(bad_input_is_refused),
        cmocka_unit_test(the_largest_mod_is_planned_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
