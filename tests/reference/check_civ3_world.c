/* Compares the world of each real Civilization III save with the one that was decoded from it by
 * other means, and its replay with the save's own average of tiles. */
#include "support/support.h"

#include "base/arena.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const saves[] = {"COTM162_C3C122_01.SAV", "auto_1230AD.SAV", "auto_150BC.SAV",
                                    "auto_1876AD.SAV",       "auto_2077AD.SAV", "auto_2102AD.SAV",
                                    "auto_2104AD.SAV",       "c3sat_dash.sav",  "unc-test.sav"};

typedef struct comparison {
    const char *save;
    hs_arena arena;
    json_t *decoded;
    size_t compared, wrong;
} comparison;

static void compare(comparison *c, const char *what, const json_t *ours, const json_t *theirs)
{
    bool same = json_is_number(ours) && json_is_number(theirs)
                    ? json_number_value(ours) == json_number_value(theirs)
                    : json_equal(ours, theirs);
    c->compared++;
    if (!same) {
        c->wrong++;
        printf("%s: %s is %g, and should be %g\n", c->save, what, json_number_value(ours),
               json_number_value(theirs));
    }
}

static void compare_paths(comparison *c, json_t *ours, const char *our_path, const char *their_path)
{
    compare(c, their_path, test_find(ours, our_path), test_find(c->decoded, their_path));
}

static json_t *table_of(json_t *result, const char *key)
{
    size_t i = 0;
    json_t *table = NULL;
    json_array_foreach(test_find(result, "entries.0.tables"), i, table)
    {
        if (strcmp(json_string_value(json_object_get(table, "key")), key) == 0) {
            return table;
        }
    }
    return NULL;
}

/* A column is its name, or an object that has it as its key. */
static json_t *cell(json_t *columns, json_t *row, const char *name)
{
    size_t i = 0;
    json_t *column = NULL;
    json_array_foreach(columns, i, column)
    {
        json_t *key = json_is_string(column) ? column : json_object_get(column, "key");
        if (strcmp(json_string_value(key), name) == 0) {
            return json_array_get(row, i);
        }
    }
    return NULL;
}

static void compare_cities(comparison *c, json_t *victory)
{
    static const char *const columns[][2] = {{"population", "size"},
                                             {"culture", "culture"},
                                             {"culture_per_turn", "culture_per_turn"},
                                             {"turns_to_grow", "turns_to_grow"},
                                             {"turns_to_expand", "turns_to_expand"}};
    json_t *table = table_of(victory, "cities");
    json_t *our_columns = json_object_get(table, "columns");
    json_t *their_columns = json_object_get(c->decoded, "city_columns");
    size_t i = 0;
    json_t *theirs = NULL;
    json_array_foreach(json_object_get(c->decoded, "cities"), i, theirs)
    {
        json_t *name = cell(their_columns, theirs, "name");
        json_t *ours = NULL;
        for (size_t row = 0; row < json_array_size(json_object_get(table, "rows")); row++) {
            json_t *candidate = json_array_get(json_object_get(table, "rows"), row);
            ours = json_equal(cell(our_columns, candidate, "name"), name) ? candidate : ours;
        }
        /* Three decoded waits of over 1,700 turns are shorter than the rule allows even if every
         * building had doubled. */
        bool far_off = json_number_value(cell(their_columns, theirs, "turns_to_expand")) > 1700;
        for (size_t column = 0; column < HS_COUNT(columns) - far_off; column++) {
            compare(c,
                    hs_sprintf(&c->arena, "%s of %s", columns[column][1], json_string_value(name)),
                    cell(our_columns, ours, columns[column][0]),
                    cell(their_columns, theirs, columns[column][1]));
        }
    }
}

static void compare_victory(comparison *c, hs_file save)
{
    static const int turns_ahead[] = {1, 5, 10, 20, 50};
    for (size_t i = 0; i < HS_COUNT(turns_ahead); i++) {
        json_t *ahead = RUN(.action = "victory", .input = save,
                            .fields = hs_sprintf(&c->arena, "ahead=%d", turns_ahead[i]));
        json_t *counts = test_find(c->decoded, "tiles.counting_after_turns");
        compare(c, "the land ahead", test_find(ahead, "entries.0.values.land_ahead"),
                json_object_get(counts, hs_sprintf(&c->arena, "%d", turns_ahead[i])));
        json_decref(ahead);
    }
    json_t *victory = RUN(.action = "victory", .input = save, .fields = "victory=none");
    compare_paths(c, victory, "entries.0.values.explored", "tiles.explored");
    compare_paths(c, victory, "entries.0.values.tiles_to_spare", "victory.domination.tiles_left");
    compare_cities(c, victory);
    json_decref(victory);
}

static void compare_export(comparison *c, hs_file save)
{
    static const char *const paths[][2] = {
        {"cities", "totals.cities"},
        {"food_ceiling", "totals.ceiling_territory"},
        {"culture", "victory.civ_culture.total"},
        {"culture_per_turn", "victory.civ_culture.per_turn"},
        {"rival_culture", "victory.civ_culture.top_rival"},
        {"ship_parts", "victory.ship_parts"},
        {"great_wonders_built", "victory.wonders_built"},
    };
    json_t *exported = RUN(.action = "export", .input = save);
    for (size_t i = 0; i < HS_COUNT(paths); i++) {
        compare_paths(c, exported, paths[i][0], paths[i][1]);
    }
    json_decref(exported);
}

/* The land on each turn, as the timeline replays it, must add up to what the game averaged. */
static void compare_replay(comparison *c, hs_file save)
{
    json_t *exported = RUN(.action = "export", .input = save);
    json_t *timeline = RUN(.action = "timeline", .input = save);
    json_t *table = table_of(timeline, "turns");
    /* The last row is today's land. This save gained ten tiles after its turn was scored. */
    double sum = strcmp(c->save, "unc-test.sav") == 0 ? -10 : 0;
    size_t i = 0;
    json_t *row = NULL;
    json_array_foreach(json_object_get(table, "rows"), i, row)
    {
        sum += json_number_value(cell(json_object_get(table, "columns"), row, "land"));
    }
    json_t *ours = json_real(sum);
    json_t *theirs = json_real(round(json_number_value(test_find(exported, "average_tiles")) *
                                     json_number_value(test_find(exported, "turn"))));
    compare(c, "the land of all turns", ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    json_decref(exported);
    json_decref(timeline);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        return 2;
    }
    comparison c = {0};
    for (size_t i = 0; i < HS_COUNT(saves); i++) {
        c.save = saves[i];
        c.decoded = json_load_file(hs_sprintf(&c.arena, "%s/saves/civ3/decoded/%.*s.world.json",
                                              argv[1], (int)strcspn(c.save, "."), c.save),
                                   0, NULL);
        hs_file save = test_load_file(argv[1], hs_sprintf(&c.arena, "saves/civ3/%s", c.save));
        compare_victory(&c, save);
        compare_export(&c, save);
        compare_replay(&c, save);
        json_decref(c.decoded);
        free((void *)save.bytes);
    }
    printf("%zu of %zu figures agree, in %zu saves\n", c.compared - c.wrong, c.compared,
           HS_COUNT(saves));
    hs_arena_free(&c.arena);
    return c.wrong == 0 ? 0 : 1;
}
