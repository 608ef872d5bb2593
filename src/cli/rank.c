/* `rank` on folders: the library is given each file's standing, and not the file. */
#include "commands.h"
#include "output.h"
#include "standings.h"

#include <string.h>

/* The field "start" may name a file, which the library then needs as a companion. */
static cli_status read_start(const cli_args *args, cli_files *start)
{
    cli_words path = {0};
    for (size_t i = 0; i < args->fields.count; i += 2) {
        sys_info info;
        char **value = &args->fields.items[i + 1];
        if (strcmp(args->fields.items[i], "start") == 0 && sys_describe(*value, &info) &&
            !info.is_folder) {
            path = (cli_words){value, 1};
        }
    }
    return cli_read_all(&path, start);
}

/* With no standings, it only checks what was typed. */
static cli_status rank(const cli_args *args, const cli_files *start, const cli_files *standings)
{
    hiscore_request *request = cli_new_request(args, "rank");
    cli_add_inputs(request, standings);
    cli_add_companions(request, start);
    hiscore_result *result;
    cli_status status = cli_run(request, &result);
    if (status == CLI_DONE && standings->count > 0) {
        bool any = hiscore_entry_at(result, 0) != NULL;
        /* There is then nothing to draw, but the reasons are still worth printing. */
        status = any ? cli_show(args, result) : cli_print(stdout, result, cli_format(args));
        if (status == CLI_DONE && !any) {
            (void)fflush(stdout);
            status = cli_fail(CLI_BAD_INPUT, "none of the files could be ranked");
        }
    }
    hiscore_result_free(result);
    return status;
}

cli_status cli_rank(const cli_args *args)
{
    cli_listing listing = {0};
    cli_files start = {0};
    cli_files companions = {0};
    cli_files standings = {0};
    cli_args each_file = *args;
    each_file.full = false;
    cli_status status = read_start(args, &start);
    status = status ? status : rank(args, &start, &standings);
    status = status ? status : cli_read_all(&args->companions, &companions);
    status = status ? status : cli_walk_to_files(args, &listing);
    status = status ? status : cli_read_standings(&each_file, &companions, &listing, &standings);
    status = status ? status : rank(args, &start, &standings);
    cli_files_free(&standings);
    cli_files_free(&companions);
    cli_files_free(&start);
    cli_listing_free(&listing);
    return status;
}
