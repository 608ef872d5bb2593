/* Messages, which go to standard error, and the exit status that goes with them. */
#ifndef CLI_SAY_H
#define CLI_SAY_H

#include "hiscore.h"

#ifdef __MINGW32__
#define CLI_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define CLI_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

typedef enum cli_status { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2 } cli_status;

/* One line, with nothing in it that a terminal would act on. */
void cli_say(const char *format, ...) CLI_PRINTF(1);

#define cli_fail(status, ...) (cli_say(__VA_ARGS__), (cli_status)(status))
#define cli_fail_memory() cli_fail(CLI_BAD_INPUT, "out of memory")

/* Says the library's message. */
cli_status cli_report(const hiscore_error *error);

typedef struct cli_error_line {
    char json[2 * sizeof(hiscore_error) + 64];
} cli_error_line;

/* A failure as JSON, with the number of its line unless that is 0. */
cli_error_line cli_error_json(const hiscore_error *error, size_t line);

#endif
