/* `timeline` on folders. The library is first given only each file's standing, and says which few
 * saves it needs whole. It is then asked again, with those added. */
#include "commands.h"
#include "output.h"
#include "standings.h"

#include <stdlib.h>

static hiscore_request *request_on(const cli_args *args, const cli_files *standings,
                                   const cli_files *companions)
{
    hiscore_request *request = cli_new_request(args, "timeline");
    cli_add_inputs(request, standings);
    cli_add_companions(request, companions);
    return request;
}

static cli_status tell_story(const cli_args *args, const cli_files *standings,
                             const cli_files *companions)
{
    hiscore_request *request = request_on(args, standings, companions);
    hiscore_request_option(request, "explain", "no");
    hiscore_result *outline;
    cli_status status = cli_run(request, &outline);
    hiscore_value needed = hiscore_entry_value(hiscore_summary(outline), "saves_needed");
    cli_files saves = {0};
    if (status == CLI_DONE) {
        status = cli_read_all(&(cli_words){(char **)needed.strings, needed.count}, &saves);
    }
    if (status == CLI_DONE) {
        request = request_on(args, standings, companions);
        cli_add_inputs(request, &saves);
        status = cli_run_and_show(args, request);
    }
    cli_files_free(&saves);
    hiscore_result_free(outline);
    return status;
}

cli_status cli_timeline(const cli_args *args)
{
    cli_listing listing;
    cli_files companions = {0};
    cli_files standings = {0};
    cli_args each_file = *args;
    each_file.full = true; /* for the checksums that tell one line of play from another */
    each_file.spoilers &= args->entry != NULL; /* or else each rival would get a timeline */
    cli_status status = cli_walk_to_files(args, &listing);
    if (status == CLI_DONE && listing.count == 1 && listing.items[0].named) {
        status = cli_run_action(args);
    } else {
        status = status ? status : cli_read_all(&args->companions, &companions);
        status =
            status ? status : cli_read_standings(&each_file, &companions, &listing, &standings);
        status = status ? status : tell_story(args, &standings, &companions);
    }
    cli_files_free(&standings);
    cli_files_free(&companions);
    cli_listing_free(&listing);
    return status;
}
