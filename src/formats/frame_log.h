/* The frames in a CSV log from PresentMon or MangoHud. */
#ifndef HS_FRAME_LOG_H
#define HS_FRAME_LOG_H

#include "base/base.h"

#define HS_MAX_FRAME_RATE 1000000

typedef enum hs_logger { HS_NOT_A_LOG, HS_PRESENTMON, HS_MANGOHUD } hs_logger;

typedef struct hs_frame_log {
    hs_logger logger;
    hs_file file;
    char separator;
    size_t header_row, column_count;
    size_t timing_column, application_column;
} hs_frame_log;

typedef struct hs_frame {
    const char *application; /* empty if the log does not say; not checked to be UTF-8 */
    uint32_t rate;           /* frames a second, rounded */
} hs_frame;

/* Returns false, with the error set, to stop. */
typedef bool hs_frame_visitor(void *context, hs_frame frame, hiscore_error *error);

/* Looks for a log's header near the start. Fails only if memory runs out. */
bool hs_frame_log_open(const hs_file *file, hs_frame_log *log, hiscore_error *error);

/* Visits each frame that has a timing. A half-written last row is left out. */
bool hs_frame_log_visit(const hs_frame_log *log, hs_frame_visitor *visit, void *context,
                        hiscore_error *error);

#endif
