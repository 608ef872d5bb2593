/* A CSV file a row at a time, in constant memory:
 *
 *     hs_csv *csv = hs_csv_open(file, ',', error);
 *     const hs_csv_row *row;
 *     while ((row = hs_csv_next(csv)) != NULL) { ... }
 *     return hs_csv_close(csv);
 *
 * A byte-order mark, Excel's "sep=;" line, any kind of line end and empty rows are stepped over. */
#ifndef HS_CSV_H
#define HS_CSV_H

#include "base/base.h"

#define HS_CSV_MAX_ROW_SIZE ((size_t)64 * 1024)
#define HS_CSV_MAX_COLUMNS ((size_t)1000)
#define HS_CSV_MAX_EMPTY_ROWS ((size_t)1024 * 1024) /* a whole spreadsheet of them */

typedef struct hs_csv hs_csv;

typedef struct hs_csv_row {
    size_t number;            /* from 1, counting empty rows */
    const char *const *cells; /* unquoted and trimmed; not checked to be UTF-8 */
    size_t count;             /* up to the last cell that is not empty */
    size_t width;             /* with the empty cells after that */
} hs_csv_row;

/* A "sep=" line overrides `separator`. The file's bytes and `error` must last until the close.
 * NULL if memory ran out, which the other calls accept as a failure. */
hs_csv *hs_csv_open(const hs_file *file, char separator, hiscore_error *error);

/* The next row that holds anything, valid until the next call. NULL at the end or on failure. */
const hs_csv_row *hs_csv_next(hs_csv *csv);

/* False if reading failed; the error then names the row. */
bool hs_csv_close(hs_csv *csv);

/* The separator in use. */
char hs_csv_separator(const hs_csv *csv);

/* Empty past the end of the row. */
static inline const char *hs_csv_cell(const hs_csv_row *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

#endif
