/* Whose numbers to show. A competition player must not see what the game hides, so a computer
 * player's are shown only on request. */
#include "engine/load.h"

#include <inttypes.h>

enum { MOST_NAMED = 5 };

bool hs_may_see(const hs_job *job, const hs_subject *subject)
{
    const hs_subject *human = job->subjects;
    while (human != NULL && !human->human) {
        human = human->next;
    }
    return subject->human || human == NULL || job->options.spoilers;
}

static void ask_for_entry(hs_job *job, const char *problem)
{
    const char *names = "";
    size_t visible = 0;
    bool some_hidden = false;
    for (const hs_subject *subject = job->subjects; subject; subject = subject->next) {
        if (!hs_may_see(job, subject)) {
            some_hidden = true;
        } else if (visible++ < MOST_NAMED) {
            names = hs_sprintf(job->arena, "%s%s%" PRId64 " %.40s", names, *names ? ", " : "",
                               subject->id, subject->name);
        }
    }
    if (visible > MOST_NAMED) {
        names = hs_sprintf(job->arena, "%s and %zu more", names, visible - MOST_NAMED);
    }
    (void)hs_fail_usage_about(job->error, "choose-entry",
                              some_hidden ? "--entry --spoilers" : "--entry",
                              "%s; the choice is %s%s", problem, names,
                              some_hidden ? " (computer players are hidden)" : "");
}

static bool is_meant(const hs_subject *subject, const char *entry)
{
    double id;
    if (entry == NULL) {
        return subject->human;
    }
    return hs_parse_number(entry, HS_DECIMAL_POINT, &id) ? id == (double)subject->id
                                                         : hs_same_name(subject->name, entry);
}

bool hs_pick_subjects(hs_job *job, bool several)
{
    const char *entry = job->options.entry;
    bool no_choice = job->subjects->next == NULL && entry == NULL;
    if (job->game->selects_entries || no_choice || (several && job->options.spoilers && !entry)) {
        return true;
    }
    size_t matches = 0;
    hs_subject *picked = NULL;
    for (hs_subject *subject = job->subjects; subject; subject = subject->next) {
        if (hs_may_see(job, subject) && is_meant(subject, entry)) {
            picked = subject;
            matches++;
        }
    }
    if (matches != 1) {
        const char *how_many = matches == 0 ? "no player is" : "several players are";
        const char *what = entry ? hs_sprintf(job->arena, "\"%.80s\"", entry) : "human";
        ask_for_entry(job, hs_sprintf(job->arena, "%s %s", how_many, what));
        return hs_blame(job->error, job->input);
    }
    picked->next = NULL;
    job->subjects = picked;
    return true;
}
