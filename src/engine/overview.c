#include "engine/overview.h"

#include <stdlib.h>

enum { ID, NAME, CONTROLLER, FIRST_VALUE, MOST_COLUMNS = 12 };

static hs_confidence least_sure(const hs_section *entries, const char *key)
{
    hs_confidence confidence = HS_VERIFIED;
    for (const hs_section *entry = entries; entry; entry = entry->next) {
        const hs_value *value = hs_find_value(entry, key);
        confidence = value ? hs_weaker(confidence, value->confidence) : confidence;
    }
    return confidence;
}

static size_t list_columns(hs_column *columns, const hs_section *entry)
{
    columns[ID] = (hs_column){
        .key = "id", .label = "Entry", .confidence = HS_VERIFIED, .link = HS_LINK_ENTRY};
    columns[NAME] = (hs_column){.key = "name", .label = "Player"};
    columns[CONTROLLER] = (hs_column){.key = "played_by", .label = "Played by"};
    size_t count = FIRST_VALUE;
    for (const hs_value *value = entry->values; value && count < MOST_COLUMNS;
         value = value->next) {
        if (value->major) {
            columns[count] = (hs_column){.key = value->key,
                                         .label = value->label,
                                         .style = value->style,
                                         .confidence = least_sure(entry, value->key),
                                         .main = count == FIRST_VALUE};
            count++;
        }
    }
    return count;
}

static void add_player(hs_table *table, const hs_section *entry, bool human)
{
    hs_cell cells[MOST_COLUMNS] = {HS_NUMBER(entry->id), HS_STRING(entry->name),
                                   HS_STRING(human ? "human" : "computer")};
    for (size_t i = FIRST_VALUE; i < table->column_count; i++) {
        const hs_value *value = hs_find_value(entry, table->columns[i].key);
        cells[i] = value ? value->cell : HS_NULL;
    }
    hs_append_row(table, cells, table->column_count);
}

static double standing_of(const hs_cell *row)
{
    return row[FIRST_VALUE].kind == HS_CELL_NUMBER ? row[FIRST_VALUE].number : -HUGE_VAL;
}

static int best_first(const void *a, const void *b)
{
    const hs_cell *first = *(hs_cell *const *)a;
    const hs_cell *second = *(hs_cell *const *)b;
    if (standing_of(first) != standing_of(second)) {
        return standing_of(first) > standing_of(second) ? -1 : 1;
    }
    return (first[ID].number > second[ID].number) - (first[ID].number < second[ID].number);
}

static bool is_human(const hs_subject *subject, int64_t id)
{
    while (subject != NULL && subject->id != id) {
        subject = subject->next;
    }
    return subject != NULL && subject->human;
}

void hs_add_overview(hs_job *job)
{
    hs_section *summary = &job->result->summary;
    if (job->result->entries == NULL) {
        return;
    }
    hs_column columns[MOST_COLUMNS];
    size_t count = list_columns(columns, job->result->entries);
    hs_table *table = hs_append_table(summary, &(hs_table){.key = "players",
                                                           .title = "Players",
                                                           .columns = columns,
                                                           .column_count = count});
    if (table == NULL) {
        return;
    }
    for (hs_section *entry = job->result->entries; entry; entry = entry->next) {
        entry->folded = true;
        add_player(table, entry, is_human(job->subjects, entry->id));
    }
    if (count > FIRST_VALUE && table->row_count > 0) {
        qsort(table->rows, table->row_count, sizeof(hs_cell *), best_first);
        hs_set_headline(summary, columns[FIRST_VALUE].confidence, "%s leads %zu players.",
                        table->rows[0][NAME].text, table->row_count);
        hs_add_note(job->result, "several-players", "--entry",
                    "One player's score can be explained, by number or name.");
    }
}
