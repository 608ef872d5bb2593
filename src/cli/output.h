/* Results, which go to standard output and to the files asked for. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "args.h"

#include <stdio.h>

/* Runs the request and frees it. If it fails, says why and sets `result` to NULL. */
cli_status cli_run(hiscore_request *request, hiscore_result **result);

/* The format that the options and the terminal call for. */
hiscore_format cli_format(const cli_args *args);

cli_status cli_print(FILE *stream, const hiscore_result *result, hiscore_format format);

/* Writes the files that the options ask for, and prints the result. */
cli_status cli_show(const cli_args *args, const hiscore_result *result);

cli_status cli_run_and_show(const cli_args *args, hiscore_request *request);

/* Flushes standard output, and reports it if anything could not be written there. */
cli_status cli_finish(cli_status status);

#endif
