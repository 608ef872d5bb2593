/* galciv2.12 */
#include "galciv2/made_up.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS = 288 };

static const char *const weight_keys[] = {"society_weight", "economy_weight", "research_weight",
                                          "military_weight"};

typedef struct experiment {
    int games;
    double exponent, noise;
    double points[4];  /* the scale times each weight */
    bool proportional; /* every graph has the same shape */
    uint64_t seed;
} experiment;

typedef struct records {
    char *history, *endings;
} records;

/* Three endings a game, alternately by conquest on Tough and by influence on Suicidal. */
static records play(experiment plan)
{
    hs_buffer history = {0}, endings = {0};
    hs_put(&history, HISTORY_HEADER);
    hs_put(&endings, "game,turn,score,victory,difficulty\n");
    for (int name = 0; name < plan.games; name++) {
        made_up_game game = make_up_game(&plan.seed);
        for (int i = 1; plan.proportional && i < 4; i++) {
            game.peak[i] = game.peak[0] * (i + 1);
            game.peak_turn[i] = game.peak_turn[0];
        }
        put_history(&history, &game, name, TURNS);
        for (int turn = 96; turn <= TURNS; turn += 96) {
            double score = made_up_score(&game, turn, plan.exponent, plan.points) *
                           (name % 2 ? 1.4 * 1.5 : 2) *
                           (1 + plan.noise * (2 * test_random(&plan.seed) - 1));
            hs_putf(&endings, "game %d,%d,%.0f,%s\n", name, turn, score,
                    name % 2 ? "influence,suicidal" : "conquest,tough");
        }
    }
    return (records){hs_buffer_take(&history), hs_buffer_take(&endings)};
}

static json_t *calibrate(experiment plan)
{
    records played = play(plan);
    json_t *result = RUN(.action = "calibrate", .input = TEXT_FILE(played.history),
                         .with = TEXT_FILE(played.endings));
    free(played.history);
    free(played.endings);
    return result;
}

static size_t undecided(json_t *result)
{
    return json_array_size(test_find(result, "entries.0.values.undecided"));
}

static double points_of(json_t *result, int component)
{
    return test_number(result, "scale") * test_number(result, weight_keys[component]);
}

static void exact_endings_give_the_parameters_back(void **state)
{
    (void)state;
    experiment plan = {6, 1.8, 0, {300, 100, 0, 50}, .seed = 3};
    json_t *result = calibrate(plan);
    assert_int_equal(undecided(result), 0);
    assert_near(test_number(result, "exponent"), 1.8, 1e-4);
    for (int i = 0; i < 4; i++) {
        assert_near(points_of(result, i), plan.points[i], 0.1);
        assert_true(points_of(result, i) >= 0);
    }
    json_decref(result);
}

static void noisy_endings_give_them_within_their_errors(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        experiment plan = {10, 1.5 + 0.1 * (double)seed, 0.02, {300, 100, 200, 150}, .seed = seed};
        json_t *result = calibrate(plan);
        assert_int_equal(undecided(result), 0);
        assert_int_equal(table_rows(result, "residuals"), 30);
        assert_near(test_number(result, "exponent"), plan.exponent,
                    fmin(0.05, 4 * test_number(result, "exponent_error")));
        for (int i = 0; i < 4; i++) {
            assert_near(points_of(result, i) / plan.points[i], 1, 0.2);
        }
        assert_in_range(1000 * test_number(result, "worst_error"), 10, 35);
        json_decref(result);
    }
}

static void proportional_graphs_cannot_decide_the_weights(void **state)
{
    (void)state;
    json_t *result = calibrate((experiment){6, 2.2, 0.01, {300, 100, 200, 50}, true, 4});
    assert_int_equal(undecided(result), 3);
    assert_true(test_has_note(result, "in proportion"));
    assert_near(test_number(result, "exponent"), 2.2, 0.05);
    for (int i = 0; i < 4; i++) {
        assert_near(test_number(result, weight_keys[i]), 1, 0);
    }
    json_decref(result);
}

static void few_endings_decide_little(void **state)
{
    (void)state;
    json_t *result = RUN(.action = "calibrate",
                         .fields = "history=turn 1: 5 income|test_turns=1|test_scores=70");
    assert_near(test_number(result, "scale"), 7, 1e-9);
    assert_string_equal(json_string_value(test_find(result, "entries.0.values.undecided.0")),
                        "exponent");
    assert_true(test_has_note(result, "5 or more endings"));
    json_decref(result);
    result =
        RUN(.action = "calibrate", .input = TEXT_FILE("turn,score\n96,300K\n144,600K\n192,750K\n"));
    assert_near(test_number(result, "exponent"), 2.01, 0.005);
    assert_string_equal(json_string_value(test_find(result, "entries.0.values.undecided.0")),
                        "scale");
    json_decref(result);
}

static void the_file_written_scores_a_new_game(void **state)
{
    (void)state;
    experiment plan = {8, 2.1, 0.01, {300, 100, 200, 150}, .seed = 5};
    records played = play(plan);
    char *file = RENDER(HISCORE_SCENARIO, .action = "calibrate", .input = TEXT_FILE(played.history),
                        .with = TEXT_FILE(played.endings));
    assert_null(strstr(file, "history"));
    assert_null(strstr(file, "victory"));
    uint64_t seed = 99;
    made_up_game game = make_up_game(&seed);
    char *history = history_of(&game, 200);
    json_t *result = RUN(.input = TEXT_FILE(history), .with = TEXT_FILE(file));
    assert_false(test_has_note(result, "relative"));
    assert_near(test_number(result, "score") / (2 * made_up_score(&game, 200, 2.1, plan.points)), 1,
                0.02);
    json_decref(result);
    free(history);
    hiscore_text_free(file);
    free(played.history);
    free(played.endings);
}

static void endings_must_find_their_history(void **state)
{
    (void)state;
#define TWO_GAMES "history=game a: turn 1: 5 income; game b: turn 1: 9 income"
    static const char *const cases[][2] = {
        {"needs endings", TWO_GAMES},
        {"must name its game", TWO_GAMES "|test_turns=5|test_scores=9"},
        {"has no game \"c\"", TWO_GAMES "|endings=game c: turn 5: score 9"},
        {"keep together", TWO_GAMES "; game a: turn 2|endings=game a: turn 5: score 9"},
        {"on every row or on none", TWO_GAMES "; turn 2|endings=game a: turn 5: score 9"},
        {"earns nothing", "history=turn 1|test_turns=5|test_scores=9"},
    };
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        ASSERT_REFUSED(cases[i][0], .action = "calibrate", .fields = cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_endings_give_the_parameters_back),
        cmocka_unit_test(noisy_endings_give_them_within_their_errors),
        cmocka_unit_test(proportional_graphs_cannot_decide_the_weights),
        cmocka_unit_test(few_endings_decide_little),
        cmocka_unit_test(the_file_written_scores_a_new_game),
        cmocka_unit_test(endings_must_find_their_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
