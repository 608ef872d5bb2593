/* The actions that give what is in a file without scoring it. */
#include "core/check.h"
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
    job->wants_world = true;
    if (!read_only_input(job, request) || !hs_pick_subjects(job, false)) {
        return false;
    }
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
    bool rivals = false;
    for (const hs_subject *subject = job->subjects; subject; subject = subject->next) {
        rivals |= !subject->human;
        if (hs_may_see(job, subject)) {
            hs_section *entry = hs_add_entry(job->result, subject->id, subject->name);
            hs_add_value(entry, "human", HS_TRUTH(subject->human), .label = "Human");
            const hs_calendar *calendar = job->game->calendar;
            int64_t turn =
                calendar && hs_check_ranges(job->game->fields, subject->scenario, job->error)
                    ? calendar->this_turn(subject->scenario)
                    : HS_UNSET_INT;
            hs_add_value(entry, "turn", hs_is_set(turn) ? HS_NUMBER(turn) : HS_NULL,
                         .confidence = HS_VERIFIED);
        }
    }
    bool is_save = job->input && hiscore_is_save(job->input->bytes, job->input->size);
    hs_add_value(&job->result->summary, "is_save", HS_TRUTH(is_save));
    hs_add_value(&job->result->summary, "rivals", HS_TRUTH(rivals));
    return true;
}
