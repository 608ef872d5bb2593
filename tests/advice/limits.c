#include "advice/limits.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

typedef struct turn {
    json_t *scenario;
    const hiscore_entry *forecast;
    size_t row;
} turn;

static double field(const turn *t, const char *name, double otherwise)
{
    json_t *value = json_object_get(t->scenario, name);
    return json_is_number(value) ? json_number_value(value) : otherwise;
}

static double held(const turn *t, const char *column)
{
    return hiscore_cell(t->forecast, "curve", t->row, column).number;
}

static double gained(const turn *t, const char *column)
{
    const turn before = {t->scenario, t->forecast, t->row - (t->row > 0)};
    return held(t, column) - held(&before, column);
}

/* Whether the forecast says that domination ends the game within so many turns of this one. */
static bool ends_by_domination(const turn *t, size_t turns)
{
    const char *limit = hiscore_entry_value(t->forecast, "ended_by").string;
    return t->row + turns + 1 >= hiscore_row_count(t->forecast, "curve") && limit &&
           strstr(limit, "domination");
}

static bool dominates_civ3(const turn *t)
{
    double citizens = floor(held(t, "citizens") + 1e-6);
    double land = field(t, "domination_land", 66) * field(t, "world_tiles", INFINITY) / 100;
    double people = field(t, "domination_population", 66) *
                    (citizens + field(t, "rival_citizens", INFINITY)) / 100;
    return !json_is_false(json_object_get(t->scenario, "domination")) &&
           floor(held(t, "tiles") + 1e-6) > floor(land) && citizens > floor(people);
}

/* No real civilization's land can feed more than 1.8 citizens a tile, only a citizen on a tile has
 * a mood, and a city, which starts with nine tiles, grows by at most one a turn. */
static const char *civ3_limit(const turn *t)
{
    double workers = field(t, "happy", 0) + field(t, "content", 0);
    double citizens = workers + field(t, "specialists", 0) + field(t, "unhappy", 0);
    double tiles = held(t, "tiles");
    if (dominates_civ3(t) && !ends_by_domination(t, 0)) {
        return "the game goes on past domination";
    }
    if (tiles > fmax(field(t, "world_tiles", INFINITY), field(t, "tiles", 0))) {
        return "more tiles than the map has";
    }
    /* The sea can be worked, though it is not among the tiles that score. */
    double sea = fmax(field(t, "workable_tiles", 0) - field(t, "tiles", 0), 0);
    if (held(t, "happy") + held(t, "content") > fmax(tiles + sea, workers) + 1e-6) {
        return "more workers than tiles";
    }
    if (held(t, "citizens") > fmax(1.8 * tiles + field(t, "food_ceiling", 0), citizens) + 1e-6) {
        return "more citizens than the land feeds";
    }
    return gained(t, "citizens") > tiles / 9 + 2 ? "citizens come faster than cities grow" : NULL;
}

/* Citizens who are born add to the world's total too. */
static bool dominates_civ4(const turn *t)
{
    double born = held(t, "population") - field(t, "population", 0);
    double needed = field(t, "domination_population_percent", 100) *
                    (field(t, "world_population", INFINITY) + born);
    return held(t, "owned_land") >= field(t, "domination_land", INFINITY) &&
           100 * held(t, "population") >= needed;
}

/* A condition that is met wins on the next turn. At most one tech is learned a turn, and the
 * dearest is worth 7. */
static const char *civ4_limit(const turn *t)
{
    if (dominates_civ4(t) && !ends_by_domination(t, 1)) {
        return "the game goes on past domination";
    }
    if (held(t, "land") > field(t, "max_land", INFINITY) ||
        held(t, "wonders") > field(t, "max_wonders", INFINITY)) {
        return "more land or wonders than there are";
    }
    /* A citizen eats 2 food, the best farm gives 5, and one city reaches 21 tiles. Growth that the
     * player typed is not advice, and is taken at its word. */
    double typed = field(t, "population", 0) +
                   field(t, "population_growth", 0) * (held(t, "turn") - field(t, "turn", 0));
    if (held(t, "population") > fmax(5 * fmax(held(t, "owned_land"), 21) / 2, typed) + 1) {
        return "more citizens than the land feeds";
    }
    return gained(t, "tech") > 7 ? "more than a tech a turn" : NULL;
}

/* The records that the GalCiv2 forum thread reports. */
static const char *galciv2_limit(const turn *t)
{
    json_t *history = json_object_get(t->scenario, "history");
    if (history == NULL) {
        return NULL;
    }
    const turn last = {json_array_get(history, json_array_size(history) - 1), NULL, 0};
    double array = field(t, "array_ships", 0) * field(t, "array_bonus", 1500);
    bool within = held(t, "population") <= 2 * field(&last, "population", 0) &&
                  held(t, "income") <= fmax(1e6, field(&last, "income", 0)) + 1e-3 &&
                  held(t, "research") <= fmax(4e5, field(&last, "research", 0)) + 1e-3 &&
                  held(t, "military") <= fmax(14e6, field(&last, "military", 0) + array) + 1e-3;
    return within ? NULL : "a graph is above the record";
}

const char *limit_passed(json_t *scenario, const hiscore_entry *forecast, size_t row)
{
    const turn t = {scenario, forecast, row};
    const char *game = json_string_value(json_object_get(scenario, "game"));
    return strcmp(game, "civ3") == 0   ? civ3_limit(&t)
           : strcmp(game, "civ4") == 0 ? civ4_limit(&t)
                                       : galciv2_limit(&t);
}
