#include "render/chart.h"

#include "render/cell.h"

#define Y_STEPS 5

static double number_at(const hs_table *table, size_t row, size_t column)
{
    return column == HS_NO_COLUMN ? HS_UNSET_REAL : hs_cell_number(table->rows[row][column]);
}

static size_t column_with(const hs_table *table, hs_role role)
{
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == role) {
            return column;
        }
    }
    return HS_NO_COLUMN;
}

bool hs_chart_has_event(const hs_chart *chart, size_t row, size_t column)
{
    hs_cell cell = chart->table->rows[row][column];
    return cell.kind == HS_CELL_TEXT && cell.text != NULL;
}

bool hs_chart_draws(const hs_chart *chart, size_t column, hs_role role)
{
    const hs_table *table = chart->table;
    if (column == HS_NO_COLUMN || table->columns[column].role != role) {
        return false;
    }
    for (size_t row = 0; row < table->row_count; row++) {
        if (role == HS_ROLE_EVENT ? hs_chart_has_event(chart, row, column)
                                  : !isnan(number_at(table, row, column))) {
            return true;
        }
    }
    return false;
}

static void widen(const hs_table *table, size_t column, double *low, double *high)
{
    for (size_t row = 0; row < table->row_count; row++) {
        *low = fmin(*low, number_at(table, row, column));
        *high = fmax(*high, number_at(table, row, column));
    }
}

static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double digits = least / power;
    return power * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
}

static bool make_axis(double low, double high, int steps, hs_style style, hs_axis *axis)
{
    if (high - low <= fabs(high) * 1e-9 + 1e-12) {
        double room = high == 0 ? 1 : fabs(high) / 10;
        low -= low == 0 ? 0 : room;
        high += room;
    }
    double step = round_step((high - low) / steps);
    double first = floor(low / step + 1e-9);
    double last = ceil(high / step - 1e-9);
    if (!isfinite(last * step - first * step) || last <= first) {
        return false;
    }
    style.decimals = (int)fmin(fmax(0, ceil(-log10(style.percent ? step * 100 : step) - 1e-9)), 8);
    /* Two digits must still tell one tick from the next. */
    style.rough &= step * 20 >= fmax(fabs(low), fabs(high));
    *axis = (hs_axis){first * step, last * step, step, (size_t)(last - first), style};
    return true;
}

static void place_rows(hs_chart *chart)
{
    const hs_table *table = chart->table;
    chart->left = chart->right = HS_UNSET_REAL;
    widen(table, chart->x, &chart->left, &chart->right);
    double span = chart->right - chart->left;
    chart->by_row = chart->bar_count > 0 || !isfinite(span) || span == 0;
}

bool hs_read_chart(const hs_table *table, hs_chart *chart)
{
    *chart = (hs_chart){
        .table = table,
        .x = column_with(table, HS_ROLE_X),
        .x_label = column_with(table, HS_ROLE_X_LABEL),
        .low = column_with(table, HS_ROLE_LOW),
        .high = column_with(table, HS_ROLE_HIGH),
        .area = column_with(table, HS_ROLE_AREA),
    };
    chart->area = hs_chart_draws(chart, chart->area, HS_ROLE_AREA) ? chart->area : HS_NO_COLUMN;
    if (!hs_chart_draws(chart, chart->low, HS_ROLE_LOW) ||
        !hs_chart_draws(chart, chart->high, HS_ROLE_HIGH)) {
        chart->low = chart->high = HS_NO_COLUMN;
    }
    double low = HS_UNSET_REAL;
    double high = HS_UNSET_REAL;
    hs_style style = {0};
    for (size_t i = 0; i < table->column_count; i++) {
        const hs_column *column = &table->columns[i];
        bool line = hs_chart_draws(chart, i, HS_ROLE_LINE);
        bool bar = hs_chart_draws(chart, i, HS_ROLE_BAR);
        if (line || bar || i == chart->low || i == chart->high) {
            widen(table, i, &low, &high);
            style = chart->line_count + chart->bar_count == 0 ? column->style : style;
            hs_confidence own = column->confidence == HS_UNMARKED ? HS_MODEL : column->confidence;
            chart->confidence = hs_weaker(chart->confidence, own);
        }
        chart->line_count += line;
        chart->bar_count += bar;
    }
    if (chart->x == HS_NO_COLUMN || chart->line_count + chart->bar_count == 0) {
        return false;
    }
    place_rows(chart);
    chart->least = chart->bar_count > 0 ? fmin(low, 0) : low;
    chart->most = chart->bar_count > 0 ? fmax(high, 0) : high;
    return make_axis(chart->least, chart->most, Y_STEPS, style, &chart->y);
}

void hs_coarsen_chart(hs_chart *chart, int steps)
{
    if (steps < Y_STEPS) {
        (void)make_axis(chart->least, chart->most, steps, chart->y.style, &chart->y);
    }
}

double hs_chart_area_top(const hs_chart *chart)
{
    double low = 0;
    double high = 1;
    widen(chart->table, chart->area, &low, &high);
    return high;
}

const char *hs_chart_series_name(const hs_chart *chart, size_t column)
{
    const hs_column *series = &chart->table->columns[column];
    return series->label ? series->label : series->key;
}

double hs_chart_across(const hs_chart *chart, size_t row)
{
    if (chart->by_row) {
        return ((double)row + 0.5) / (double)chart->table->row_count;
    }
    return (number_at(chart->table, row, chart->x) - chart->left) / (chart->right - chart->left);
}

double hs_axis_share(const hs_axis *axis, double value)
{
    return (value - axis->low) / (axis->high - axis->low);
}

double hs_chart_up(const hs_chart *chart, size_t row, size_t column)
{
    return hs_axis_share(&chart->y, number_at(chart->table, row, column));
}

const char *hs_axis_tick(hs_arena *arena, const hs_axis *axis, size_t tick)
{
    double value = (round(axis->low / axis->step) + (double)tick) * axis->step;
    return value == 0 ? "0" : hs_number_text(arena, value, axis->style);
}

const char *hs_chart_cell_text(hs_arena *arena, const hs_chart *chart, size_t row, size_t column)
{
    if (column == HS_NO_COLUMN) {
        return "";
    }
    const hs_table *table = chart->table;
    return hs_cell_text(arena, table->rows[row][column], table->columns[column].style);
}

const char *hs_chart_row_name(hs_arena *arena, const hs_chart *chart, size_t row)
{
    const char *name = hs_chart_cell_text(arena, chart, row, chart->x);
    const char *label = hs_chart_cell_text(arena, chart, row, chart->x_label);
    if (chart->table->rows[row][chart->x].kind == HS_CELL_NUMBER) {
        name = hs_sprintf(arena, "%s %s", hs_chart_series_name(chart, chart->x), name);
    }
    return *label ? hs_sprintf(arena, "%s, %s", name, label) : name;
}

static size_t nearest_row(const hs_chart *chart, double x)
{
    size_t nearest = 0;
    double least = (double)INFINITY;
    for (size_t row = 0; row < chart->table->row_count; row++) {
        double distance = fabs(number_at(chart->table, row, chart->x) - x);
        if (distance < least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

size_t hs_chart_x_ticks(const hs_chart *chart, size_t *rows, size_t most)
{
    size_t count = 0;
    if (chart->by_row) {
        size_t stride = (chart->table->row_count + most - 1) / most;
        for (size_t row = 0; row < chart->table->row_count; row += stride) {
            rows[count++] = row;
        }
        return count;
    }
    double step = round_step((chart->right - chart->left) / (double)most);
    for (size_t tick = 0; tick < most; tick++) {
        double x = (ceil(chart->left / step) + (double)tick) * step;
        size_t row = nearest_row(chart, x);
        if (x <= chart->right && (count == 0 || row != rows[count - 1])) {
            rows[count++] = row;
        }
    }
    return count;
}
