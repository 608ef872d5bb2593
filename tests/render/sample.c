#include "sample.h"

#include <string.h>

hs_section *sample_entry(const char *name)
{
    hs_section *entry = hs_add_entry(hs_result_new("score", true), 0, name);
    assert_non_null(entry);
    return entry;
}

hs_table *sample_curve(hs_section *entry)
{
    static const hs_column columns[] = {
        {.key = "turn", .label = "Turn", .role = HS_ROLE_X, .confidence = HS_VERIFIED},
        {.key = "date", .label = "Date", .role = HS_ROLE_X_LABEL},
        {.key = "score", .label = "Score", .role = HS_ROLE_LINE, .confidence = HS_MODEL},
        {.key = "low", .role = HS_ROLE_LOW},
        {.key = "high", .role = HS_ROLE_HIGH},
    };
    hs_table *table = hs_add_table(entry, "curve", columns, .title = "By turn", .text_rows = 4);
    for (int turn = 100; turn < 200; turn++) {
        int score = 5000 - (turn - 150) * (turn - 150);
        hs_add_row(table, HS_NUMBER(turn), HS_STRING(hs_sprintf(table->arena, "%d AD", turn * 10)),
                   HS_NUMBER(score), HS_NUMBER(score - 500), HS_NUMBER(score + 500));
        if (turn == 150) {
            hs_mark_last_row(table, "best turn");
        }
    }
    return table;
}

char *sample_render(hs_section *entry, hiscore_format format)
{
    char *text = hiscore_render(entry->result, format, NULL);
    hiscore_result_free(entry->result);
    assert_non_null(text);
    return text;
}

size_t count_of(const char *text, const char *words)
{
    size_t count = 0;
    for (; (text = strstr(text, words)) != NULL; text++) {
        count++;
    }
    return count;
}
