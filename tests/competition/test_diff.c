#include "base/names.h"
#include "support/support.h"

#include <stdio.h>

#define MAP "\"game\":\"civ4\",\"max_population\":1000,\"max_land\":1000,\"max_tech\":200"
#define CIV4(fields) TEXT_FILE("{" MAP "," fields "}")
#define EARLY CIV4("\"turn\":100,\"population\":50,\"land\":100,\"tech\":20")
#define LATE CIV4("\"turn\":200,\"population\":90,\"land\":100,\"tech\":30")

static double part(json_t *result, const char *label)
{
    json_t *parts = test_find(result, "entries.0.explanation.children");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        json_t *node = json_array_get(parts, i);
        if (hs_same_name(json_string_value(test_find(node, "label")), label)) {
            return json_number_value(test_find(node, "value"));
        }
    }
    return 0;
}

static void each_cause_gets_its_points(void **state)
{
    (void)state;
    json_t *result = RUN(.action = "diff", .input = EARLY, .second_input = LATE);
    assert_near(test_number(result, "before"), 650, 0);
    assert_near(test_number(result, "change"), 300, 0);
    assert_near(part(result, "Population"), 200, 0);
    assert_near(part(result, "Technology"), 100, 0);
    assert_int_equal(json_array_size(test_find(result, "entries.0.explanation.children")), 2);
    json_decref(result);
}

static void one_input_is_compared_with_its_what_if(void **state)
{
    (void)state;
    char *text = RENDER(HISCORE_TEXT, .action = "diff", .input = EARLY, .fields = "land=60");
    assert_contains(text, "fell by 80. The largest cause is Land (-80).");
    assert_contains(text, "Land 100 → 60");
    hiscore_text_free(text);
}

static void fields_go_over_both_inputs(void **state)
{
    (void)state;
    json_t *result =
        RUN(.action = "diff", .input = EARLY, .second_input = LATE, .fields = "population=7");
    assert_near(test_number(result, "change"), 100, 0);
    json_decref(result);
}

static void a_field_that_no_cause_names_is_its_own_cause(void **state)
{
    (void)state;
    json_t *result = RUN(.action = "diff", .input = EARLY, .fields = "land_factor=3000");
    assert_near(part(result, "Land factor"), 100, 0);
    json_decref(result);
}

#define SAVED(start, checksums)                               \
    CIV4("\"turn\":12,\"population\":5,\"start_id\":\"" start \
         "\",\"log_checksums\":[1,2,3,4,5,6,7,8,9,10," checksums "]")

static void one_game_is_told_from_another(void **state)
{
    (void)state;
    const struct {
        hs_file second;
        const char *value, *words;
    } cases[] = {
        {SAVED("island", "11,12"), "\"same_game\":true", "Score is 25 in both."},
        {SAVED("island", "11,99"), "\"same_game\":true", "different ways from about turn 11"},
        {SAVED("desert", "11,12"), "\"same_game\":false", "These are two different games."},
        {EARLY, "\"same_game\":null", "so they may be two games"},
    };
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        char *json = RENDER(HISCORE_JSON, .action = "diff", .input = SAVED("island", "11,12"),
                            .second_input = cases[i].second);
        assert_contains(json, cases[i].value);
        assert_contains(json, cases[i].words);
        hiscore_text_free(json);
    }
}

static hs_file random_game(char *text, size_t size, uint64_t *seed)
{
    int draws[6];
    for (size_t i = 0; i < HS_COUNT(draws); i++) {
        draws[i] = 30 + (int)(test_random(seed) * 400);
    }
    (void)snprintf(text, size,
                   "{\"game\":\"civ4\",\"turn\":%d,\"population\":%d,\"land\":%d,\"tech\":%d,"
                   "\"max_population\":%d,\"max_land\":%d,\"difficulty\":\"%s\"}",
                   draws[0], draws[1], draws[2], draws[3], draws[4], draws[5],
                   draws[0] % 2 ? "deity" : "noble");
    return TEXT_FILE(text);
}

static double column_total(json_t *table, size_t column)
{
    json_t *rows = test_find(table, "rows");
    double total = 0;
    for (size_t row = 0; row < json_array_size(rows); row++) {
        total += json_number_value(json_array_get(json_array_get(rows, row), column));
    }
    return total;
}

static void the_parts_of_every_score_add_up_to_the_difference_of_the_scores(void **state)
{
    (void)state;
    uint64_t seed = 7;
    for (int round = 0; round < 200; round++) {
        char texts[2][300];
        hs_file a = random_game(texts[0], sizeof texts[0], &seed);
        hs_file b = random_game(texts[1], sizeof texts[1], &seed);
        json_t *before = RUN(.input = a);
        json_t *after = RUN(.input = b);
        json_t *diff = RUN(.action = "diff", .input = a, .second_input = b);
        json_t *causes = test_find(diff, "entries.0.tables.0");
        assert_near(column_total(causes, 1),
                    test_number(after, "score") - test_number(before, "score"), 0);
        assert_near(column_total(causes, 2),
                    test_number(after, "final_won") - test_number(before, "final_won"), 0);
        json_decref(before);
        json_decref(after);
        json_decref(diff);
    }
}

static void what_cannot_be_compared_is_refused(void **state)
{
    (void)state;
    ASSERT_REFUSED("two saves or scenarios", .action = "diff", .input = EARLY);
    ASSERT_REFUSED("the first is for Civilization IV", .action = "diff", .input = EARLY,
                   .second_input = TEXT_FILE("{\"game\":\"guess\"}"));
    ASSERT_REFUSED("max_land", .action = "diff", .input = EARLY,
                   .second_input = TEXT_FILE("{\"game\":\"civ4\"}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_gets_its_points),
        cmocka_unit_test(one_input_is_compared_with_its_what_if),
        cmocka_unit_test(fields_go_over_both_inputs),
        cmocka_unit_test(a_field_that_no_cause_names_is_its_own_cause),
        cmocka_unit_test(the_parts_of_every_score_add_up_to_the_difference_of_the_scores),
        cmocka_unit_test(one_game_is_told_from_another),
        cmocka_unit_test(what_cannot_be_compared_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
