#include "engine/what_if.h"

#include "core/check.h"

static void copy_baselines(hs_section *section, const hs_section *real)
{
    for (hs_value *value = section->values; value; value = value->next) {
        const hs_value *was = hs_find_value(real, value->key);
        if (was == NULL || was->cell.kind == HS_CELL_NUMBERS || was->cell.kind == HS_CELL_TEXTS) {
            continue;
        }
        value->baseline = was->cell;
        if (was->cell.kind == HS_CELL_TEXT && was->cell.text != NULL) {
            value->baseline.text = hs_strdup(&section->result->arena, was->cell.text);
        }
    }
}

/* Both lists are in the order of their ids. */
static void pair_entries(hs_section *entries, const hs_section *real)
{
    for (hs_section *entry = entries; entry; entry = entry->next) {
        while (real != NULL && real->id < entry->id) {
            real = real->next;
        }
        if (real != NULL && real->id == entry->id) {
            copy_baselines(entry, real);
        }
    }
}

void hs_add_baselines(hs_job *job, const hs_action *action, hs_section *entries)
{
    hiscore_result *real = hs_result_new(action->name, false);
    if (real == NULL) {
        job->arena->failed = true;
        return;
    }
    hiscore_error error = {.status = HISCORE_OK};
    hs_job unchanged = *job;
    unchanged.result = real;
    unchanged.arena = &real->arena;
    unchanged.error = &error;
    unchanged.original = NULL;
    unchanged.typed = NULL;
    void *scenario = hs_copy(&real->arena, job->original, 1, job->game->fields->size);
    if (scenario != NULL && hs_settle(&unchanged, scenario) &&
        hs_check_required(job->game->fields, scenario, action->name, &error) &&
        action->run(&unchanged, scenario)) {
        job->result->what_if = true;
        copy_baselines(&job->result->summary, &real->summary);
        pair_entries(entries, real->entries);
    }
    job->arena->failed |= real->arena.failed || error.status == HISCORE_NO_MEMORY;
    hiscore_result_free(real);
}
