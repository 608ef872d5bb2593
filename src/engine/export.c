/* The actions that give what is in a file without scoring it. */
#include "engine/actions.h"
#include "engine/load.h"

static bool read_only_input(hs_job *job, const hiscore_request *request)
{
    if (request->inputs.count > 1) {
        return hs_fail_usage(job->error, "%s takes one input", request->action);
    }
    return hs_read_input(job, request, request->inputs.items);
}

bool hs_export(hs_job *job, const hiscore_request *request)
{
    if (!read_only_input(job, request) || !hs_pick_subjects(job, false)) {
        return false;
    }
    job->wants_world = true;
    const void *scenario = hs_prepare(job, request, job->subjects);
    hs_set_origin(job, scenario);
    job->result->scenario_is_answer = true;
    return scenario != NULL;
}

/* Whom the option "entry" may name, for a program that offers the choice. */
bool hs_list_players(hs_job *job, const hiscore_request *request)
{
    if (!read_only_input(job, request)) {
        return false;
    }
    hs_set_origin(job, NULL);
    for (const hs_subject *subject = job->subjects; subject; subject = subject->next) {
        if (hs_may_see(job, subject)) {
            hs_section *entry = hs_add_entry(job->result, subject->id, subject->name);
            hs_add_value(entry, "human", HS_TRUTH(subject->human), .label = "Human");
        }
    }
    return true;
}
