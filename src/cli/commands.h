/* The commands, and their help. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "args.h"

#include <stdio.h>

typedef struct cli_command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *examples[3]; /* what follows the command's name; the first is in the general help */
    const char *details;     /* whole lines, or NULL */
    cli_status (*run)(const cli_args *args);
    bool takes_folders;
    bool answers_with_scenario; /* so its notes go to standard error */
} cli_command;

/* Ends with a row that has no name. */
extern const cli_command cli_commands[];

const cli_command *cli_find_command(const char *name);

/* Of one command, or with NULL of the whole program. */
void cli_print_help(FILE *stream, const cli_command *command);

/* Runs the library's action of the command's name on the files given. */
cli_status cli_run_action(const cli_args *args);
cli_status cli_run_on(const cli_args *args, const cli_words *paths);

cli_status cli_batch(const cli_args *args);
cli_status cli_rank(const cli_args *args);
cli_status cli_timeline(const cli_args *args);
cli_status cli_watch(const cli_args *args);
cli_status cli_measure(const cli_args *args);

#endif
