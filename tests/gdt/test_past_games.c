/* The target of a company without a save. Each game's game score is (design + tech) * 0.63. */
#include "support/support.h"

#define HEADER "topic,genre,design,tech,marks\n"

static json_t *score(const char *csv, const char *fields)
{
    return RUN(.input = TEXT_FILE(csv), .fields = fields);
}

static void assert_target(const char *csv, const char *fields, double target)
{
    json_t *result = score(csv, fields);
    assert_near(json_number_value(test_find(result, "summary.values.target")), target, 0);
    assert_contains(json_string_value(test_find(result, "summary.headline")), "about");
    json_decref(result);
}

static void middling_games_give_the_median_of_their_targets(void **state)
{
    (void)state;
    const char *games =
        HEADER "Medieval,RPG,60,40,6/7/7/6\nFantasy,RPG,60,40,5/5/6/6\nSci-Fi,RPG,60,40,7/7/7/7\n";
    assert_target(games, "garage=yes", 90);
    assert_target(games, "year=10", 81);
    assert_target(
        "Topic,Genre,Design,Tech,Mark 1,Mark 2,Mark 3,Mark 4\nMedieval,RPG,60,40,6,7,7,6\n",
        "garage=yes", 90);
}

static void a_record_replaces_what_came_before(void **state)
{
    (void)state;
    /* 94.5 + 1.2 * 0.2 * 90 / 1.15 */
    assert_target(HEADER "Medieval,RPG,60,40,6/7/7/6\nFantasy,RPG,90,60,9/9/10/9\n",
                  "garage=yes|year=10", 113);
    /* 63 + 1.2 * (63 - 63 / 1.15) */
    assert_target(HEADER "Fantasy,RPG,60,40,9/9/10/9\nMedieval,RPG,6,4,2/2/3/1\n", "year=10", 73);
}

static void flops_and_short_rows_are_refused(void **state)
{
    (void)state;
    ASSERT_REFUSED("do not tell the target",
                   .input = TEXT_FILE(HEADER "Medieval,RPG,6,4,2/2/3/1\n"));
    ASSERT_REFUSED("row 1: a past game needs its four marks",
                   .input = TEXT_FILE(HEADER "Medieval,RPG,6,4,7/7\n"));
    ASSERT_REFUSED("row 1: a review needs tech",
                   .fields = "game=gdt|past_games=topic Space, genre RPG, design 5, marks 6/6/6/6");
}

static void the_next_game_follows_the_last_one(void **state)
{
    (void)state;
    json_t *result =
        RUN(.fields = "game=gdt|year=10|garage=yes|topic=Medieval|genre=RPG|design=60|tech=40|"
                      "past_games=topic Medieval, genre RPG, design 60, tech 40, marks 6/7/7/6");
    assert_near(test_number(result, "target"), 90, 0);
    assert_near(test_number(result, "target_high"), 105, 0);
    assert_near(test_number(result, "quality"), 0.1 - 0.15 - 0.4, 1e-9);
    assert_true(test_has_note(result, "without sliders"));
    json_decref(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(middling_games_give_the_median_of_their_targets),
        cmocka_unit_test(a_record_replaces_what_came_before),
        cmocka_unit_test(flops_and_short_rows_are_refused),
        cmocka_unit_test(the_next_game_follows_the_last_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
