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
    return galciv2_limit(&t);
}
