#include "formats/json.h"

#include "base/error.h"
#include "base/number.h"

#include <errno.h>
#include <string.h>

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
static bool has_too_many_values(const hs_file *text, size_t most)
{
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; text->size > most && i < text->size; i++) {
        uint8_t c = text->bytes[i];
        if (c == '\\') {
            i++;
        } else if (c == '"') {
            in_string = !in_string;
        } else if (!in_string && (c == ',' || c == '[' || c == '{')) {
            count++;
        }
    }
    return count > most;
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

static json_t *load(const hs_file *file, size_t flags, size_t most_values, hiscore_error *error)
{
    hs_file text = without_byte_order_mark(file);
    if (has_too_many_values(&text, most_values)) {
        (void)hs_fail(error, "the JSON has more than the limit of %s values",
                      HS_WHOLE(most_values));
        return NULL;
    }
    json_error_t fault;
    errno = 0;
    json_t *root = json_loadb((const char *)text.bytes, text.size, flags, &fault);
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

json_t *hs_json_load(const hs_file *file, hiscore_error *error)
{
    return load(file, JSON_REJECT_DUPLICATES, HS_MAX_JSON_VALUES, error);
}

json_t *hs_json_load_foreign(const hs_file *file, size_t most_values, hiscore_error *error)
{
    return load(file, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, most_values, error);
}
