/* Goal seek on a game small enough to solve by trying everything. */
#include "advice/goal.h"
#include "support/support.h"

#include <string.h>

typedef struct farm {
    int64_t turn, sheep;
    double wolves;
} farm;

static const hs_field farm_items[] = {
    {HS_FIELD(farm, turn), .max = 100},
    {HS_FIELD(farm, sheep), .max = 1000},
    {HS_FIELD(farm, wolves), .max = 10},
};
static const hs_fields farm_fields = HS_FIELDS(farm, farm_items);
static const hs_game farm_game = {.id = "farm", .fields = &farm_fields};

/* Best on turn 40. More than 100 sheep cannot be. */
static double farm_score(const void *scenario)
{
    const farm *now = scenario;
    double lateness = fabs((double)now->turn - 40);
    return now->sheep > 100 ? HS_UNSET_REAL : 10 * (double)now->sheep - 30 * now->wolves - lateness;
}

static hs_section *seek(farm now, double target, int64_t first_turn)
{
    static const hs_score_kind measure = {.key = "score", .label = "Score", .of = farm_score};
    static const hs_lever levers[] = {{"sheep", "Sheep", 5000}, {"wolves", "Wolves", 0}};
    hs_goal goal = {target, &measure,   HS_VERIFIED, levers, HS_COUNT(levers),
                    "turn", first_turn, 100,         NULL};
    hiscore_result *result = hs_result_new("plan", true);
    hiscore_error error;
    hs_job job = {.game = &farm_game, .result = result, .arena = &result->arena, .error = &error};
    hs_section *entry = hs_add_entry(result, 0, "Farm");
    assert_true(hs_seek_goal(&job, entry, &now, &goal));
    return entry;
}

static double number(hs_cell cell)
{
    return cell.kind == HS_CELL_NUMBER ? cell.number : -1;
}

static double lever_cell(const hs_section *entry, size_t row, const char *key)
{
    size_t column = 0;
    while (strcmp(entry->tables->columns[column].key, key) != 0) {
        column++;
    }
    return number(entry->tables->rows[row][column]);
}

static void assert_advice(farm now, double target, int64_t first_turn, const char *headline)
{
    hs_section *entry = seek(now, target, first_turn);
    assert_string_equal(entry->headline, headline);
    hiscore_result_free(entry->result);
}

static void the_advice_fits_the_case(void **state)
{
    (void)state;
    farm now = {.turn = 40, .sheep = 50, .wolves = 2}; /* 440 points */
    assert_advice(now, 430, 40, "Win by turn 50 to reach 430.");
    assert_advice(now, 430, 0, "Win between turn 30 and turn 50 to reach 430.");
    assert_advice(now, 440, 0, "Only a win on turn 40 reaches 440.");
    assert_advice(now, 10, 0, "A win on any turn up to turn 100 reaches 10.");
    assert_advice(now, 455, 0, "455 on turn 40 takes Wolves at 1.5 (-0.5), or Sheep at 52 (+2).");
    assert_advice(now, 990, 0, "No one change reaches 990 on turn 40, but several together do.");
    assert_advice(now, 1200, 0,
                  "1,200 is out of reach by 200: everything at its limit gives 1,000.");
    assert_advice(now, HS_UNSET_REAL, 0, "The next unit is worth most in Wolves: +30 points.");
}

static void changes_made_together_reach_the_goal(void **state)
{
    (void)state;
    hs_section *entry = seek((farm){.turn = 40, .sheep = 50, .wolves = 2}, 970, 0);
    farm planned = {40, (int64_t)lever_cell(entry, 1, "together"),
                    lever_cell(entry, 0, "together")};
    assert_near(farm_score(&planned), 975, 5);
    hiscore_result_free(entry->result);
}

static void the_search_agrees_with_trying_everything(void **state)
{
    (void)state;
    uint64_t seed = 5;
    for (int round = 0; round < 300; round++) {
        farm now = {.turn = (int64_t)(test_random(&seed) * 100)};
        now.sheep = (int64_t)(test_random(&seed) * 100);
        double target = farm_score(&now) + floor(test_random(&seed) * 200) - 50;
        int64_t last_turn = -1;
        int64_t least_sheep = -1;
        for (farm trial = now; trial.turn <= 100; trial.turn++) {
            last_turn = farm_score(&trial) >= target ? trial.turn : last_turn;
        }
        for (farm trial = {now.turn, 100, 0}; farm_score(&now) < target && trial.sheep > now.sheep;
             trial.sheep--) {
            least_sheep = farm_score(&trial) >= target ? trial.sheep : least_sheep;
        }
        hs_section *entry = seek(now, target, now.turn);
        assert_near(number(hs_find_value(entry, "win_by")->cell), (double)last_turn, 0);
        assert_near(lever_cell(entry, 0, "needed"), (double)least_sheep, 0);
        hiscore_result_free(entry->result);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_advice_fits_the_case),
        cmocka_unit_test(changes_made_together_reach_the_goal),
        cmocka_unit_test(the_search_agrees_with_trying_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
