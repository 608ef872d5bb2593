/* Completes a subject's scenario from the companion files and the typed fields. */
#include "core/check.h"
#include "core/typed.h"
#include "engine/load.h"
#include "engine/registry.h"

static const hs_subject *same_subject_among(const hs_subject *subjects, const hs_job *job)
{
    const hs_subject *only_human = NULL;
    size_t humans = 0;
    for (const hs_subject *subject = subjects; subject; subject = subject->next) {
        if (subject->id == job->subject->id && subject->human == job->subject->human) {
            return subject;
        }
        only_human = subject->human ? subject : only_human;
        humans += subject->human;
    }
    /* An exported scenario has lost its player's slot. */
    return humans == 1 && job->subject->id == 0 && job->subject->human ? only_human : NULL;
}

static bool read_world(hs_job *job, void *scenario)
{
    const hs_reader *reader = job->input ? hs_find_reader(job->game, job->input) : NULL;
    return !job->wants_world || reader == NULL || reader->read_world == NULL ||
           reader->read_world(job, job->input, scenario);
}

static bool read_earlier_save(hs_job *job, const hs_reader *reader, const hs_file *file,
                              const void **scenario)
{
    /* What the reader has to say is about that save, so it goes to a result that is dropped. */
    hiscore_result *aside = hs_result_new(job->result->action, false);
    if (aside == NULL) {
        return hs_fail_memory(job->error);
    }
    hs_job reading = {.game = job->game,
                      .result = aside,
                      .arena = job->arena,
                      .error = job->error,
                      .options = job->options,
                      .input = file,
                      .wants_world = job->wants_world};
    bool done = reader->read(&reading, file);
    const hs_subject *same = reading.subject = same_subject_among(reading.subjects, job);
    done = done && (same == NULL || read_world(&reading, same->scenario));
    hiscore_result_free(aside);
    if (!done) {
        return false;
    }
    if (same == NULL) {
        return hs_fail(job->error, "%s is not in this save; is it from the same game?",
                       job->subject->name);
    }
    *scenario = same->scenario;
    return hs_check_ranges(job->game->fields, same->scenario, job->error);
}

static bool add_companion(hs_job *job, const hs_file *file, void *scenario, const void **earlier)
{
    const hs_reader *reader = hs_find_reader(job->game, file);
    if (reader != NULL) {
        return reader->attach
                   ? reader->attach(job, file, scenario)
                   : read_earlier_save(job, reader, file, &earlier[job->earlier_count++]);
    }
    for (const hs_game *const *game = hs_games; *game; game++) {
        if (hs_find_reader(*game, file) != NULL) {
            return hs_fail(job->error, "this file is for %s, not %s", (*game)->name,
                           job->game->name);
        }
    }
    return hs_read_text_over(job, file, scenario);
}

static bool add_companions(hs_job *job, const hs_files *files, void *scenario)
{
    const void **earlier = hs_alloc(job->arena, files->count, sizeof *earlier);
    if (earlier == NULL) {
        return hs_fail_memory(job->error);
    }
    job->earlier = earlier;
    job->earlier_count = 0;
    for (size_t i = 0; i < files->count; i++) {
        const hs_file *file = &files->items[i];
        if (!hs_check_size(file, job->error) || !add_companion(job, file, scenario, earlier) ||
            !hs_check_ranges(job->game->fields, scenario, job->error)) {
            return hs_blame(job->error, file);
        }
    }
    return true;
}

static void *with_typed_fields(hs_job *job, const hs_settings *settings, const void *original)
{
    const hs_fields *fields = job->game->fields;
    void *scenario = hs_copy(job->arena, original, 1, fields->size);
    bool *typed = hs_alloc(job->arena, fields->count, sizeof *typed);
    if (scenario == NULL || typed == NULL) {
        (void)hs_fail_memory(job->error);
        return NULL;
    }
    for (size_t i = 0; i < settings->count; i++) {
        const hs_field *field = hs_need_field(fields, settings->items[i].key, job->error);
        if (field == NULL || !hs_set_typed(field, scenario, settings->items[i].value,
                                           HS_DECIMAL_POINT, job->arena, job->error)) {
            return NULL;
        }
        typed[field - fields->items] = true;
    }
    job->typed = typed;
    return hs_check_ranges(fields, scenario, job->error) ? scenario : NULL;
}

bool hs_settle(hs_job *job, void *scenario)
{
    return job->game->settle == NULL || job->game->settle(job, scenario);
}

const void *hs_prepare(hs_job *job, const hiscore_request *request, const hs_subject *subject)
{
    const hs_fields *fields = job->game->fields;
    job->subject = subject;
    job->original = NULL;
    job->typed = NULL;
    job->world = NULL;
    void *real = hs_copy(job->arena, subject->scenario, 1, fields->size);
    if (real == NULL) {
        (void)hs_fail_memory(job->error);
        return NULL;
    }
    if (!read_world(job, real) || !hs_check_ranges(fields, real, job->error)) {
        (void)hs_blame(job->error, job->input);
        return NULL;
    }
    if (!add_companions(job, &request->companions, real)) {
        return NULL;
    }
    void *scenario =
        request->fields.count > 0 ? with_typed_fields(job, &request->fields, real) : real;
    if (scenario == NULL) {
        return NULL;
    }
    /* A game that picks its own entry may lay a field there, even one that seems unchanged. */
    if (scenario != real && job->input != NULL &&
        (job->game->selects_entries || !hs_records_equal(fields, scenario, real))) {
        job->original = real;
    }
    if (!hs_settle(job, scenario)) {
        (void)hs_blame(job->error, job->input);
        return NULL;
    }
    return scenario;
}
