/* The action `plan`: which of its three questions is being asked, and of what company. */
#include "games/gdt/actions.h"

#include "games/gdt/entry.h"
#include "games/gdt/plan/report.h"
#include "games/gdt/remarks.h"
#include "games/gdt/subject.h"

static bool was_typed(const hs_job *job, const char *name)
{
    const hs_field *field = hs_find_field(&gdt_scenario_fields, name);
    return job->typed && job->typed[field - gdt_scenario_fields.items];
}

/* A save's unfinished game counts as finished once the player says what its points will be. */
static bool is_finished(const hs_job *job, const gdt_scenario *scenario)
{
    const gdt_release *game = &scenario->game;
    bool described =
        game->topic && hs_is_set(game->genre) && hs_is_set(game->design) && hs_is_set(game->tech);
    bool final = !scenario->in_development || was_typed(job, "design") || was_typed(job, "tech");
    return described && final && scenario->releases.count == 0 && !hs_is_set(scenario->plan.games);
}

/* The save's unfinished game is the one before the planned game, and pins nothing. */
static void look_past_unfinished(hs_job *job, gdt_scenario *scenario, gdt_moment *moment)
{
    static const char *const parts[] = {
        "title",     "topic",     "genre",     "second_genre", "audience", "size",
        "platforms", "sliders",   "design",    "tech",         "bugs",     "mmo",
        "sequel",    "expansion", "sequel_to", "parent_week",  "engine",   "repeats_last"};
    const gdt_release *unfinished =
        &(job->original ? (const gdt_scenario *)job->original : scenario)->game;
    moment->last_topic = unfinished->topic;
    moment->last_genre = unfinished->genre;
    moment->last_second_genre =
        hs_is_set(unfinished->second_genre) ? unfinished->second_genre : GDT_NO_GENRE;
    for (size_t i = 0; i < HS_COUNT(parts); i++) {
        if (!was_typed(job, parts[i])) {
            hs_field_reset(hs_find_field(&gdt_scenario_fields, parts[i]), scenario);
        }
    }
    hs_add_note(
        job->result, NULL, NULL,
        "This plan is for the game after the one in development, whose review may still "
        "move the target. To improve that one, give its design and tech, or pick entry %zu.",
        gdt_listed_count(scenario));
}

/* A date that the player types is the release's own. */
static double last_release(const hs_job *job, const gdt_scenario *scenario,
                           const gdt_moment *moment)
{
    size_t count = gdt_listed_count(scenario);
    if (count == 0 || was_typed(job, "week") || was_typed(job, "year")) {
        return HS_UNSET_REAL;
    }
    gdt_release last = gdt_listed_in_full(scenario, moment, count - 1);
    return scenario->in_development ? moment->week : gdt_week_of(&last);
}

bool gdt_plan(hs_job *job, const void *scenario)
{
    gdt_scenario company = *(const gdt_scenario *)scenario;
    gdt_note_mods(job->result, &company);
    if (job->options.entry && hs_is_set(company.plan.games)) {
        return hs_fail_usage(job->error,
                             "games plans new releases, so it does not go with an entry");
    }
    if (job->options.entry || is_finished(job, &company)) {
        gdt_review review;
        return gdt_chosen_review(job, &company, &review) && gdt_need_known(&review, job->error) &&
               gdt_plan_changes(job, &company, &review);
    }
    gdt_moment today;
    if (!gdt_today(&company, &today, job->error)) {
        return false;
    }
    if (company.in_development) {
        look_past_unfinished(job, &company, &today);
    }
    if (hs_is_set(company.game.design) != hs_is_set(company.game.tech)) {
        return hs_fail(job->error, "give both design and tech, or their sum as points");
    }
    gdt_brief brief;
    if (!gdt_brief_of(job->arena, &company, &today, last_release(job, &company, &today), &brief,
                      job->error)) {
        return false;
    }
    bool several = hs_is_set(company.plan.games) && company.plan.games > 1;
    return several ? gdt_plan_run(job, &brief, (int)company.plan.games)
                   : gdt_plan_next(job, &brief);
}
