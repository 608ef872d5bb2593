#include "core/fields.h"

#include "base/error.h"
#include "base/rounding.h"

#include <string.h>

static void *member(const hs_field *field, const void *record)
{
    return (char *)record + field->offset;
}

size_t hs_field_item_size(const hs_field *field)
{
    switch (field->type) {
    case HS_INT:
        return sizeof(int64_t);
    case HS_REAL:
        return sizeof(double);
    case HS_BOOL:
        return sizeof(bool);
    case HS_CHOICE:
        return sizeof(int);
    case HS_TEXT:
        return sizeof(const char *);
    case HS_DATE:
        return sizeof(hs_date);
    case HS_COLOR:
        return sizeof(uint32_t);
    case HS_ROW:
        break;
    }
    return field->columns->size;
}

bool hs_field_is_truth(const hs_field *field)
{
    return field->type == HS_BOOL || (field->type == HS_CHOICE && field->choices->count == 2 &&
                                      strcmp(hs_choice_id(field->choices, 0), "no") == 0 &&
                                      strcmp(hs_choice_id(field->choices, 1), "yes") == 0);
}

size_t hs_field_most(const hs_field *field)
{
    return field->most > 0 ? field->most : HS_MAX_ITEMS;
}

/* Every kind of list is laid out alike, but C allows only a copy between them. */
hs_rows hs_field_list(const hs_field *field, const void *record)
{
    hs_rows list;
    memcpy(&list, member(field, record), sizeof list);
    return list;
}

void hs_field_set_list(const hs_field *field, void *record, hs_rows list)
{
    memcpy(member(field, record), &list, sizeof list);
}

hs_rows hs_field_items(const hs_field *field, const void *record)
{
    if (field->list) {
        return hs_field_list(field, record);
    }
    return (hs_rows){member(field, record), hs_field_is_set(field, record) ? 1 : 0};
}

const void *hs_item_at(const hs_field *field, hs_rows items, size_t index)
{
    return (const char *)items.items + index * hs_field_item_size(field);
}

double hs_item_number(const hs_field *field, const void *item)
{
    switch (field->type) {
    case HS_INT:
    case HS_DATE:
        return hs_is_set(*(const int64_t *)item) ? (double)*(const int64_t *)item : HS_UNSET_REAL;
    case HS_REAL:
        return *(const double *)item;
    case HS_BOOL:
        return *(const bool *)item;
    case HS_CHOICE:
        return hs_is_set(*(const int *)item) ? *(const int *)item : HS_UNSET_REAL;
    case HS_COLOR:
        return *(const uint32_t *)item;
    default:
        return HS_UNSET_REAL;
    }
}

void hs_item_set_number(const hs_field *field, void *item, double value)
{
    switch (field->type) {
    case HS_INT:
    case HS_DATE:
        *(int64_t *)item = hs_is_set(value) ? hs_truncate(value) : HS_UNSET_INT;
        break;
    case HS_REAL:
        *(double *)item = value;
        break;
    case HS_BOOL:
        *(bool *)item = hs_is_set(value) && value != 0;
        break;
    case HS_CHOICE:
        *(int *)item = (int)hs_clamp(value, HS_UNSET_CHOICE, INT32_MAX);
        break;
    default:
        break;
    }
}

double hs_field_get(const hs_field *field, const void *record)
{
    return field->list ? HS_UNSET_REAL : hs_item_number(field, member(field, record));
}

void hs_field_set(const hs_field *field, void *record, double value)
{
    hs_item_set_number(field, member(field, record), value);
}

static double value_when_left_out(const hs_field *field)
{
    bool defaulted = field->presence == HS_DEFAULTED && field->type != HS_DATE;
    return defaulted || field->type == HS_BOOL ? field->fallback : HS_UNSET_REAL;
}

void hs_field_reset(const hs_field *field, void *record)
{
    if (field->list) {
        hs_field_set_list(field, record, (hs_rows){NULL, 0});
    } else if (field->type == HS_TEXT) {
        *(const char **)member(field, record) = NULL;
    } else {
        hs_field_set(field, record, value_when_left_out(field));
    }
}

void hs_fields_reset(const hs_fields *fields, void *record)
{
    memset(record, 0, fields->size);
    const hs_field *end = fields->items + fields->count;
    for (const hs_field *field = fields->items; field < end; field++) {
        /* A list is empty already. Most of the rest are whole numbers, and `batch` resets millions.
         */
        if (field->list) {
            continue;
        }
        if (field->type == HS_INT) {
            *(int64_t *)member(field, record) =
                field->presence == HS_DEFAULTED ? (int64_t)field->fallback : HS_UNSET_INT;
        } else {
            hs_field_reset(field, record);
        }
    }
}

void *hs_records_new(hs_arena *arena, const hs_fields *fields, size_t count)
{
    char *records = hs_alloc(arena, count, fields->size);
    for (size_t i = 0; records && i < count; i++) {
        hs_fields_reset(fields, records + i * fields->size);
    }
    return records;
}

bool hs_field_is_set(const hs_field *field, const void *record)
{
    if (field->list) {
        return hs_field_list(field, record).count > 0;
    }
    if (field->type == HS_TEXT) {
        return *(const char *const *)member(field, record) != NULL;
    }
    return hs_is_set(hs_field_get(field, record));
}

bool hs_field_is_left_out(const hs_field *field, const void *record)
{
    if (field->list || field->type == HS_TEXT) {
        return !hs_field_is_set(field, record);
    }
    double value = hs_item_number(field, member(field, record));
    return !hs_is_set(value) || value == value_when_left_out(field);
}

bool hs_records_equal(const hs_fields *fields, const void *record, const void *other)
{
    for (size_t i = 0; i < fields->count; i++) {
        if (!hs_field_equal(&fields->items[i], record, other)) {
            return false;
        }
    }
    return true;
}

static bool items_equal(const hs_field *field, const void *item, const void *other)
{
    if (field->type == HS_ROW) {
        return hs_records_equal(field->columns, item, other);
    }
    if (field->type == HS_TEXT) {
        return strcmp(*(const char *const *)item, *(const char *const *)other) == 0;
    }
    return hs_item_number(field, item) == hs_item_number(field, other);
}

bool hs_field_equal(const hs_field *field, const void *record, const void *other)
{
    hs_rows ours = hs_field_items(field, record);
    hs_rows theirs = hs_field_items(field, other);
    if (ours.count != theirs.count) {
        return false;
    }
    for (size_t i = 0; ours.items != theirs.items && i < ours.count; i++) {
        if (!items_equal(field, hs_item_at(field, ours, i), hs_item_at(field, theirs, i))) {
            return false;
        }
    }
    return true;
}

void hs_field_copy(const hs_field *field, void *record, const void *from)
{
    size_t size = field->list ? sizeof(hs_rows) : hs_field_item_size(field);
    memmove(member(field, record), member(field, from), size);
}

const char *hs_field_label(hs_arena *arena, const hs_field *field)
{
    if (field->label != NULL) {
        return field->label;
    }
    char *title = hs_copy(arena, field->name, strlen(field->name) + 1, 1);
    if (title == NULL) {
        return "";
    }
    for (char *at = title; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
    return title;
}

bool hs_field_serves(const hs_field *field, const char *action)
{
    return field->actions == NULL || hs_is_listed(action, field->actions, " ");
}

static hs_choices names_of(const hs_fields *fields)
{
    return (hs_choices){fields->items, fields->count, sizeof(hs_field), offsetof(hs_field, name),
                        offsetof(hs_field, name)};
}

const hs_field *hs_find_field(const hs_fields *fields, const char *name)
{
    const hs_field *end = fields->items + fields->count;
    /* Programs spell names exactly, and `batch` looks up millions. */
    for (const hs_field *field = fields->items; field < end; field++) {
        if (field->name[0] == name[0] && strcmp(field->name, name) == 0) {
            return field;
        }
    }
    for (const hs_field *field = fields->items; field < end; field++) {
        if (hs_same_name(field->name, name)) {
            return field;
        }
    }
    for (const hs_field *field = fields->items; field < end; field++) {
        if (hs_is_listed(name, field->aliases, ",")) {
            return field;
        }
    }
    return NULL;
}

const hs_field *hs_need_field(const hs_fields *fields, const char *name, hiscore_error *error)
{
    const hs_field *field = hs_find_field(fields, name);
    if (field == NULL) {
        hs_choices names = names_of(fields);
        int unused;
        (void)hs_choose(&names, name, "the field", NULL, &unused, error);
        hs_error_concerns(error, "unknown-field", NULL);
    }
    return field;
}
