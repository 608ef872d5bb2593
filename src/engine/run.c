/* hiscore_run, which sees that a failure leaves nothing behind. */
#include "engine/actions.h"

hiscore_result *hiscore_run(const hiscore_request *request, hiscore_error *error)
{
    hiscore_error unwanted;
    hs_job job;
    bool done =
        hs_start_job(&job, request, error ? error : &unwanted) && hs_run_action(&job, request);
    if (job.result == NULL) {
        return NULL;
    }
    if (job.arena->failed) {
        done = hs_fail_memory(job.error);
    }
    /* An action may have carried on past a step that was cancelled, as `rank` does past a bad file.
     */
    if (hs_is_cancelled(&job) || !done) {
        hiscore_result_free(job.result);
        return NULL;
    }
    job.result->scenario_is_answer &= !job.options.as_result;
    return job.result;
}
