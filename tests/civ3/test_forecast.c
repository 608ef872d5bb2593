/* Forecasts and plans. */
#include "civ3/expect.h"
#include "civ3/made_up.h"

#include <math.h>
#include <stdio.h>

#define FORECAST(key, typed) VALUE(key, .action = "forecast", .fields = "game=civ3|" typed)

static int draw(uint64_t *seed, int below)
{
    return (int)(test_random(seed) * below);
}

static double on_turn(const char *action, const char *game, int turn)
{
    char fields[300];
    (void)snprintf(fields, sizeof fields, "%s|finish_turn=%d", game, turn);
    return VALUE("final_won", .action = action, .fields = fields, .options = "explain=no");
}

/* Steady counts are tried with `score`, and growing ones with a forecast that ends on that turn. */
static void the_best_turn_is_the_best_of_every_turn(void **state)
{
    (void)state;
    uint64_t seed = 5;
    int early = 0;
    int late = 0;
    for (int round = 0; round < 16; round++) {
        int turn = 200 + draw(&seed, 300);
        int earliest = turn + draw(&seed, 30);
        char game[200];
        (void)snprintf(game, sizeof game,
                       "game=civ3|turn=%d|score_so_far=%d|tiles=%d|happy=%d|earliest_win=%d|"
                       "tiles_per_turn=%d|max_tiles=1500",
                       turn, draw(&seed, 3000), draw(&seed, 1200), draw(&seed, 200), earliest,
                       round % 2 * draw(&seed, 9));
        int best = 0;
        double most = -1;
        for (int finish = earliest; finish <= 540; finish++) {
            double score = on_turn(round % 2 ? "forecast" : "score", game, finish);
            best = score > most ? finish : best;
            most = fmax(score, most);
        }
        json_t *result = RUN(.action = "forecast", .fields = game);
        assert_near(test_number(result, "best_turn"), best, 0);
        assert_near(test_number(result, "best_score"), most, 0);
        assert_true(test_number(result, "low") <= test_number(result, "final_won"));
        assert_true(test_number(result, "high") >= test_number(result, "final_won"));
        early += best == earliest;
        late += best == 540;
        json_decref(result);
    }
    assert_true(early > 0 && late > 0);
}

static void no_win_is_advised_without_earliest_win(void **state)
{
    (void)state;
    json_t *result =
        RUN(.action = "forecast", .fields = "game=civ3|turn=199|score_so_far=300|tiles=300");
    assert_null(test_find(result, "entries.0.values.best_turn"));
    assert_near(test_number(result, "one_more_turn"), (900.0 - 300) / 200 - 3 * 10, 1e-3);
    assert_near(test_number(result, "tile_worth"), 3.0 * 341 / 540, 1e-12);
    assert_near(test_number(result, "happy_worth"), 6.0 * 341 / 540, 1e-12);
    json_decref(result);
    ASSERT_REFUSED("after the last turn", .action = "forecast",
                   .fields = "game=civ3|turn=10|earliest_win=541");
}

static void growth_stops_at_its_ceilings(void **state)
{
    (void)state;
    assert_near(FORECAST("score", "tiles=50|tiles_per_turn=10|world_tiles=100|finish_turn=3"),
                3.0 * (60 + 66 + 66) / 3, 1e-4);
    assert_near(FORECAST("score", "tiles=50|tiles_per_turn=30|world_tiles=100|domination=no|"
                                  "finish_turn=2"),
                3.0 * (80 + 100) / 2, 1e-4);
    assert_near(FORECAST("score", "happy_per_turn=4|content=2|max_citizens=7|finish_turn=2"),
                3.0 * (10 + 12) / 2, 1e-4);
    assert_near(FORECAST("score", "tiles_per_turn=8|growth_fade=50|finish_turn=3"), 8 + 12 + 14,
                1e-4);
    assert_near(FORECAST("score", "tiles=5|tiles_per_turn=-3|finish_turn=3"), 2, 1e-4);
}

static void growth_comes_from_the_game_so_far(void **state)
{
    (void)state;
    /* 20 tiles more on every turn make the Regent score 30 x (turn + 1). */
    assert_near(FORECAST("tiles_per_turn", "turn=6|score_so_far=210|tiles=120|"
                                           "score_history=0,60,90,120,150,180,210"),
                20, 0.1);
    assert_near(VALUE("happy_per_turn", .action = "forecast",
                      .input = TEXT_FILE("turn,tiles,happy\n10,9,5\n20,9,25\n")),
                2, 0);
    made_up_game game = made_up_default();
    made_up_file save = made_up_save(&game);
    assert_near(
        VALUE("happy_per_turn", .action = "forecast", .input = save.file, .fields = "happy=500"), 0,
        0.01);
    made_up_free(save);
}

static void an_earlier_save_gives_each_part_its_growth(void **state)
{
    (void)state;
    made_up_game game = made_up_default();
    made_up_file now = made_up_save(&game);
    game.turn = 90;
    game.players[0].happy -= 5;
    game.players[0].land += 10;
    made_up_file earlier = made_up_save(&game);
    game.players[0].land -= 1;
    made_up_file other = made_up_save(&game);
    json_t *result = RUN(.action = "forecast", .input = now.file, .with = earlier.file);
    assert_near(test_number(result, "happy_per_turn"), 0.5, 0);
    assert_near(test_number(result, "tiles_per_turn"), -1, 0);
    json_decref(result);
    ASSERT_REFUSED("another game", .action = "forecast", .input = now.file, .with = other.file);
    ASSERT_REFUSED("not earlier", .action = "forecast", .input = earlier.file, .with = now.file);
    made_up_free(now);
    made_up_free(earlier);
    made_up_free(other);
}

static void a_won_game_runs_on_without_a_second_bonus(void **state)
{
    (void)state;
    assert_near(FORECAST("final_won", "turn=590|score_so_far=600|victory=culture|ended_turn=400|"
                                      "tiles=100|finish_turn=600"),
                595, 1e-3);
}

static void advice_says_what_it_overlooks(void **state)
{
    (void)state;
    const char *dominant = "game=civ3|tiles=70|world_tiles=100|happy=90|rival_citizens=10";
    ASSERT_SAYS("unless you are down to 66 tiles", .action = "forecast", .fields = dominant);
    ASSERT_SAYS("unless you are down to 66 tiles", .action = "plan", .fields = dominant);
    ASSERT_SAYS("No growth is assumed", .action = "forecast", .fields = "game=civ3|tiles=9");
    ASSERT_SAYS("The game is decided", .action = "plan",
                .fields = "game=civ3|turn=300|victory=culture");
}

static void victory_points_count_down_to_the_limit(void **state)
{
    (void)state;
    assert_near(FORECAST("turns_left", "victory_points=49000|locations_held=3"), 14, 0);
    assert_near(FORECAST("score", "victory_points=49000|locations_held=3"), 49000 + 14 * 75, 0);
    assert_near(FORECAST("turns_left", "victory_points=40000|turn=100"), 25, 0);
    assert_near(FORECAST("turns_left", "victory_points=50000"), 0, 0);
    ASSERT_SAYS("needs 800 a turn", .action = "forecast",
                .fields = "game=civ3|conquest=WWII in the Pacific");
}

static void a_plan_agrees_with_the_score(void **state)
{
    (void)state;
    const char *game = "game=civ3|turn=200|score_so_far=900|tiles=400|happy=50|world_tiles=2000";
    char fields[200];
    (void)snprintf(fields, sizeof fields, "%s|goal=3000", game);
    int last = (int)VALUE("win_by", .action = "plan", .fields = fields);
    assert_true(on_turn("score", game, last) >= 3000 && on_turn("score", game, last + 1) < 3000);

    (void)snprintf(fields, sizeof fields, "%s|goal=5000", game);
    ASSERT_SAYS("takes Happy citizens at 1,036", .action = "plan", .fields = fields);
    assert_true(TYPED("score", "turn=200|score_so_far=900|tiles=400|happy=1036|finish_turn=540") >=
                5000);
    assert_true(TYPED("score", "turn=200|score_so_far=900|tiles=400|happy=1035|finish_turn=540") <
                5000);

    (void)snprintf(fields, sizeof fields, "%s|goal=50000", game);
    ASSERT_SAYS("out of reach", .action = "plan", .fields = fields);
    ASSERT_SAYS("worth most in Happy citizens", .action = "plan", .fields = game);
    ASSERT_SAYS("Locations held at 4", .action = "plan",
                .fields = "game=civ3|conquest=Napoleonic Europe|goal=9600");
}

static void more_of_anything_never_lowers_the_score(void **state)
{
    (void)state;
    static const char *const counts[] = {"tiles", "happy", "content", "specialists",
                                         "future_techs"};
    static const char *const rules[] = {"conquests", "vanilla", "article"};
    uint64_t seed = 7;
    for (size_t round = 0; round < 150; round++) {
        int turn = 1 + draw(&seed, 500);
        int so_far = draw(&seed, 20000);
        int count = draw(&seed, 3000);
        double scores[2];
        for (int more = 0; more <= 1; more++) {
            char fields[200];
            (void)snprintf(fields, sizeof fields,
                           "game=civ3|rules=%s|turn=%d|score_so_far=%d|%s=%d|finish_turn=540",
                           rules[round % 3], turn, so_far, counts[round % 5], count + more);
            scores[more] = VALUE("final_won", .fields = fields);
        }
        assert_true(scores[1] > scores[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_turn_is_the_best_of_every_turn),
        cmocka_unit_test(no_win_is_advised_without_earliest_win),
        cmocka_unit_test(growth_stops_at_its_ceilings),
        cmocka_unit_test(growth_comes_from_the_game_so_far),
        cmocka_unit_test(an_earlier_save_gives_each_part_its_growth),
        cmocka_unit_test(a_won_game_runs_on_without_a_second_bonus),
        cmocka_unit_test(advice_says_what_it_overlooks),
        cmocka_unit_test(victory_points_count_down_to_the_limit),
        cmocka_unit_test(a_plan_agrees_with_the_score),
        cmocka_unit_test(more_of_anything_never_lowers_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
