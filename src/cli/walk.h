/* The files in folders. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

#include "args.h"

/* Lists each path that is not a folder as it is, and in place of a folder the regular files under
 * it that are `wanted`, sorted. Hidden names and links to folders are passed over, and a folder
 * that cannot be read is listed itself, to fail when it is opened. Free `found` either way. */
cli_status cli_walk(const cli_words *paths, bool (*wanted)(const char *path), cli_words *found);
void cli_walk_free(cli_words *found);

#endif
