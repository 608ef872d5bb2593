/* The command line, sorted into its parts. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "say.h"

#include <stdbool.h>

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
    const char *entry, *slot, *member, *encoding;
    const char *svg_path, *out_path;
    bool json, csv, spoilers, full, explain, help, version;
} cli_args;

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

/* A request with the fields and options of the command line, but none of its files. */
hiscore_request *cli_new_request(const cli_args *args, const char *action);

#endif
