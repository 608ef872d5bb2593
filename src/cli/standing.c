#include "standing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool cli_any_file(const char *path)
{
    (void)path;
    return true;
}

hiscore_result *cli_standing(const cli_args *args, const cli_files *companions, const char *path,
                             const char *earlier, hiscore_error *error)
{
    cli_file file;
    if (!cli_read(path, &file)) {
        error->status = errno == ENOMEM ? HISCORE_NO_MEMORY : HISCORE_BAD_INPUT;
        (void)snprintf(error->message, sizeof error->message, "%s", cli_read_problem(errno));
        return NULL;
    }
    hiscore_request *request = cli_new_request(args, "standing");
    hiscore_request_option(request, "explain", args->explain ? "yes" : "no");
    hiscore_request_input(request, NULL, file.bytes, file.size);
    if (earlier != NULL) {
        hiscore_request_input(request, NULL, earlier, strlen(earlier));
    }
    cli_add_companions(request, companions);
    hiscore_result *result = hiscore_run(request, error);
    hiscore_request_free(request);
    free(file.bytes);
    return result;
}
