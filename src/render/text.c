/* A result for a terminal: the answer, then its values, derivation and tables, then the notes. */
#include "render/text.h"

#include "render/escape.h"
#include "render/render.h"

#include <string.h>

#define SCREEN_LINES ((size_t)40)
#define WIDEST_LABEL ((size_t)40)
#define WIDEST_ALIGNED_VALUE ((size_t)16)

static const char *joined(hs_pen *pen, const char *first, const char *second)
{
    if (!second || !*second) {
        return first;
    }
    return *first ? hs_sprintf(&pen->scratch, "%s · %s", first, second) : second;
}

static const char *game_title(hs_pen *pen, const hiscore_result *result)
{
    if (result->game_name && result->rules) {
        return hs_sprintf(&pen->scratch, "%s (%s)", result->game_name, result->rules);
    }
    return result->game_name;
}

static bool says(const char *sentence, const char *words)
{
    return sentence && words && strstr(sentence, words);
}

/* The game is named once, under the first heading. */
static void write_heading(hs_pen *pen, const hiscore_result *result, const hs_section *section)
{
    const char *game = pen->written ? NULL : game_title(pen, result);
    const char *headline = section->headline ? section->headline : section->name;
    bool named = says(headline, section->name) || says(game, section->name);
    if (!headline && !section->context) {
        return;
    }
    game = says(headline, game) ? NULL : game;
    hs_pen_gap(pen);
    hs_pen_wrap(pen, HS_INK_STRONG, headline, 0);
    hs_pen_confidence(pen, section->headline ? section->confidence : HS_VERIFIED, 0);
    hs_pen_end_line(pen);
    const char *line = joined(pen, "", named ? NULL : section->name);
    hs_pen_wrap(pen, HS_INK_FAINT, joined(pen, joined(pen, line, section->context), game), 0);
}

/* "was 5,542 (+58)" */
static void write_baseline(hs_pen *pen, const hs_value *value, const char *text, size_t indent)
{
    const char *before = hs_cell_text(&pen->scratch, value->baseline, value->style);
    if (!*before) {
        return;
    }
    if (strcmp(before, text) == 0) {
        hs_pen_wrap(pen, HS_INK_FAINT, "(unchanged)", indent);
        return;
    }
    hs_pen_wrap(pen, HS_INK_PLAIN, hs_sprintf(&pen->scratch, "was %s", before), indent);
    double change = hs_cell_number(value->cell) - hs_cell_number(value->baseline);
    if (isfinite(change)) {
        hs_style style = value->style;
        style.sign = true;
        const char *figure = hs_number_text(&pen->scratch, change, style);
        hs_pen_wrap(pen, change > 0 ? HS_INK_GOOD : HS_INK_BAD,
                    hs_sprintf(&pen->scratch, "(%s)", figure), indent);
    }
}

/* Empty if the value is not for the text. */
static const char *value_text(hs_pen *pen, const hs_value *value)
{
    bool shown = value->label && hs_pen_shows(pen, value->detail);
    return shown ? hs_cell_text(&pen->scratch, value->cell, value->style) : "";
}

static void write_value(hs_pen *pen, const hs_value *value, size_t start, size_t width)
{
    const char *text = value_text(pen, value);
    if (!*text) {
        return;
    }
    hs_ink ink = value->major ? HS_INK_STRONG : HS_INK_PLAIN;
    size_t indent = start;
    hs_pen_wrap(pen, HS_INK_PLAIN, value->label, HS_MARGIN);
    if (hs_text_width(text) <= width && pen->column < start) {
        hs_pen_write_right(pen, ink, text, start + width);
        indent += width + HS_GUTTER;
    } else {
        hs_pen_wrap(pen, ink, text, start);
    }
    write_baseline(pen, value, text, indent);
    hs_pen_wrap(pen, HS_INK_FAINT, value->remark, indent);
    hs_pen_confidence(pen, value->confidence, indent);
    hs_pen_end_line(pen);
}

static void write_values(hs_pen *pen, const hs_value *values)
{
    size_t label_width = 0;
    size_t width = 0;
    for (const hs_value *value = values; value; value = value->next) {
        const char *text = value_text(pen, value);
        if (*text) {
            label_width = hs_at_most(hs_wider(label_width, value->label), WIDEST_LABEL);
            width = hs_text_width(text) <= WIDEST_ALIGNED_VALUE ? hs_wider(width, text) : width;
        }
    }
    hs_pen_gap(pen);
    for (const hs_value *value = values; value; value = value->next) {
        write_value(pen, value, HS_MARGIN + label_width + HS_GUTTER, width);
    }
}

static void write_tables(hs_pen *pen, const hs_section *section, bool appendix)
{
    for (const hs_table *table = section->tables; table; table = table->next) {
        if (table->appendix == appendix && !table->no_text && !section->folded &&
            hs_pen_shows(pen, table->detail)) {
            hs_write_table(pen, table);
        }
    }
}

static void write_section(hs_pen *pen, const hiscore_result *result, const hs_section *section)
{
    if (section->folded) {
        return;
    }
    write_heading(pen, result, section);
    write_values(pen, section->values);
    if (section->explanation && hs_pen_shows(pen, section->explanation->detail)) {
        hs_write_tree(pen, section->explanation);
    }
    write_tables(pen, section, false);
}

static void write_notes(hs_pen *pen, const hs_note *notes)
{
    hs_pen_gap(pen);
    for (const hs_note *note = notes; note; note = note->next) {
        if (hs_pen_shows(pen, note->detail)) {
            hs_pen_write(pen, HS_INK_CAUTION, "Note:");
            hs_pen_wrap(pen, HS_INK_PLAIN, note->with_remedy, strlen("Note: "));
            hs_pen_end_line(pen);
        }
    }
}

static void write_result(hs_buffer *out, const hiscore_result *result, bool color, int plot_height)
{
    hs_pen pen = {.out = out, .color = color, .full = result->full, .plot_height = plot_height};
    write_section(&pen, result, &result->summary);
    for (const hs_section *entry = result->entries; entry; entry = entry->next) {
        write_section(&pen, result, entry);
    }
    write_notes(&pen, result->notes);
    write_tables(&pen, &result->summary, true);
    for (const hs_section *entry = result->entries; entry; entry = entry->next) {
        write_tables(&pen, entry, true);
    }
    if (pen.left_out && result->remedies) {
        hs_pen_end_line(&pen);
        hs_pen_write(&pen, HS_INK_FAINT, "--full shows the rest.");
    }
    hs_pen_end_line(&pen);
    out->failed |= pen.scratch.failed;
    hs_arena_free(&pen.scratch);
}

static size_t lines_from(const hs_buffer *out, size_t start)
{
    size_t lines = 0;
    for (size_t at = start; at < out->length; at++) {
        lines += out->text[at] == '\n';
    }
    return lines;
}

/* Advice is meant to fit one screen. It is the chart that gives way, and never a note. */
void hs_render_text(hs_buffer *out, const hiscore_result *result, bool color)
{
    static const int plot_heights[] = {HS_TALLEST_PLOT, 9, 7, 5, 0};
    bool is_advice = strcmp(result->action, "forecast") == 0 || strcmp(result->action, "plan") == 0;
    size_t start = out->length;
    for (size_t i = 0; i < HS_COUNT(plot_heights); i++) {
        out->length = start;
        write_result(out, result, color, plot_heights[i]);
        if (!is_advice || result->full || lines_from(out, start) <= SCREEN_LINES) {
            return;
        }
    }
}

void hs_render_notes(hs_buffer *out, const hiscore_result *result)
{
    for (const hs_note *note = result->notes; note; note = note->next) {
        hs_put_terminal(out, note->with_remedy, strlen(note->with_remedy));
        hs_put(out, "\n");
    }
}
