/* A result as a picture: its shape, its map or its first chart, under the headline. A result with
 * none of them gets bars for the parts of its score. */
#include "render/svg.h"

#include "render/escape.h"
#include "render/render.h"
#include "render/svg_map.h"
#include "render/svg_shape.h"
#include "render/terrain.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_REMARK ((size_t)60)

/* Wraps the text to the picture's width. */
static void put_paragraph(hs_svg *svg, const char *text, double size, bool heading)
{
    size_t letters = (size_t)((svg->width - 2 * HS_SVG_MARGIN) / (size * (heading ? 0.59 : 0.56)));
    const char *attributes =
        heading ? hs_sprintf(&svg->scratch, "font-size='%s' font-weight='600' fill='%s'",
                             HS_PX(size), svg->ink)
                : hs_sprintf(&svg->scratch, "font-size='%s'", HS_PX(size));
    while (text && *text) {
        size_t length = hs_fit_words(text, letters);
        svg->y += size + 8;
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

static void put_heading(hs_svg *svg, const hs_section *section)
{
    const hiscore_result *result = section->result;
    const char *headline = section->headline ? section->headline : section->name;
    bool named = section->name && strstr(headline, section->name);
    const char *parts[] = {named ? NULL : section->name, section->context, result->game_name};
    const char *line = "";
    for (size_t i = 0; i < HS_COUNT(parts); i++) {
        if (parts[i] && !strstr(line, parts[i])) {
            line = hs_sprintf(&svg->scratch, "%s%s%s", line, *line ? " · " : "", parts[i]);
        }
    }
    double larger = sqrt(svg->width / HS_SVG_WIDTH);
    put_paragraph(svg, marked(svg, headline, section->headline ? section->confidence : HS_VERIFIED),
                  17 * larger, true);
    put_paragraph(svg, line, 12 * larger, false);
}

/* The section's major values, side by side. */
static void put_figures(hs_svg *svg, const hs_section *section)
{
    double x = svg->width;
    for (const hs_value *value = section->values; value; value = value->next) {
        const char *figure = hs_cell_text(&svg->scratch, value->cell, value->style);
        if (!value->major || value->detail || value->label == NULL || !*figure) {
            continue;
        }
        const char *label = marked(svg, value->label, value->confidence);
        const char *remark =
            hs_shortened(&svg->scratch, value->remark ? value->remark : "", LONGEST_REMARK);
        size_t letters = hs_text_width(label) > hs_text_width(remark) ? hs_text_width(label)
                                                                      : hs_text_width(remark);
        double width = 32 + fmax(6.2 * (double)letters, 15 * (double)hs_text_width(figure));
        if (x + width > svg->width) {
            x = HS_SVG_MARGIN;
            svg->y += 76;
        }
        hs_svg_text(svg, x, svg->y - 42, "", label);
        hs_svg_text(
            svg, x, svg->y - 18,
            hs_sprintf(&svg->scratch, "font-size='22' font-weight='600' fill='%s'", svg->ink),
            figure);
        hs_svg_text(svg, x, svg->y, "font-size='11'", remark);
        x += width;
    }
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
            hs_svg_key(svg, &x, swatch, hs_chart_series_name(chart, column));
        }
    }
    if (chart->low != HS_NO_COLUMN) {
        const char *swatch = hs_sprintf(
            &svg->scratch, "stroke='%s' stroke-width='10' opacity='.16'", hs_svg_series_color(0));
        hs_svg_key(svg, &x, swatch, "Low to high");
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

static void put_chart(hs_svg *svg, const hs_chart *chart)
{
    svg->y += 12;
    put_paragraph(svg, marked(svg, title_of(chart), chart->confidence), 14, true);
    if (chart->line_count + chart->bar_count > 1 || chart->low != HS_NO_COLUMN) {
        put_legend(svg, chart);
    }
    if (chart->line_count == 0 && chart->table->rows[0][chart->x].kind == HS_CELL_TEXT) {
        hs_svg_bar_list(svg, chart);
    } else {
        hs_svg_plot(svg, chart);
    }
}

/* The body is drawn first, because it decides the height. This consumes it. */
static void put_document(hs_buffer *out, hs_svg *body, const char *title, const char *paper,
                         const char *muted_ink)
{
    double height = ceil(body->y + 24);
    char *elements = hs_buffer_take(body->out);
    hs_putf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='0 0 %s %s' "
            "role='img' font-family='Segoe UI, Helvetica, Arial, sans-serif' font-size='12' "
            "fill='%s'>\n<title>",
            HS_PX(body->width), HS_PX(height), HS_PX(body->width), HS_PX(height), muted_ink);
    hs_put_xml(out, title);
    hs_putf(out, "</title>\n<rect width='100%%' height='100%%' fill='%s'/>\n", paper);
    hs_put(out, elements ? elements : "");
    hs_put(out, "</svg>\n");
    out->failed |= !elements || body->scratch.failed;
    free(elements);
    hs_arena_free(&body->scratch);
}

static void draw_map(hs_buffer *out, const hs_section *section)
{
    hs_svg svg = {
        .out = &(hs_buffer){0}, .width = hs_svg_map_width(section->map), .ink = "#fff", .y = 16};
    put_heading(&svg, section);
    hs_svg_map(&svg, section->map);
    put_figures(&svg, section);
    put_document(out, &svg, "Map", hs_terrain_looks[HS_UNEXPLORED].color, "#aab6c3");
}

/* The first table from this one on that can be drawn, or NULL. */
static const hs_table *next_chart(const hs_table *table, hs_chart *chart)
{
    while (table != NULL && (table->appendix || !hs_read_chart(table, chart))) {
        table = table->next;
    }
    return table;
}

/* A section with a history has all its charts drawn, and then its small maps. */
static void draw_charts(hs_buffer *out, const hs_section *section, const hs_chart *first)
{
    hs_svg svg = {.out = &(hs_buffer){0}, .width = HS_SVG_WIDTH, .ink = HS_SVG_INK, .y = 16};
    put_heading(&svg, section);
    put_chart(&svg, first);
    if (section->map != NULL) {
        for (hs_chart chart = *first; next_chart(chart.table->next, &chart) != NULL;) {
            put_chart(&svg, &chart);
        }
        svg.y += 12;
        put_paragraph(&svg, "Borders over time", 14, true);
        hs_svg_map_frames(&svg, section->map);
    }
    put_document(out, &svg, title_of(first), "#fff", HS_SVG_MUTED);
}

static bool draw_section(hs_buffer *out, const hs_section *section)
{
    hs_chart chart;
    bool has_chart = next_chart(section->tables, &chart) != NULL;
    if (section->shape != NULL) {
        hs_render_shape(out, section->shape);
    } else if (section->map != NULL && (section->map->frames.count == 0 || !has_chart)) {
        draw_map(out, section);
    } else if (has_chart) {
        draw_charts(out, section, &chart);
    }
    return section->shape || section->map || has_chart;
}

static bool draw_parts(hs_buffer *out, const hs_section *section)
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
        draw_charts(out, section, &chart);
    }
    out->failed |= scratch.failed;
    hs_arena_free(&scratch);
    return drawn || out->failed;
}

bool hs_render_svg(hs_buffer *out, const hiscore_result *result)
{
    bool drawn = draw_section(out, &result->summary);
    for (const hs_section *entry = result->entries; entry && !drawn; entry = entry->next) {
        drawn = draw_section(out, entry);
    }
    return drawn || (result->entries && draw_parts(out, result->entries));
}
