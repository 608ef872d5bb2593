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

enum { CLI_DEEPEST_FOLDER = 64 };

/* Reasons that errno has no number for. */
enum {
    CLI_DANGLING_LINK = -1,
    CLI_LINK_TO_FOLDER = -2,
    CLI_NOT_A_FILE = -3,
    CLI_FOLDER_SHUT = -4,
    CLI_FOLDER_TOO_DEEP = -5
};

bool cli_is_standard_input(const char *path);

/* Each sets errno on failure. */
FILE *cli_open(const char *path);
bool cli_read(const char *path, cli_file *file);

/* `problem` is an errno, or one of the reasons above. */
const char *cli_read_problem(int problem);
cli_status cli_fail_to_read(const char *name, int problem);

/* Says what went wrong, if anything does. Free `files` either way. */
cli_status cli_read_all(const cli_words *paths, cli_files *files);
void cli_files_free(cli_files *files);

/* Adds the file's size to `total`, and refuses if that passes the limit. */
cli_status cli_count_bytes(const cli_file *file, unsigned most_mib, uint64_t *total);

void cli_add_inputs(hiscore_request *request, const cli_files *files);
void cli_add_companions(hiscore_request *request, const cli_files *files);

/* `extensions` is in lower case, as ".mid .png"; the path may be in any case. */
bool cli_has_extension(const char *path, const char *extensions);

#endif
