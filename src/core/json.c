#include "core/json.h"

#include "base/error.h"
#include "core/check.h"
#include "core/typed.h"

#include <errno.h>
#include <string.h>

enum { MOST_FIELDS = 256 };

static hs_file without_byte_order_mark(const hs_file *file)
{
    static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
    if (file->size < sizeof mark || memcmp(file->bytes, mark, sizeof mark) != 0) {
        return *file;
    }
    return (hs_file){file->name, file->bytes + sizeof mark, file->size - sizeof mark};
}

bool hs_looks_like_json(const hs_file *file)
{
    hs_file text = without_byte_order_mark(file);
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.bytes[i];
        if (c != ' ' && c != '\t' && c != '\r' && c != '\n') {
            return c == '{' || c == '[';
        }
    }
    return false;
}

/* A parsed value takes a hundred times the bytes of its text, so they are counted beforehand. */
static bool has_too_many_values(const hs_file *text)
{
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; text->size > HS_MAX_JSON_VALUES && i < text->size; i++) {
        uint8_t c = text->bytes[i];
        if (c == '\\') {
            i++;
        } else if (c == '"') {
            in_string = !in_string;
        } else if (!in_string && (c == ',' || c == '[' || c == '{')) {
            count++;
        }
    }
    return count > HS_MAX_JSON_VALUES;
}

static const char *cause_of(const json_error_t *fault)
{
    switch (json_error_code(fault)) {
    case json_error_invalid_utf8:
        return "the text is not UTF-8; save the file as UTF-8";
    case json_error_null_character:
        return "a text holds the character \\u0000";
    default:
        return fault->text;
    }
}

json_t *hs_json_load(const hs_file *file, hiscore_error *error)
{
    hs_file text = without_byte_order_mark(file);
    if (has_too_many_values(&text)) {
        (void)hs_fail(error, "the JSON has more than %s values", HS_WHOLE(HS_MAX_JSON_VALUES));
        return NULL;
    }
    json_error_t fault;
    errno = 0;
    json_t *root = json_loadb((const char *)text.bytes, text.size, JSON_REJECT_DUPLICATES, &fault);
    /* Jansson reports most failed allocations as bad syntax. */
    if (errno == ENOMEM && root == NULL) {
        (void)hs_fail_memory(error);
    } else if (root == NULL) {
        (void)hs_fail(error, "line %d, column %d: bad JSON: %s", fault.line, fault.column,
                      cause_of(&fault));
        error->offset = fault.position;
    }
    return root;
}

static const char *what_is_wanted(const hs_field *field)
{
    static const char *const wanted[] = {
        [HS_INT] = "a whole number", [HS_REAL] = "a number", [HS_BOOL] = "true or false",
        [HS_CHOICE] = "a name",      [HS_TEXT] = "text",     [HS_DATE] = "a date",
        [HS_COLOR] = "a colour",     [HS_ROW] = "an object"};
    return wanted[hs_field_is_truth(field) ? HS_BOOL : field->type];
}

static bool set_item(const hs_field *field, void *item, json_t *value, hs_arena *arena,
                     hiscore_error *error)
{
    if (field->type == HS_ROW) {
        if (json_is_object(value)) {
            hs_fields_reset(field->columns, item);
            return hs_set_from_json(field->columns, item, value, arena, error);
        }
    } else if (json_is_string(value)) {
        return hs_parse_item(field, item, json_string_value(value), HS_DECIMAL_POINT, arena, error);
    } else if (json_is_number(value) && (field->type == HS_INT || field->type == HS_REAL)) {
        hs_item_set_number(field, item, json_number_value(value));
        return hs_check_number(field, json_number_value(value), error);
    } else if (json_is_number(value)) {
        return hs_parse_item(field, item, hs_figure_exact(json_number_value(value)).text,
                             HS_DECIMAL_POINT, arena, error);
    } else if (json_is_boolean(value) && hs_field_is_truth(field)) {
        hs_item_set_number(field, item, json_is_true(value));
        return true;
    }
    return hs_fail(error, "%s%s must be %s", field->list ? "each item of " : "", field->name,
                   what_is_wanted(field));
}

/* A lone value stands for a list of one. */
static bool set_list(const hs_field *field, void *record, json_t *value, hs_arena *arena,
                     hiscore_error *error)
{
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    if (!hs_check_count(field, count, error)) {
        return false;
    }
    size_t size = hs_field_item_size(field);
    char *items = hs_alloc(arena, count, size);
    if (items == NULL) {
        return hs_fail_memory(error);
    }
    for (size_t i = 0; i < count; i++) {
        json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (!set_item(field, items + i * size, item, arena, error)) {
            if (field->type == HS_ROW) {
                hs_error_locate(error, "%s, row %zu", field->name, i + 1);
            }
            return false;
        }
    }
    hs_field_set_list(field, record, (hs_rows){items, count});
    return true;
}

bool hs_set_field_from_json(const hs_field *field, void *record, json_t *value, hs_arena *arena,
                            hiscore_error *error)
{
    if (json_is_null(value)) {
        hs_field_reset(field, record);
        return true;
    }
    if (json_is_string(value) && (field->list || field->type != HS_TEXT)) {
        return hs_set_typed(field, record, json_string_value(value), HS_DECIMAL_POINT, arena,
                            error);
    }
    return field->list ? set_list(field, record, value, arena, error)
                       : set_item(field, (char *)record + field->offset, value, arena, error);
}

bool hs_set_from_json(const hs_fields *fields, void *record, json_t *object, hs_arena *arena,
                      hiscore_error *error)
{
    bool seen[MOST_FIELDS] = {false};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const hs_field *field = hs_need_field(fields, json_object_iter_key(at), error);
        if (field == NULL) {
            return false;
        }
        bool *given = &seen[(size_t)(field - fields->items) % MOST_FIELDS];
        if (*given) {
            return hs_fail(error, "%s is given twice", field->name);
        }
        *given = true;
        if (!hs_set_field_from_json(field, record, json_object_iter_value(at), arena, error)) {
            return false;
        }
    }
    return true;
}
