#include "core/typed.h"

#include "base/date.h"
#include "base/error.h"
#include "base/utf8.h"
#include "core/check.h"
#include "core/json.h"

#include <stdlib.h>
#include <string.h>

enum { COLOR_DIGITS = 6 };

static const char *const spaces = " \t\r\n";
static const char *const digits = "0123456789";

/* What every step needs, to keep their signatures short. */
typedef struct typing {
    hs_decimal_mark mark;
    hs_arena *arena;
    hiscore_error *error;
} typing;

static const char *trimmed(hs_arena *arena, const char *text, size_t length)
{
    while (length > 0 && strchr(spaces, text[length - 1]) != NULL) {
        length--;
    }
    size_t leading = length > 0 ? strspn(text, spaces) : 0;
    return hs_strndup(arena, text + leading, length - leading);
}

bool hs_parse_bool(const char *text, bool *value)
{
    static const char *const words[] = {"no", "yes", "false", "true", "0",
                                        "1",  "off", "on",    "n",    "y"};
    for (size_t i = 0; i < HS_COUNT(words) && strpbrk(text, "-.") == NULL; i++) {
        if (hs_same_name(text, words[i])) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static bool parse_truth(const hs_field *field, void *item, const char *text, hiscore_error *error)
{
    bool truth;
    if (!hs_parse_bool(text, &truth)) {
        return hs_fail(error, "%s \"%.80s\" is neither yes nor no", field->name, text);
    }
    hs_item_set_number(field, item, truth);
    return true;
}

static bool parse_color(const char *text, uint32_t *color)
{
    text += *text == '#';
    if (strlen(text) != COLOR_DIGITS || strspn(text, "0123456789abcdefABCDEF") != COLOR_DIGITS) {
        return false;
    }
    *color = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

static bool parse_number(const hs_field *field, void *item, const char *text, hs_decimal_mark mark,
                         hiscore_error *error)
{
    double value;
    if (!hs_parse_number(text, mark, &value)) {
        bool stray_comma = mark == HS_DECIMAL_POINT && strchr(text, ',') != NULL;
        return hs_fail(error, "%s \"%.80s\" is not a number%s", field->name, text,
                       stray_comma ? "; write decimals with a point" : "");
    }
    if (!hs_check_number(field, value, error)) {
        return false;
    }
    hs_item_set_number(field, item, value);
    return true;
}

bool hs_parse_item(const hs_field *field, void *item, const char *text, hs_decimal_mark mark,
                   hs_arena *arena, hiscore_error *error)
{
    if (!hs_utf8_valid(text)) {
        return hs_fail(error, "%s \"%.80s\" is not UTF-8 text", field->name, text);
    }
    if (hs_field_is_truth(field)) {
        return parse_truth(field, item, text, error);
    }
    switch (field->type) {
    case HS_CHOICE:
        if (field->help && strpbrk(text, "/,") && hs_find_choice(field->choices, text) < 0) {
            return hs_fail(error, "%s takes one name, not \"%.80s\". %s", field->name, text,
                           field->help);
        }
        return hs_choose(field->choices, text, field->name, NULL, item, error);
    case HS_TEXT:
        *(const char **)item = hs_strdup(arena, text);
        return !arena->failed || hs_fail_memory(error);
    case HS_DATE:
        return hs_parse_date(text, item, error);
    case HS_COLOR:
        return parse_color(text, item) ||
               hs_fail(error, "%s \"%.80s\" is not a colour such as #3366CC", field->name, text);
    default:
        return parse_number(field, item, text, mark, error);
    }
}

static bool is_digit(char c)
{
    return c != '\0' && strchr(digits, c) != NULL;
}

/* Sets one column from "turn 210", "+60 population" or "land=90". */
static bool set_clause(const hs_field *field, void *row, const char *clause, const typing *typed)
{
    for (const char *gap = strpbrk(clause, " ="); gap; gap = strpbrk(gap + 1, " =")) {
        const char *sides[] = {trimmed(typed->arena, clause, (size_t)(gap - clause)),
                               gap + strspn(gap, " =")};
        for (size_t named = 0; named < 2; named++) {
            const hs_field *column = hs_find_field(field->columns, sides[named]);
            if (column == NULL) {
                continue;
            }
            if (!hs_field_is_left_out(column, row)) {
                return hs_fail(typed->error, "%s gives %s twice in a row; put \";\" between rows",
                               field->name, column->name);
            }
            return hs_set_typed(column, row, sides[1 - named], typed->mark, typed->arena,
                                typed->error);
        }
    }
    const hs_fields *columns = field->columns;
    return hs_fail(
        typed->error, "%s: \"%.80s\" is not a value beside the name of a column, such as %s or %s",
        field->name, clause, columns->items[0].name, columns->items[columns->count - 1].name);
}

static bool ends_clause(const char *phrase, const char *at)
{
    bool inside_number = at > phrase && is_digit(at[-1]) && *at == ',' && is_digit(at[1]);
    return *at == '\0' || *at == ':' || (*at == ',' && !inside_number);
}

static bool parse_phrase(const hs_field *field, void *row, const char *phrase, const typing *typed)
{
    if (strlen(phrase) > HS_MAX_TEXT_LENGTH) {
        return hs_fail(typed->error, "a row of %s is longer than %s bytes", field->name,
                       HS_WHOLE(HS_MAX_TEXT_LENGTH));
    }
    hs_fields_reset(field->columns, row);
    for (const char *start = phrase; *start != '\0';) {
        const char *end = start;
        while (!ends_clause(phrase, end)) {
            end++;
        }
        const char *clause = trimmed(typed->arena, start, (size_t)(end - start));
        if (*clause != '\0' && !set_clause(field, row, clause, typed)) {
            return false;
        }
        start = end + (*end != '\0');
    }
    return true;
}

static bool parse_list_item(const hs_field *field, void *item, const char *text,
                            const typing *typed)
{
    if (field->type == HS_ROW) {
        return parse_phrase(field, item, text, typed);
    }
    bool numeric = field->type == HS_INT || field->type == HS_REAL;
    if (numeric && text[0] == '0' && strspn(text, digits) == 3) {
        return hs_fail(typed->error,
                       "%s: commas seem to group thousands as well as separate the numbers; "
                       "write 300K,600K or 300,000;600,000",
                       field->name);
    }
    if (*text == '\0') {
        return hs_fail(typed->error, "%s has an empty item", field->name);
    }
    return hs_parse_item(field, item, text, typed->mark, typed->arena, typed->error);
}

static bool set_list(const hs_field *field, void *record, const char *text, const typing *typed)
{
    const char *separator = field->type == HS_ROW || strchr(text, ';') ? ";" : ",";
    size_t count = 1;
    for (const char *at = text; *at != '\0'; at++) {
        count += *at == *separator && at[1] != '\0';
    }
    if (!hs_check_count(field, count, typed->error)) {
        return false;
    }
    size_t size = hs_field_item_size(field);
    char *items = hs_alloc(typed->arena, count, size);
    if (items == NULL) {
        return hs_fail_memory(typed->error);
    }
    for (size_t i = 0; i < count; i++) {
        size_t length = strcspn(text, separator);
        if (!parse_list_item(field, items + i * size, trimmed(typed->arena, text, length), typed)) {
            return false;
        }
        text += length + 1;
    }
    hs_field_set_list(field, record, (hs_rows){items, count});
    return true;
}

static bool set_from_json_text(const hs_field *field, void *record, const char *text,
                               const typing *typed)
{
    json_t *value =
        hs_json_load(&(hs_file){NULL, (const uint8_t *)text, strlen(text)}, typed->error);
    if (value == NULL) {
        hs_error_locate(typed->error, "%s", field->name);
        return false;
    }
    bool done = hs_set_field_from_json(field, record, value, typed->arena, typed->error);
    json_decref(value);
    return done;
}

bool hs_set_typed(const hs_field *field, void *record, const char *text, hs_decimal_mark mark,
                  hs_arena *arena, hiscore_error *error)
{
    size_t length = strlen(text);
    if (length > 0 && (strchr(spaces, text[0]) || strchr(spaces, text[length - 1]))) {
        text = trimmed(arena, text, length);
    }
    if (*text == '\0') {
        hs_field_reset(field, record);
        return true;
    }
    if (!field->list) {
        return hs_parse_item(field, (char *)record + field->offset, text, mark, arena, error);
    }
    typing typed = {mark, arena, error};
    return *text == '[' || *text == '{' ? set_from_json_text(field, record, text, &typed)
                                        : set_list(field, record, text, &typed);
}
