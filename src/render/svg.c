/* A result as a picture: its shape or its first chart, under the headline. A result with neither
 * gets bars for the parts of its score. */
#include "render/svg.h"

#include "render/escape.h"
#include "render/render.h"
#include "render/svg_shape.h"

#include <stdlib.h>
#include <string.h>

#define HEADLINE_LETTERS ((size_t)78)
#define LINE_LETTERS ((size_t)120)

static void put_paragraph(hs_svg *svg, const char *text, size_t letters, double line_height,
                          const char *attributes)
{
    while (text && *text) {
        size_t length = hs_fit_words(text, letters);
        svg->y += line_height;
        hs_svg_text(svg, HS_SVG_MARGIN, svg->y, attributes,
                    hs_strndup(&svg->scratch, text, length));
        text += length + strspn(text + length, " ");
    }
}

static const char *marked(hs_svg *svg, const char *text, hs_confidence confidence)
{
    if (!text || confidence == HS_VERIFIED) {
        return text;
    }
    return hs_sprintf(&svg->scratch, "%s [%s]", text, hs_confidence_name(confidence));
}

static void put_heading(hs_svg *svg, const hiscore_result *result, const hs_section *section)
{
    const char *headline = section->headline ? section->headline : section->name;
    bool named = section->name && strstr(headline, section->name);
    const char *parts[] = {named ? NULL : section->name, section->context, result->game_name};
    const char *line = "";
    for (size_t i = 0; i < HS_COUNT(parts); i++) {
        if (parts[i] && !strstr(line, parts[i])) {
            line = hs_sprintf(&svg->scratch, "%s%s%s", line, *line ? " · " : "", parts[i]);
        }
    }
    put_paragraph(svg, marked(svg, headline, section->headline ? section->confidence : HS_VERIFIED),
                  HEADLINE_LETTERS, 24, "font-size='17' font-weight='600' fill='" HS_SVG_INK "'");
    put_paragraph(svg, line, LINE_LETTERS, 21, "font-size='12'");
}

static void put_key(hs_svg *svg, double *x, const char *swatch, const char *name)
{
    name = hs_shortened(&svg->scratch, name, LINE_LETTERS / 2);
    double width = 40 + HS_SVG_LETTER * (double)hs_text_width(name);
    if (*x + width > HS_SVG_WIDTH) {
        *x = HS_SVG_MARGIN;
        svg->y += 20;
    }
    hs_putf(svg->out, "<path transform='translate(%s %s)' d='M0-4h16' %s/>\n", HS_PX(*x),
            HS_PX(svg->y), swatch);
    hs_svg_text(svg, *x + 22, svg->y, "", name);
    *x += width;
}

static void put_legend(hs_svg *svg, const hs_chart *chart)
{
    double x = HS_SVG_MARGIN;
    svg->y += 22;
    for (size_t column = 0, series = 0; column < chart->table->column_count; column++) {
        bool bar = hs_chart_draws(chart, column, HS_ROLE_BAR);
        if (bar || hs_chart_draws(chart, column, HS_ROLE_LINE)) {
            const char *swatch = hs_sprintf(&svg->scratch, "stroke='%s' stroke-width='%d'",
                                            hs_svg_series_color(series++), bar ? 10 : 3);
            put_key(svg, &x, swatch, hs_chart_series_name(chart, column));
        }
    }
    if (chart->low != HS_NO_COLUMN) {
        const char *swatch = hs_sprintf(
            &svg->scratch, "stroke='%s' stroke-width='10' opacity='.16'", hs_svg_series_color(0));
        put_key(svg, &x, swatch, "Low to high");
    }
}

static const char *title_of(const hs_chart *chart)
{
    const hs_table *table = chart->table;
    for (size_t column = 0; !table->title && column < table->column_count; column++) {
        if (hs_chart_draws(chart, column, HS_ROLE_LINE) ||
            hs_chart_draws(chart, column, HS_ROLE_BAR)) {
            return hs_chart_series_name(chart, column);
        }
    }
    return table->title ? table->title : table->key;
}

static void put_body(hs_svg *svg, const hs_section *section, const hs_chart *chart,
                     const hiscore_result *result)
{
    const hs_table *table = chart->table;
    put_heading(svg, result, section);
    svg->y += 14;
    put_paragraph(svg, marked(svg, title_of(chart), chart->confidence), LINE_LETTERS - 20, 20,
                  "font-size='14' font-weight='600' fill='" HS_SVG_INK "'");
    if (chart->line_count + chart->bar_count > 1 || chart->low != HS_NO_COLUMN) {
        put_legend(svg, chart);
    }
    if (chart->line_count == 0 && table->rows[0][chart->x].kind == HS_CELL_TEXT) {
        hs_svg_bar_list(svg, chart);
    } else {
        hs_svg_plot(svg, chart);
    }
}

/* The body is drawn first, because it decides the height. */
static void put_chart(hs_buffer *out, const hiscore_result *result, const hs_section *section,
                      const hs_chart *chart)
{
    hs_buffer body = {0};
    hs_svg svg = {.out = &body, .y = 16};
    put_body(&svg, section, chart, result);
    double height = ceil(svg.y + 24);
    char *elements = hs_buffer_take(&body);
    hs_putf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='0 0 %s %s' "
            "role='img' font-family='Segoe UI, Helvetica, Arial, sans-serif' font-size='12' "
            "fill='" HS_SVG_MUTED "'>\n<title>",
            HS_PX(HS_SVG_WIDTH), HS_PX(height), HS_PX(HS_SVG_WIDTH), HS_PX(height));
    hs_put_xml(out, title_of(chart));
    hs_put(out, "</title>\n<rect width='100%' height='100%' fill='#fff'/>\n");
    hs_put(out, elements ? elements : "");
    hs_put(out, "</svg>\n");
    out->failed |= !elements || svg.scratch.failed;
    free(elements);
    hs_arena_free(&svg.scratch);
}

static bool draw_section(hs_buffer *out, const hiscore_result *result, const hs_section *section)
{
    if (section->shape) {
        hs_render_shape(out, section->shape);
        return true;
    }
    for (const hs_table *table = section->tables; table; table = table->next) {
        hs_chart chart;
        if (!table->appendix && hs_read_chart(table, &chart)) {
            put_chart(out, result, section, &chart);
            return true;
        }
    }
    return false;
}

static bool draw_parts(hs_buffer *out, const hiscore_result *result, const hs_section *section)
{
    const hs_node *root = section->explanation;
    if (!root || !root->sum || !root->children) {
        return false;
    }
    hs_column columns[] = {
        {.key = "part", .role = HS_ROLE_X},
        {.key = "points", .role = HS_ROLE_BAR, .style = root->children->style},
    };
    hs_arena scratch = {0};
    hs_table parts = {.key = "parts", .title = root->label, .arena = &scratch};
    parts.columns = columns;
    parts.column_count = HS_COUNT(columns);
    for (const hs_node *node = root->children; node; node = node->next) {
        hs_add_row(&parts, HS_STRING(node->label), HS_NUMBER(node->value));
        if (node->confidence > columns[1].confidence) {
            columns[1].confidence = node->confidence;
        }
    }
    hs_chart chart;
    bool drawn = !scratch.failed && hs_read_chart(&parts, &chart);
    if (drawn) {
        put_chart(out, result, section, &chart);
    }
    out->failed |= scratch.failed;
    hs_arena_free(&scratch);
    return drawn || out->failed;
}

bool hs_render_svg(hs_buffer *out, const hiscore_result *result)
{
    bool drawn = draw_section(out, result, &result->summary);
    for (const hs_section *entry = result->entries; entry && !drawn; entry = entry->next) {
        drawn = draw_section(out, result, entry);
    }
    return drawn || (result->entries && draw_parts(out, result, result->entries));
}
