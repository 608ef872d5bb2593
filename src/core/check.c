#include "core/check.h"

#include "base/error.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>

static hs_figure shown(double value)
{
    return value == floor(value) ? hs_figure_grouped(value, 0) : hs_figure_exact(value);
}

bool hs_check_number(const hs_field *field, double value, hiscore_error *error)
{
    if (!(value >= field->min && value <= field->max)) {
        return hs_fail_about(error, "out-of-range", field->name,
                             "%s is %s, but must be from %s to %s", field->name, shown(value).text,
                             shown(field->min).text, shown(field->max).text);
    }
    if (field->type == HS_INT && value != floor(value)) {
        return hs_fail_about(error, "bad-value", field->name,
                             "%s is %s, but must be a whole number", field->name,
                             shown(value).text);
    }
    return true;
}

bool hs_check_count(const hs_field *field, size_t count, hiscore_error *error)
{
    return count <= hs_field_most(field) ||
           hs_fail_about(error, "over-limit", field->name,
                         "%s has %s items, but may have %s at most", field->name, HS_WHOLE(count),
                         HS_WHOLE(hs_field_most(field)));
}

static bool check_item(const hs_field *field, const void *item, hiscore_error *error)
{
    switch (field->type) {
    case HS_INT:
    case HS_REAL:
        return hs_check_number(field, hs_item_number(field, item), error);
    case HS_CHOICE:
        return (size_t)(*(const int *)item) < field->choices->count ||
               hs_fail(error, "%s is number %d, which is not known", field->name,
                       *(const int *)item);
    case HS_TEXT:
        return strlen(*(const char *const *)item) <= HS_MAX_TEXT_LENGTH ||
               hs_fail(error, "%s is longer than %s bytes", field->name,
                       HS_WHOLE(HS_MAX_TEXT_LENGTH));
    case HS_ROW:
        return hs_check_ranges(field->columns, item, error) &&
               hs_check_required(field->columns, item, NULL, error);
    default:
        return true;
    }
}

static bool check_field(const hs_field *field, const void *record, hiscore_error *error)
{
    hs_rows items = hs_field_items(field, record);
    if (!hs_check_count(field, items.count, error)) {
        return false;
    }
    for (size_t i = 0; i < items.count; i++) {
        if (!check_item(field, hs_item_at(field, items, i), error)) {
            if (field->type == HS_ROW) {
                hs_error_locate(error, "%s, row %zu", field->name, i + 1);
            }
            return false;
        }
    }
    return true;
}

/* Most fields are one whole number or one truth value, and `batch` checks millions. */
static bool is_plainly_sound(const hs_field *field, const void *record)
{
    if (field->type != HS_INT || field->list) {
        return field->type == HS_BOOL || hs_field_is_left_out(field, record);
    }
    int64_t value = *(const int64_t *)((const char *)record + field->offset);
    return !hs_is_set(value) || ((double)value >= field->min && (double)value <= field->max);
}

bool hs_check_ranges(const hs_fields *fields, const void *record, hiscore_error *error)
{
    const hs_field *end = fields->items + fields->count;
    for (const hs_field *field = fields->items; field < end; field++) {
        if (!is_plainly_sound(field, record) && !check_field(field, record, error)) {
            return false;
        }
    }
    return true;
}

bool hs_check_required(const hs_fields *fields, const void *record, const char *action,
                       hiscore_error *error)
{
    char listed[sizeof error->message / 2];
    char about[sizeof listed];
    size_t used = 0;
    size_t missing = 0;
    const hs_field *end = fields->items + fields->count;
    for (const hs_field *field = fields->items; field < end; field++) {
        if (field->presence == HS_REQUIRED && !hs_field_is_set(field, record) &&
            (action == NULL || hs_field_serves(field, action)) && used < sizeof listed) {
            size_t spaced = used - (missing > 0 ? missing - 1 : 0);
            (void)snprintf(about + spaced, sizeof about - spaced, "%s%s", missing > 0 ? " " : "",
                           field->name);
            used += (size_t)snprintf(listed + used, sizeof listed - used, "%s%s",
                                     missing++ > 0 ? ", " : "", field->name);
        }
    }
    return missing == 0 || hs_fail_about(error, "missing", about, "%s %s missing", listed,
                                         missing == 1 ? "is" : "are");
}
