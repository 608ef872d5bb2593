#include "engine/digest.h"

#include "core/check.h"
#include "core/json.h"
#include "engine/fingerprint.h"
#include "engine/load.h"
#include "engine/registry.h"

#include <inttypes.h>
#include <string.h>

static const hs_choice progress_rows[] = {
    [HS_UNFINISHED] = {"unfinished", "Unfinished"},
    [HS_FINISHED] = {"finished", "Finished"},
    [HS_PLAYED_ON] = {"played-on", "Played on"},
};
static const hs_choice confidence_rows[] = {
    [HS_UNMARKED] = {"unmarked", "Unmarked"},
    [HS_VERIFIED] = {"verified", "Verified"},
    [HS_PUBLISHED] = {"published", "Published"},
    [HS_MODEL] = {"model", "Model"},
};
static const hs_choices progresses = HS_CHOICES(hs_choice, progress_rows);
static const hs_choices confidences = HS_CHOICES(hs_choice, confidence_rows);

#define ANY_NUMBER .presence = HS_OPTIONAL, .min = -1e300, .max = 1e300

static const hs_field digest_items[] = {
    {HS_FIELD_NAMED(hs_digest, progress, "status"), .choices = &progresses},
    {HS_FIELD(hs_digest, turn), .presence = HS_OPTIONAL, .min = -1e15, .max = 1e15},
    {HS_FIELD(hs_digest, date)},
    {HS_FIELD(hs_digest, year), ANY_NUMBER},
    {HS_FIELD(hs_digest, score), ANY_NUMBER},
    {HS_FIELD(hs_digest, final_score), ANY_NUMBER},
    {HS_FIELD(hs_digest, confidence), .choices = &confidences},
    {HS_FIELD(hs_digest, decimals), .min = HS_TRIM, .max = 17},
    {HS_FIELD(hs_digest, stored), ANY_NUMBER},
    {HS_FIELD(hs_digest, disagrees)},
    {HS_FIELD(hs_digest, scoring)},
    {HS_FIELD(hs_digest, difficulty)},
    {HS_FIELD(hs_digest, victory)},
    {HS_FIELD(hs_digest, speed)},
    {HS_FIELD(hs_digest, map_size)},
    {HS_FIELD(hs_digest, scenario)},
    {HS_FIELD(hs_digest, warning)},
    {HS_FIELD(hs_digest, fingerprint)},
};
static const hs_fields digest_fields = HS_FIELDS(hs_digest, digest_items);

const char *hs_progress_id(int progress)
{
    return progress_rows[progress].id;
}

static bool append(hs_job *job, hs_digests *digests, const hs_digest *digest)
{
    hs_digest *items = hs_grow(job->arena, digests->items, digests->count, sizeof *items);
    if (items == NULL) {
        return hs_fail_memory(job->error);
    }
    digests->items = items;
    items[digests->count++] = *digest;
    return true;
}

static const char *kept(hs_arena *arena, const char *text)
{
    return text && *text ? hs_strdup(arena, text) : NULL;
}

static hs_digest digest_of(hs_arena *arena, const hs_job *reading, const void *scenario,
                           const hs_standing *standing)
{
    uint64_t fingerprint = hs_fingerprint(reading->game->fields, scenario);
    return (hs_digest){
        .game = reading->game,
        .file = reading->input ? kept(arena, reading->input->name) : NULL,
        .id = reading->subject->id,
        .player = hs_strdup(arena, reading->subject->name),
        .progress = (int)standing->progress,
        .confidence = (int)standing->confidence,
        .score = standing->score,
        .final_score = standing->final_score,
        .stored = standing->stored,
        .disagrees = standing->disagrees,
        .decimals = standing->decimals,
        .turn = standing->turn,
        .year = standing->year,
        .scoring = kept(arena, standing->scoring),
        .date = kept(arena, standing->date),
        .difficulty = kept(arena, standing->difficulty),
        .victory = kept(arena, standing->victory),
        .speed = kept(arena, standing->speed),
        .map_size = kept(arena, standing->map_size),
        .scenario = kept(arena, standing->scenario),
        .warning = kept(arena, standing->warnings[0].text ? standing->warnings[0].text
                                                          : standing->warning),
        .fingerprint = hs_sprintf(arena, "%016" PRIx64, fingerprint),
    };
}

static bool digest_players(hs_job *job, hs_job *reading, const hiscore_request *request,
                           hs_digests *digests)
{
    const hs_game *game = reading->game;
    if (game->standing == NULL) {
        (void)hs_fail(job->error, "%s has no single score to rank or follow", game->name);
        return hs_blame(job->error, reading->input);
    }
    if (!hs_pick_subjects(reading, true)) {
        return false;
    }
    for (const hs_subject *subject = reading->subjects; subject; subject = subject->next) {
        const void *scenario = hs_prepare(reading, request, subject);
        if (scenario == NULL) {
            return false;
        }
        hs_standing standing = {
            .final_score = HS_UNSET_REAL, .stored = HS_UNSET_REAL, .year = HS_UNSET_REAL};
        if (!hs_check_required(game->fields, scenario, "score", job->error) ||
            !game->standing(reading, scenario, &standing)) {
            return hs_blame(job->error, reading->input);
        }
        hs_digest digest = digest_of(job->arena, reading, scenario, &standing);
        if (!append(job, digests, &digest)) {
            return false;
        }
    }
    return true;
}

bool hs_digest_game(hs_job *job, const hiscore_request *request, const hs_file *file,
                    hs_digests *digests)
{
    hiscore_result *aside = hs_result_new(request->action, false);
    if (aside == NULL) {
        return hs_fail_memory(job->error);
    }
    hs_job reading = {.result = aside,
                      .arena = &aside->arena,
                      .error = job->error,
                      .options = job->options,
                      .wants_world = true};
    bool done =
        hs_read_input(&reading, request, file) && digest_players(job, &reading, request, digests);
    if (aside->arena.failed) {
        done = hs_fail_memory(job->error);
    }
    hiscore_result_free(aside);
    return done;
}

static hs_cell cell_of(const hs_field *field, const hs_digest *digest)
{
    const void *member = (const char *)digest + field->offset;
    switch (field->type) {
    case HS_TEXT:
        return HS_STRING(*(const char *const *)member);
    case HS_CHOICE:
        return HS_STRING(hs_choice_id(field->choices, *(const int *)member));
    case HS_BOOL:
        return HS_TRUTH(*(const bool *)member);
    default:
        return hs_field_is_set(field, digest) ? HS_NUMBER(hs_field_get(field, digest)) : HS_NULL;
    }
}

hs_section *hs_add_digest_entry(hiscore_result *result, const hs_digest *digest)
{
    hs_section *entry = hs_add_entry(result, digest->id, digest->player);
    for (size_t i = 0; i < digest_fields.count; i++) {
        hs_add_value(entry, digest_items[i].name, cell_of(&digest_items[i], digest));
    }
    return entry;
}

static bool holds(const hs_file *file, size_t at, const char *text)
{
    return file->size - at >= strlen(text) && memcmp(file->bytes + at, text, strlen(text)) == 0;
}

/* Inside a JSON string the quotes would be escaped, so this finds only the key. */
bool hs_is_digest_json(const hs_file *file)
{
    bool is_result = holds(file, 0, "{\"format\":");
    for (size_t at = 0; is_result && at < file->size; at++) {
        if (file->bytes[at] == '"' && holds(file, at, "\"fingerprint\":")) {
            return true;
        }
    }
    return holds(file, 0, "{\"error\":");
}

static bool read_entry(hs_job *job, json_t *entry, hs_digest *digest)
{
    const char *player = json_string_value(json_object_get(entry, "name"));
    json_t *values = json_object_get(entry, "values");
    digest->player = hs_strdup(job->arena, player ? player : "");
    digest->id = json_integer_value(json_object_get(entry, "id"));
    for (const hs_field *field = digest_items; field < digest_items + digest_fields.count;
         field++) {
        json_t *value = json_object_get(values, field->name);
        if (value && !hs_set_field_from_json(field, digest, value, job->arena, job->error)) {
            return false;
        }
    }
    return (digest->fingerprint || hs_fail(job->error, "a standing has no fingerprint")) &&
           hs_check_ranges(&digest_fields, digest, job->error);
}

static bool read_result(hs_job *job, json_t *result, const hs_file *file, hs_digests *digests)
{
    json_t *error = json_object_get(result, "error");
    const char *message = json_string_value(json_object_get(error, "message"));
    const char *game_id = json_string_value(json_object_get(result, "game"));
    json_t *entries = json_object_get(result, "entries");
    if (game_id == NULL || json_array_size(entries) == 0) {
        return hs_fail(job->error, "%s", message ? message : "this is not a standing");
    }
    const hs_game *game = hs_need_game(game_id, job->error);
    for (size_t i = 0; game && i < json_array_size(entries); i++) {
        hs_digest digest;
        hs_fields_reset(&digest_fields, &digest);
        digest.game = game;
        digest.file = kept(job->arena, file->name);
        if (!read_entry(job, json_array_get(entries, i), &digest) ||
            !append(job, digests, &digest)) {
            return false;
        }
    }
    return game != NULL;
}

bool hs_read_digests(hs_job *job, const hs_file *file, hs_digests *digests)
{
    json_t *result = hs_check_size(file, job->error) ? hs_json_load(file, job->error) : NULL;
    bool done = result != NULL && read_result(job, result, file, digests);
    json_decref(result);
    return done;
}
