#include "galciv2/made_up.h"

#include <math.h>
#include <string.h>

made_up_game make_up_game(uint64_t *seed)
{
    made_up_game game;
    for (int i = 0; i < 4; i++) {
        game.peak[i] = 1e4 * pow(30, test_random(seed));
        game.peak_turn[i] = 50 + 100 * test_random(seed);
    }
    return game;
}

static double level(const made_up_game *game, int graph, int turn)
{
    return round(game->peak[graph] * pow(fmin(turn / game->peak_turn[graph], 1), 3));
}

void put_history(hs_buffer *csv, const made_up_game *game, int name, int turns)
{
    for (int turn = 1; turn <= turns; turn++) {
        hs_putf(csv, "game %d,%d,%.0f,%.0f,%.0f,%.0f\n", name, turn, level(game, 0, turn),
                level(game, 1, turn), level(game, 2, turn), level(game, 3, turn));
    }
}

char *history_of(const made_up_game *game, int turns)
{
    hs_buffer csv = {0};
    hs_put(&csv, HISTORY_HEADER);
    put_history(&csv, game, 0, turns);
    return hs_buffer_take(&csv);
}

double made_up_score(const made_up_game *game, int turn, double exponent, const double *weights)
{
    double score = 0;
    for (int t = 1; t <= turn; t++) {
        for (int graph = 0; graph < 4; graph++) {
            score += weights[graph] * level(game, graph, t) * pow(t, -exponent);
        }
    }
    return score;
}

static size_t index_of_key(json_t *array, const char *key)
{
    size_t i = 0;
    while (i < json_array_size(array) &&
           strcmp(json_string_value(json_object_get(json_array_get(array, i), "key")), key) != 0) {
        i++;
    }
    assert_true(i < json_array_size(array));
    return i;
}

static json_t *table_part(json_t *result, const char *table, const char *part)
{
    json_t *tables = test_find(result, "entries.0.tables");
    return json_object_get(json_array_get(tables, index_of_key(tables, table)), part);
}

double table_number(json_t *result, const char *table, size_t row, const char *column)
{
    json_t *cell = json_array_get(json_array_get(table_part(result, table, "rows"), row),
                                  index_of_key(table_part(result, table, "columns"), column));
    assert_non_null(cell);
    return json_is_null(cell) ? NAN : json_number_value(cell);
}

size_t table_rows(json_t *result, const char *table)
{
    return json_array_size(table_part(result, table, "rows"));
}

double value_of(const char *key, test_call call)
{
    json_t *result = test_run(call);
    double value = test_number(result, key);
    json_decref(result);
    return value;
}
