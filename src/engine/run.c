/* hiscore_run: reads the options, and sees that a failure leaves nothing behind. */
#include "engine/actions.h"

static bool set_switch(const hs_setting *option, bool *value, hiscore_error *error)
{
    return hs_parse_bool(option->value, value) ||
           hs_fail_usage(error, "the option %s is yes or no", option->key);
}

static bool set_option(hs_job *job, const hs_setting *option)
{
    if (hs_same_name(option->key, "explain")) {
        return set_switch(option, &job->result->explained, job->error);
    }
    if (hs_same_name(option->key, "full")) {
        return set_switch(option, &job->result->full, job->error);
    }
    if (hs_same_name(option->key, "spoilers")) {
        return set_switch(option, &job->options.spoilers, job->error);
    }
    const char **text = hs_same_name(option->key, "entry")      ? &job->options.entry
                        : hs_same_name(option->key, "slot")     ? &job->options.slot
                        : hs_same_name(option->key, "encoding") ? &job->options.encoding
                                                                : NULL;
    if (text == NULL) {
        return hs_fail_usage(job->error, "the option \"%.80s\" is not known", option->key);
    }
    *text = hs_strdup(job->arena, option->value);
    return true;
}

static bool run(const hiscore_request *request, hiscore_result *result, hiscore_error *error)
{
    hs_job job = {.result = result, .arena = &result->arena, .error = error};
    for (size_t i = 0; i < request->options.count; i++) {
        if (!set_option(&job, &request->options.items[i])) {
            return false;
        }
    }
    return hs_run_action(&job, request);
}

hiscore_result *hiscore_run(const hiscore_request *request, hiscore_error *error)
{
    hiscore_error unwanted;
    error = error ? error : &unwanted;
    bool whole = request != NULL && !request->arena.failed;
    hiscore_result *result = whole ? hs_result_new(request->action, true) : NULL;
    bool done = result != NULL && run(request, result, error);
    if (result == NULL || result->arena.failed) {
        done = hs_fail_memory(error);
    }
    if (!done) {
        hiscore_result_free(result);
        return NULL;
    }
    return result;
}
