/* libcsv pushes cells at callbacks. Feeding it one line at a time turns that into rows that a
 * caller pulls, and lets a row be measured before any memory is spent on it. */
#include "formats/csv.h"

#include "base/error.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

struct hs_csv {
    struct csv_parser parser;
    const uint8_t *at, *end;
    hiscore_error *error;
    char separator;
    bool failed;
    bool row_ended;
    hs_csv_row row;
    size_t empty_rows;
    size_t used; /* of `text` */
    const char *cells[HS_CSV_MAX_COLUMNS];
    char text[HS_CSV_MAX_ROW_SIZE + 1];
};

static void keep_cell(void *bytes, size_t length, void *context)
{
    hs_csv *csv = context;
    const char *text = bytes;
    /* libcsv leaves the spaces inside quotes. */
    for (; length > 0 && text[0] == ' '; length--) {
        text++;
    }
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    size_t column = csv->row.width++;
    if (length > 0) {
        csv->row.count = column + 1;
    }
    if (column >= HS_CSV_MAX_COLUMNS) {
        return;
    }
    /* This fits: a cell is no longer than its source, and its terminator replaces a separator. */
    char *cell = csv->text + csv->used;
    if (length > 0) {
        memcpy(cell, text, length);
    }
    cell[length] = '\0';
    csv->cells[column] = cell;
    csv->used += length + 1;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    ((hs_csv *)context)->row_ended = true;
}

static bool skip(hs_csv *csv, const char *text)
{
    size_t length = strlen(text);
    bool found = (size_t)(csv->end - csv->at) >= length && memcmp(csv->at, text, length) == 0;
    if (found) {
        csv->at += length;
    }
    return found;
}

static bool skip_line_end(hs_csv *csv)
{
    bool carriage_return = skip(csv, "\r");
    return skip(csv, "\n") || carriage_return;
}

static void read_separator_line(hs_csv *csv)
{
    const uint8_t *start = csv->at;
    bool quoted = skip(csv, "\"");
    if ((skip(csv, "sep=") || skip(csv, "SEP=")) && csv->at < csv->end) {
        char separator = (char)*csv->at++;
        if ((!quoted || skip(csv, "\"")) && skip_line_end(csv) && !strchr("\"\r\n", separator)) {
            csv->separator = separator;
            csv->row.number++;
            return;
        }
    }
    csv->at = start;
}

hs_csv *hs_csv_open(const hs_file *file, char separator, hiscore_error *error)
{
    hs_csv *csv = malloc(sizeof *csv);
    if (!csv) {
        (void)hs_fail_memory(error);
        return NULL;
    }
    csv->at = file->size > 0 ? file->bytes : (const uint8_t *)"";
    csv->end = csv->at + file->size;
    csv->error = error;
    csv->separator = separator;
    csv->failed = false;
    csv->empty_rows = 0;
    csv->row = (hs_csv_row){.cells = csv->cells};
    skip(csv, "\xEF\xBB\xBF");
    read_separator_line(csv);
    csv_init(&csv->parser, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&csv->parser, (unsigned char)csv->separator);
    csv_set_blk_size(&csv->parser, 4096);
    return csv;
}

static bool feed(hs_csv *csv, const uint8_t *bytes, size_t size)
{
    size_t done = csv_parse(&csv->parser, bytes, size, keep_cell, end_row, csv);
    /* A quote inside a bare cell, as in 3.5" disk, is harmless. Text after a closing quote is not:
     * read leniently, it would swallow the rows that follow. */
    if (done < size && csv_error(&csv->parser) == CSV_EPARSE && !csv->parser.quoted) {
        csv_set_opts(&csv->parser, CSV_REPALL_NL);
        done += csv_parse(&csv->parser, bytes + done, size - done, keep_cell, end_row, csv);
        csv_set_opts(&csv->parser, CSV_STRICT | CSV_REPALL_NL);
    }
    if (done == size) {
        return true;
    }
    if (csv_error(&csv->parser) != CSV_EPARSE) {
        return hs_fail_memory(csv->error);
    }
    return hs_fail(csv->error,
                   "row %zu: text follows a closing quote; double a quote inside a cell",
                   csv->row.number);
}

/* `room` is what the row may still take. */
static bool feed_line(hs_csv *csv, size_t *room)
{
    size_t left = (size_t)(csv->end - csv->at);
    size_t most = left < *room ? left : *room;
    size_t length = 0;
    while (length < most && csv->at[length] != '\n' && csv->at[length] != '\r') {
        length++;
    }
    if (memchr(csv->at, '\0', length)) {
        return hs_fail(csv->error, "row %zu is not UTF-8 text; save the sheet as \"CSV UTF-8\"",
                       csv->row.number);
    }
    if (length == *room) {
        return hs_fail(csv->error, "row %zu is longer than the limit of %zu KiB%s", csv->row.number,
                       HS_CSV_MAX_ROW_SIZE / 1024,
                       *room < HS_CSV_MAX_ROW_SIZE ? "; is a quote left open?" : "");
    }
    const uint8_t *line = csv->at;
    csv->at += length;
    *room -= length + 1;
    skip_line_end(csv);
    return feed(csv, line, length) && feed(csv, (const uint8_t *)"\n", 1);
}

static bool read_row(hs_csv *csv)
{
    csv->row = (hs_csv_row){.number = csv->row.number + 1, .cells = csv->cells};
    csv->used = 0;
    csv->row_ended = false;
    size_t room = HS_CSV_MAX_ROW_SIZE;
    while (!csv->row_ended) {
        if (csv->at == csv->end) {
            return hs_fail(csv->error, "row %zu: a quote is never closed", csv->row.number);
        }
        if (!feed_line(csv, &room)) {
            return false;
        }
    }
    if (csv->row.count == 0 && ++csv->empty_rows > HS_CSV_MAX_EMPTY_ROWS) {
        return hs_fail(csv->error, "row %zu: there are more than the limit of %zu empty rows",
                       csv->row.number, HS_CSV_MAX_EMPTY_ROWS);
    }
    if (csv->row.count > HS_CSV_MAX_COLUMNS) {
        return hs_fail_about(csv->error, "over-limit", NULL,
                             "row %zu has more than the limit of %zu columns", csv->row.number,
                             HS_CSV_MAX_COLUMNS);
    }
    return true;
}

const hs_csv_row *hs_csv_next(hs_csv *csv)
{
    while (csv && !csv->failed && csv->at < csv->end) {
        csv->failed = !read_row(csv);
        if (!csv->failed && csv->row.count > 0) {
            return &csv->row;
        }
    }
    return NULL;
}

bool hs_csv_close(hs_csv *csv)
{
    if (!csv) {
        return false;
    }
    bool read = !csv->failed;
    csv_free(&csv->parser);
    free(csv);
    return read;
}

char hs_csv_separator(const hs_csv *csv)
{
    return csv->separator;
}
