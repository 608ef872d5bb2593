/* The files in folders. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

#include "args.h"
#include "system.h"

typedef struct cli_found {
    char *path;
    sys_info info;
    bool named;  /* on the command line, and not found in a folder */
    int problem; /* for cli_read_problem, if it is already known that it cannot be read */
} cli_found;

typedef struct cli_listing {
    cli_found *items;
    size_t count;
} cli_listing;

/* Lists each path that is not a folder as it is, and in place of a folder everything under it,
 * sorted. Only hidden files and the command's own outputs are left out. A path that does not exist
 * is an error, so that it cannot pass for one more unreadable file. Free `listing` either way. */
cli_status cli_walk(const cli_args *args, cli_listing *listing);

/* As above, but finding no file at all is an error too. */
cli_status cli_walk_to_files(const cli_args *args, cli_listing *listing);

void cli_listing_free(cli_listing *listing);

#endif
