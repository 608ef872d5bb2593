/* Most commands are one call to the library. */
#include "commands.h"
#include "files.h"
#include "output.h"

static cli_status run(const cli_args *args, const cli_files *inputs, const cli_files *companions)
{
    hiscore_request *request = cli_new_request(args, args->command->name);
    for (const cli_file *file = inputs->items; file < inputs->items + inputs->count; file++) {
        hiscore_request_input(request, file->name, file->bytes, file->size);
    }
    cli_add_companions(request, companions);
    hiscore_error error;
    hiscore_result *result = hiscore_run(request, &error);
    cli_status status = result ? cli_show(args, result) : cli_report(&error);
    hiscore_result_free(result);
    hiscore_request_free(request);
    return status;
}

cli_status cli_run_on(const cli_args *args, const cli_words *paths)
{
    cli_files inputs = {0};
    cli_files companions = {0};
    cli_status status = cli_read_all(paths, &inputs);
    if (status == CLI_DONE) {
        status = cli_read_all(&args->companions, &companions);
    }
    if (status == CLI_DONE) {
        status = run(args, &inputs, &companions);
    }
    cli_files_free(&inputs);
    cli_files_free(&companions);
    return status;
}

cli_status cli_run_action(const cli_args *args)
{
    return cli_run_on(args, &args->paths);
}
