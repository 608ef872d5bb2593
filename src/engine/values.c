/* Reading a result from C, with no JSON in between. */
#include "core/result.h"

#include <string.h>

/* Callers know a section only as an opaque entry. */
static const hs_section *section_of(const hiscore_entry *entry)
{
    return (const hs_section *)entry;
}

const hiscore_entry *hiscore_entry_at(const hiscore_result *result, size_t index)
{
    const hs_section *section = result ? result->entries : NULL;
    for (; section != NULL && index > 0; index--) {
        section = section->next;
    }
    return (const hiscore_entry *)section;
}

const hiscore_entry *hiscore_summary(const hiscore_result *result)
{
    return result ? (const hiscore_entry *)&result->summary : NULL;
}

int64_t hiscore_entry_id(const hiscore_entry *entry)
{
    return entry ? section_of(entry)->id : -1;
}

const char *hiscore_entry_name(const hiscore_entry *entry)
{
    return entry ? section_of(entry)->name : NULL;
}

static hiscore_value value_of(hs_cell cell, hs_confidence confidence)
{
    static const hiscore_confidence confidences[] = {[HS_UNMARKED] = HISCORE_MODEL,
                                                     [HS_VERIFIED] = HISCORE_VERIFIED,
                                                     [HS_PUBLISHED] = HISCORE_PUBLISHED,
                                                     [HS_MODEL] = HISCORE_MODEL};
    hiscore_value value = {.confidence = confidences[confidence], .number = HS_UNSET_REAL};
    if (cell.kind == HS_CELL_NUMBER && isfinite(cell.number)) {
        value.kind = HISCORE_NUMBER;
        value.number = cell.number;
    } else if (cell.kind == HS_CELL_BOOL) {
        value.kind = HISCORE_TRUTH;
        value.number = cell.truth;
    } else if (cell.kind == HS_CELL_TEXT && cell.text != NULL) {
        value.kind = HISCORE_STRING;
        value.string = cell.text;
    } else if (cell.kind == HS_CELL_NUMBERS) {
        value.kind = HISCORE_LIST;
        value.count = cell.numbers.count;
        value.numbers = cell.numbers.items;
    } else if (cell.kind == HS_CELL_TEXTS) {
        value.kind = HISCORE_LIST;
        value.count = cell.texts.count;
        value.strings = cell.texts.items;
    }
    return value;
}

hiscore_value hiscore_entry_value(const hiscore_entry *entry, const char *key)
{
    const hs_value *value = key ? hs_find_value(section_of(entry), key) : NULL;
    return value ? value_of(value->cell, value->confidence) : value_of(HS_NULL, HS_UNMARKED);
}

static const hs_table *find_table(const hiscore_entry *entry, const char *key)
{
    const hs_table *table = entry && key ? section_of(entry)->tables : NULL;
    while (table != NULL && strcmp(table->key, key) != 0) {
        table = table->next;
    }
    return table;
}

size_t hiscore_row_count(const hiscore_entry *entry, const char *table)
{
    const hs_table *found = find_table(entry, table);
    return found ? found->row_count : 0;
}

hiscore_value hiscore_cell(const hiscore_entry *entry, const char *table, size_t row,
                           const char *column)
{
    const hs_table *found = column ? find_table(entry, table) : NULL;
    for (size_t i = 0; found && row < found->row_count && i < found->column_count; i++) {
        if (strcmp(found->columns[i].key, column) == 0) {
            hs_cell cell = found->rows[row][i];
            bool needs_no_mark =
                found->columns[i].confidence == HS_UNMARKED && !hs_holds_numbers(cell);
            return value_of(cell, needs_no_mark ? HS_VERIFIED : found->columns[i].confidence);
        }
    }
    return value_of(HS_NULL, HS_UNMARKED);
}
