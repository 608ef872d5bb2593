#include "args.h"

static void pass_option(hiscore_request *request, const char *key, const char *value)
{
    if (value != NULL) {
        hiscore_request_option(request, key, value);
    }
}

hiscore_request *cli_new_request(const cli_args *args, const char *action)
{
    hiscore_request *request = hiscore_request_new(action);
    if (args->game != NULL) {
        hiscore_request_field(request, "game", args->game);
    }
    for (size_t i = 0; i < args->fields.count; i += 2) {
        hiscore_request_field(request, args->fields.items[i], args->fields.items[i + 1]);
    }
    pass_option(request, "entry", args->entry);
    pass_option(request, "slot", args->slot);
    pass_option(request, "member", args->member);
    pass_option(request, "encoding", args->encoding);
    pass_option(request, "spoilers", args->spoilers ? "yes" : NULL);
    pass_option(request, "full", args->full ? "yes" : NULL);
    return request;
}
