/* Results go to standard output and the files asked for; messages go to standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "args.h"

#include <stdio.h>

#ifdef __MINGW32__
#define CLI_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define CLI_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

/* One line on standard error, with nothing in it that a terminal would act on. */
void cli_say(const char *format, ...) CLI_PRINTF(1);

#define cli_fail(status, ...) (cli_say(__VA_ARGS__), (cli_status)(status))

/* Says the library's message, and gives the exit status that goes with it. */
cli_status cli_report(const hiscore_error *error);

typedef struct cli_error_line {
    char json[2 * sizeof(hiscore_error) + 64];
} cli_error_line;

/* A failure as JSON, with the number of its line unless that is 0. */
cli_error_line cli_error_json(const hiscore_error *error, size_t line);

/* Refuses an --svg or --out that would replace one of `inputs`, a companion, or a file of another
 * kind. */
cli_status cli_check_outputs(const cli_args *args, const cli_words *inputs);

/* The format that the options and the terminal call for. */
hiscore_format cli_format(const cli_args *args);

cli_status cli_print(FILE *stream, const hiscore_result *result, hiscore_format format);

/* Writes the files that the options ask for, and prints the result. */
cli_status cli_show(const cli_args *args, const hiscore_result *result);

/* Flushes standard output, and reports it if anything could not be written there. */
cli_status cli_finish(cli_status status);

#endif
