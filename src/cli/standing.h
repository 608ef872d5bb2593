/* One file's standing, which is all that `rank` and `watch` keep of it. */
#ifndef CLI_STANDING_H
#define CLI_STANDING_H

#include "files.h"

/* For cli_walk: a save is known by its content, whatever it is called. */
bool cli_any_file(const char *path);

/* Reads the file and runs the library's `standing` on it, with the options and fields of `args`.
 * `earlier` is the JSON of a standing to compare it with, or NULL. An error does not name the file.
 * Threads may call this at once. */
hiscore_result *cli_standing(const cli_args *args, const cli_files *companions, const char *path,
                             const char *earlier, hiscore_error *error);

#endif
