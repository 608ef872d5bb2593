#include "commands.h"
#include "output.h"
#include "overwrite.h"
#include "parse.h"
#include "system.h"

static cli_status dispatch(const cli_args *args)
{
    if (args->version) {
        (void)printf("hiscore %s\n", hiscore_version());
        return CLI_DONE;
    }
    if (args->help || args->command == NULL) {
        cli_print_help(args->help ? stdout : stderr, args->command);
        return args->help ? CLI_DONE : CLI_BAD_USAGE;
    }
    cli_status status = cli_check_outputs(args);
    return status == CLI_DONE ? args->command->run(args) : status;
}

int main(int argc, char **argv)
{
    sys_start(&argc, &argv);
    cli_args args;
    cli_status status = cli_parse(argc, argv, &args);
    if (status == CLI_DONE) {
        status = dispatch(&args);
    }
    cli_args_free(&args);
    status = cli_finish(status);
    sys_hold_window();
    return (int)status;
}
