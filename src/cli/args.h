/* The command line, sorted into its parts. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "hiscore.h"

#include <stdbool.h>

typedef enum cli_status { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2 } cli_status;

typedef struct cli_words {
    char **items;
    size_t count;
} cli_words;

typedef struct cli_args {
    const struct cli_command *command;
    cli_words paths;      /* "-" is standard input */
    cli_words companions; /* from --with */
    cli_words fields;     /* keys, each followed by its value */
    const char *game;     /* a game's name in place of a path */
    const char *entry, *slot, *encoding;
    const char *svg_path, *out_path;
    bool json, csv, spoilers, full, explain, help, version;
} cli_args;

/* Says what is wrong, if anything is. The words stay those of argv. Free `args` either way. */
cli_status cli_parse(int argc, char **argv, cli_args *args);
void cli_args_free(cli_args *args);

/* A request with the fields and options of the command line, but none of its files. */
hiscore_request *cli_new_request(const cli_args *args, const char *action);

#endif
