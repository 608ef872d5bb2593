/* A file's standing is a little JSON, and all that `rank`, `timeline` and `watch` keep of it. */
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "files.h"
#include "walk.h"

/* Reads the file and runs the library's `standing` on it, with the options and fields of `args`.
 * `earlier` is the JSON of a standing to compare it with, or NULL. An error does not name the file.
 * Threads may call this at once. */
hiscore_result *cli_standing(const cli_args *args, const cli_files *companions,
                             const cli_found *file, const char *earlier, hiscore_error *error);

/* The standing of each file, or its error, under the file's name. Each core takes the next file, so
 * only one save a core is in memory. Free `standings` either way. */
cli_status cli_read_standings(const cli_args *args, const cli_files *companions,
                              const cli_listing *listing, cli_files *standings);

#endif
