#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "args.h"

/* Says what is wrong, if anything is. The words stay those of argv. Free `args` either way. */
cli_status cli_parse(int argc, char **argv, cli_args *args);
void cli_args_free(cli_args *args);

#endif
