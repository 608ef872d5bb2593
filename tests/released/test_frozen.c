/* Scenarios as release 0.1 exported them, and the results that it gave. Neither file is ever
 * rewritten: a later format gets a pair of its own. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static void assert_values_kept(json_t *then, json_t *now)
{
    const char *key;
    json_t *value;
    json_object_foreach(json_object_get(then, "values"), key, value)
    {
        json_t *kept = json_object_get(json_object_get(now, "values"), key);
        if (kept == NULL) {
            fail_msg("the value %s is gone", key);
        }
        if (strcmp(key, "score") == 0 || strcmp(key, "final_won") == 0 ||
            strcmp(key, "size") == 0) {
            assert_near(json_number_value(kept), json_number_value(value), 0);
        }
    }
}

static void assert_result_kept(const char *scenario, const char *result)
{
    json_t *then = json_loads(result, 0, NULL);
    json_t *now = RUN(.input = TEXT_FILE(scenario));
    json_t *entries = json_object_get(then, "entries");
    assert_true(json_array_size(entries) > 0 || json_object_get(then, "summary") != NULL);
    assert_true(json_equal(json_object_get(then, "rules"), json_object_get(now, "rules")));
    assert_values_kept(json_object_get(then, "summary"), json_object_get(now, "summary"));
    for (size_t i = 0; i < json_array_size(entries); i++) {
        assert_values_kept(json_array_get(entries, i),
                           json_array_get(json_object_get(now, "entries"), i));
    }
    json_decref(then);
    json_decref(now);
}

static void assert_opens_whole(const char *scenario)
{
    json_t *then = json_loads(scenario, 0, NULL);
    json_t *now = RUN(.action = "export", .input = TEXT_FILE(scenario));
    const char *key;
    json_t *value;
    json_object_foreach(then, key, value)
    {
        if (!json_equal(value, json_object_get(now, key))) {
            fail_msg("the field %s is not kept", key);
        }
    }
    json_decref(then);
    json_decref(now);
}

static char *take_line(char **text)
{
    char *line = *text;
    *text += strcspn(line, "\n");
    *(*text)++ = '\0';
    return line;
}

static void format_1_opens_whole_and_gives_its_scores(void **state)
{
    (void)state;
    hs_file scenarios = test_load_file(SOURCE_DIR, "tests/released/scenarios-1.jsonl");
    hs_file results = test_load_file(SOURCE_DIR, "tests/released/results-1.jsonl");
    size_t count = 0;
    for (char *next = (char *)scenarios.bytes, *result = (char *)results.bytes; *next; count++) {
        const char *scenario = take_line(&next);
        assert_opens_whole(scenario);
        assert_result_kept(scenario, take_line(&result));
    }
    assert_int_equal(count, 10);
    free((void *)scenarios.bytes);
    free((void *)results.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(format_1_opens_whole_and_gives_its_scores)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
