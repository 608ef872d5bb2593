/* Each game's example with its numbers pushed to the ends of their ranges, where products overflow.
 * The answer is a refusal, or a result whose parts add up and whose values are all finite. */
#include "base/buffer.h"
#include "engine/registry.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

enum { TRIALS = 60, MOST_FIELDS_CHANGED = 4 };

static char *extreme_fields(const hs_fields *fields, uint64_t *seed)
{
    hs_buffer out = {0};
    int wanted = 1 + (int)(test_random(seed) * MOST_FIELDS_CHANGED);
    while (wanted > 0) {
        const hs_field *field = &fields->items[(size_t)(test_random(seed) * (double)fields->count)];
        if (!field->list && (field->type == HS_INT || field->type == HS_REAL)) {
            double value = test_random(seed) < 0.3 ? field->min : field->max;
            hs_putf(&out, "%s%s=%s", out.length > 0 ? "|" : "", field->name,
                    hs_figure_exact(value).text);
            wanted--;
        }
    }
    return hs_buffer_take(&out);
}

static bool is_answered(test_call call)
{
    hiscore_error error;
    hiscore_result *result = test_try(call, &error);
    if (result == NULL) {
        assert_int_not_equal(error.status, HISCORE_NO_MEMORY);
        return false;
    }
    for (const hs_section *entry = result->entries; entry; entry = entry->next) {
        for (const hs_value *value = entry->values; value; value = value->next) {
            if (value->cell.kind == HS_CELL_NUMBER && isinf(value->cell.number)) {
                fail_msg("%s %s: %s is infinite", call.action, call.fields, value->key);
            }
        }
    }
    hiscore_result_free(result);
    json_decref(test_run(call));
    return true;
}

static void extremes_are_answered_or_refused(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (const hs_game *const *game = hs_games; *game; game++) {
        char path[100];
        (void)snprintf(path, sizeof path, "examples/%s.json", (*game)->id);
        hs_file example = test_load_file(SOURCE_DIR, path);
        size_t answers = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            char *fields = extreme_fields((*game)->fields, &seed);
            const char *action = (*game)->actions[trial % (*game)->action_count].name;
            answers += is_answered((test_call){action, example, .fields = fields});
            free(fields);
        }
        assert_true(answers > 0);
        free((void *)example.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(extremes_are_answered_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
