/* Input files, read whole and never written to. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "args.h"

#include <stdio.h>

typedef struct cli_file {
    const char *name;
    char *bytes; /* for free() */
    size_t size;
} cli_file;

typedef struct cli_files {
    cli_file *items;
    size_t count;
} cli_files;

/* "-" is standard input. Each sets errno on failure, for cli_read_problem. */
FILE *cli_open(const char *path);
bool cli_read(const char *path, cli_file *file);

const char *cli_read_problem(int error_number);

/* Says what went wrong, if anything does. Free `files` either way. */
cli_status cli_read_all(const cli_words *paths, cli_files *files);
void cli_files_free(cli_files *files);

void cli_add_companions(hiscore_request *request, const cli_files *files);

/* `extension` is in lower case, with its dot; the path may be in any case. */
bool cli_has_extension(const char *path, const char *extension);

#endif
