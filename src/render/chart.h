/* A table read as a chart: what the terminal and SVG drawings have in common. */
#ifndef HS_CHART_H
#define HS_CHART_H

#include "core/result.h"

#define HS_NO_COLUMN SIZE_MAX

typedef struct hs_axis {
    double low, high; /* never equal */
    double step;      /* between ticks: 1, 2 or 5 times a power of ten */
    size_t steps;     /* ticks, less one */
    hs_style style;
} hs_axis;

typedef struct hs_chart {
    const hs_table *table;
    size_t x, x_label, low, high, area; /* columns, or HS_NO_COLUMN */
    size_t line_count, bar_count;
    bool by_row; /* rows are spaced evenly, whatever their X */
    double left, right;
    double least, most; /* of all that is drawn against `y` */
    hs_axis y;
    hs_confidence confidence; /* of the least certain thing drawn */
} hs_chart;

/* False if the table is no chart or has no number to draw. */
bool hs_read_chart(const hs_table *table, hs_chart *chart);

/* Gives `y` about so many steps, for a low plot. */
void hs_coarsen_chart(hs_chart *chart, int steps);

/* The greatest number in the column that is drawn as an area, or 1 if that is more. */
double hs_chart_area_top(const hs_chart *chart);

/* Whether the column has this role and something to show for it. */
bool hs_chart_draws(const hs_chart *chart, size_t column, hs_role role);
bool hs_chart_has_event(const hs_chart *chart, size_t row, size_t column);
const char *hs_chart_series_name(const hs_chart *chart, size_t column);

/* From 0 at the left or the bottom to 1; NaN where there is no number. */
double hs_chart_across(const hs_chart *chart, size_t row);
double hs_chart_up(const hs_chart *chart, size_t row, size_t column);
double hs_axis_share(const hs_axis *axis, double value);

const char *hs_axis_tick(hs_arena *arena, const hs_axis *axis, size_t tick);
const char *hs_chart_cell_text(hs_arena *arena, const hs_chart *chart, size_t row, size_t column);

/* A row's X with its label: "Turn 210, 1500 AD". */
const char *hs_chart_row_name(hs_arena *arena, const hs_chart *chart, size_t row);

/* Up to `most` rows to name along the X axis, left to right, at round numbers where it can. */
size_t hs_chart_x_ticks(const hs_chart *chart, size_t *rows, size_t most);

#endif
