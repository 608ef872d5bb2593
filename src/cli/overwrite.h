/* No output replaces a save or an input, by any of its names. */
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "args.h"
#include "system.h"

/* Refuses an --svg or --out that is named as another kind of file, or that would replace a save,
 * a file on the command line, or standard input. */
cli_status cli_check_outputs(const cli_args *args);

/* The files that the command writes to, as far as they exist already. */
typedef struct cli_outputs {
    const cli_args *args;
    sys_info svg, out, printed, said;
} cli_outputs;

cli_outputs cli_outputs_of(const cli_args *args);

/* Whether a file found in a folder is one of the outputs. If it would also be an input, this says
 * so and sets `status`. */
bool cli_is_own_output(const cli_outputs *outputs, const char *path, const sys_info *info,
                       cli_status *status);

#endif
