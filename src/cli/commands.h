/* The commands, and their help. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "args.h"

#include <stdio.h>

/* Ends with a row that has no name. */
extern const cli_command cli_commands[];

const cli_command *cli_find_command(const char *name);

/* Of one command, or with NULL of the whole program. */
void cli_print_help(FILE *stream, const cli_command *command);

/* Runs the library's action of the command's name on the files given. */
cli_status cli_run_action(const cli_args *args);

cli_status cli_batch(const cli_args *args);
cli_status cli_rank(const cli_args *args);
cli_status cli_timeline(const cli_args *args);
cli_status cli_watch(const cli_args *args);

#endif
