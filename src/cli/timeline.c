#include "commands.h"
#include "standing.h"
#include "walk.h"

cli_status cli_timeline(const cli_args *args)
{
    cli_words paths;
    cli_status status = cli_walk(&args->paths, cli_any_file, &paths);
    if (status == CLI_DONE) {
        status = cli_run_on(args, &paths);
    }
    cli_walk_free(&paths);
    return status;
}
