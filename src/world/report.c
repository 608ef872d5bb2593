/* The action `victory`. */
#include "world/victory.h"

hs_section *hs_report_victory(hs_job *job, const hs_victory_status *status)
{
    hs_section *entry = hs_subject_entry(job);
    hs_add_value(entry, "decided", HS_TRUTH(status->outcome.decided));
    return entry;
}

const char *hs_victory_warning(const hs_job *job, const hs_victory_status *status)
{
    (void)job;
    (void)status;
    return NULL;
}
