/* Bars that lie flat, so that their names can be read. */
#include "render/svg.h"

#define MOST_ROWS ((size_t)40)
#define LONGEST_NAME ((size_t)40)
#define VALUE_ROOM 84.0
#define THICKNESS 18.0
#define SPACING 10.0

typedef struct track {
    double left, width;
} track;

static const char *row_name(hs_svg *svg, const hs_chart *chart, size_t row)
{
    return hs_shortened(&svg->scratch, hs_chart_row_name(&svg->scratch, chart, row), LONGEST_NAME);
}

static void put_row(hs_svg *svg, const hs_chart *chart, size_t row, track bars)
{
    const hs_table *table = chart->table;
    bool marked = table->mark && row == table->marked_row;
    double zero = bars.left + bars.width * hs_axis_share(&chart->y, 0);
    hs_svg_text(svg, bars.left - 12, svg->y + THICKNESS * (double)chart->bar_count / 2 + 4,
                marked ? "text-anchor='end' font-weight='600' fill='" HS_SVG_MARK "'"
                       : "text-anchor='end' fill='" HS_SVG_INK "'",
                row_name(svg, chart, row));
    for (size_t column = 0, series = 0; column < table->column_count; column++) {
        if (!hs_chart_draws(chart, column, HS_ROLE_BAR)) {
            continue;
        }
        double end = bars.left + bars.width * hs_chart_up(chart, row, column);
        if (!isnan(end)) {
            bool loss = end < zero && chart->bar_count == 1;
            hs_svg_bar(svg, zero, svg->y, end - zero, THICKNESS - 1,
                       loss ? HS_SVG_MARK : hs_svg_series_color(series));
            hs_svg_text(svg, fmax(zero, end) + 8, svg->y + 13, "",
                        hs_chart_cell_text(&svg->scratch, chart, row, column));
        }
        series++;
        svg->y += THICKNESS;
    }
    svg->y += SPACING;
}

void hs_svg_bar_list(hs_svg *svg, const hs_chart *chart)
{
    size_t all = chart->table->row_count;
    size_t shown = all < MOST_ROWS ? all : MOST_ROWS;
    double letters = 0;
    for (size_t row = 0; row < shown; row++) {
        letters = fmax(letters, (double)hs_text_width(row_name(svg, chart, row)));
    }
    track bars = {.left = HS_SVG_MARGIN + letters * HS_SVG_LETTER + 12};
    bars.width = HS_SVG_WIDTH - HS_SVG_MARGIN - VALUE_ROOM - bars.left;
    svg->y += 20;
    double top = svg->y;
    for (size_t row = 0; row < shown; row++) {
        put_row(svg, chart, row, bars);
    }
    double zero = bars.left + bars.width * hs_axis_share(&chart->y, 0);
    hs_svg_line(svg, zero, top - SPACING / 2, zero, svg->y - SPACING / 2, HS_SVG_MUTED);
    if (shown < all) {
        svg->y += 14;
        hs_svg_text(svg, bars.left, svg->y, "",
                    hs_sprintf(&svg->scratch, "and %s more", HS_WHOLE(all - shown)));
    }
}
