#include "formats/frame_log.h"

#include "base/error.h"
#include "base/names.h"
#include "base/number.h"
#include "formats/csv.h"

#include <math.h>
#include <string.h>

/* MangoHud describes the machine before its header. */
#define SEARCHED_SIZE ((size_t)8 * 1024)
#define NO_COLUMN SIZE_MAX

static size_t find_column(const hs_csv_row *row, const char *name)
{
    for (size_t i = 0; i < row->count; i++) {
        if (hs_same_name(row->cells[i], name)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static void read_header(const hs_csv_row *row, hs_frame_log *log)
{
    size_t rate = find_column(row, "fps");
    size_t interval = find_column(row, "MsBetweenPresents");
    size_t frame_time = find_column(row, "FrameTime"); /* PresentMon 2's name for the interval */
    log->application_column = find_column(row, "Application");
    log->header_row = row->number;
    log->column_count = row->count;
    if (rate != NO_COLUMN && frame_time == rate + 1) {
        log->logger = HS_MANGOHUD;
        log->timing_column = rate;
    } else if (log->application_column != NO_COLUMN) {
        log->timing_column = interval != NO_COLUMN ? interval : frame_time;
        log->logger = log->timing_column != NO_COLUMN ? HS_PRESENTMON : HS_NOT_A_LOG;
    }
}

bool hs_frame_log_open(const hs_file *file, hs_frame_log *log, hiscore_error *error)
{
    *log = (hs_frame_log){.file = *file};
    hs_file start = *file;
    start.size = file->size < SEARCHED_SIZE ? file->size : SEARCHED_SIZE;
    /* Both programs write commas, but the log may have been through a spreadsheet. */
    for (const char *separator = ",;\t"; *separator && log->logger == HS_NOT_A_LOG; separator++) {
        log->separator = *separator;
        hs_csv *csv = hs_csv_open(&start, *separator, error);
        const hs_csv_row *row;
        while (log->logger == HS_NOT_A_LOG && (row = hs_csv_next(csv)) != NULL) {
            read_header(row, log);
        }
        if (!hs_csv_close(csv) && error->status == HISCORE_NO_MEMORY) {
            return false;
        }
    }
    return true;
}

/* A timing is known to be whole only if something follows it. */
static bool is_cut_short(const hs_frame_log *log, const hs_csv_row *row)
{
    return row->width < log->column_count && row->width <= log->timing_column + 1;
}

static bool is_placeholder(const char *cell)
{
    return cell[0] == '\0' || hs_same_name(cell, "NA") || hs_same_name(cell, "inf");
}

static bool visit_row(const hs_frame_log *log, const hs_csv_row *row, hs_frame_visitor *visit,
                      void *context, hiscore_error *error)
{
    const char *cell = hs_csv_cell(row, log->timing_column);
    /* Loggers never group thousands, so a comma is a decimal one. */
    hs_decimal_mark mark = strchr(cell, ',') ? HS_DECIMAL_COMMA : HS_DECIMAL_POINT;
    double timing = 0;
    if (!hs_parse_number(cell, mark, &timing) || timing < 0) {
        return is_placeholder(cell) ||
               hs_fail(error, "row %zu: \"%.40s\" is not a frame %s", row->number, cell,
                       log->logger == HS_MANGOHUD ? "rate" : "time");
    }
    if (timing == 0) {
        return true; /* the first frame, which has none before it */
    }
    double rate = round(log->logger == HS_MANGOHUD ? timing : 1000 / timing);
    hs_frame frame = {hs_csv_cell(row, log->application_column),
                      (uint32_t)fmin(rate, HS_MAX_FRAME_RATE)};
    return visit(context, frame, error);
}

/* Logs that were joined end to end repeat their header. */
static bool is_header(const hs_frame_log *log, const hs_csv_row *row)
{
    return strcmp(hs_csv_cell(row, log->application_column), "Application") == 0;
}

bool hs_frame_log_visit(const hs_frame_log *log, hs_frame_visitor *visit, void *context,
                        hiscore_error *error)
{
    hs_csv *csv = hs_csv_open(&log->file, log->separator, error);
    size_t short_row = 0;
    bool sound = true;
    const hs_csv_row *row;
    while (sound && (row = hs_csv_next(csv)) != NULL) {
        if (row->number <= log->header_row || is_header(log, row)) {
            continue;
        }
        if (short_row > 0) {
            sound = hs_fail(error, "row %zu has fewer cells than the log's header", short_row);
        } else if (is_cut_short(log, row)) {
            short_row = row->number;
        } else {
            sound = visit_row(log, row, visit, context, error);
        }
    }
    return hs_csv_close(csv) && sound;
}
