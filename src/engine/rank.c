/* The action `rank`: saves, scenarios or their standings in, a hall of fame out. Each ranking is an
 * entry. The summary has every row again in one table, for spreadsheets. */
#include "core/typed.h"
#include "engine/actions.h"
#include "engine/ranking.h"

#include <string.h>

typedef struct reject {
    const char *file;
    const char *reason;
} reject;

typedef struct hall {
    hs_job *job;
    hs_rank_settings settings;
    hs_digests digests;
    hs_placing *placings;
    reject *rejects;
    size_t reject_count;
    size_t folder_length; /* of the path that all the files share */
} hall;

static bool read_settings(hall *fame, const hs_settings *typed)
{
    hs_job *job = fame->job;
    for (size_t i = 0; i < typed->count; i++) {
        const hs_field *field = hs_find_field(&hs_rank_fields, typed->items[i].key);
        if (field == NULL) {
            return hs_fail_usage(job->error, "rank has no field \"%.80s\"; it has by and group",
                                 typed->items[i].key);
        }
        if (!hs_set_typed(field, &fame->settings, typed->items[i].value, HS_DECIMAL_POINT,
                          job->arena, job->error)) {
            return false;
        }
    }
    return true;
}

static const char *without_name(const char *message, const char *name)
{
    size_t length = strlen(name);
    bool named = strncmp(message, name, length) == 0 && strncmp(message + length, ": ", 2) == 0;
    return named ? message + length + 2 : message;
}

static bool read_files(hall *fame, const hiscore_request *request)
{
    hs_job *job = fame->job;
    hiscore_request untyped = *request;
    untyped.fields.count = 0;
    fame->rejects = hs_alloc(job->arena, request->inputs.count, sizeof *fame->rejects);
    for (size_t i = 0; fame->rejects && i < request->inputs.count; i++) {
        const hs_file *file = &request->inputs.items[i];
        size_t had = fame->digests.count;
        if (hs_is_digest_json(file) ? hs_read_digests(job, file, &fame->digests)
                                    : hs_digest_game(job, &untyped, file, &fame->digests)) {
            continue;
        }
        if (job->error->status == HISCORE_NO_MEMORY) {
            return false;
        }
        const char *name = hs_strdup(job->arena, file->name ? file->name : "");
        const char *reason = hs_strdup(job->arena, without_name(job->error->message, name));
        fame->rejects[fame->reject_count++] = (reject){name, reason};
        fame->digests.count = had;
    }
    return fame->rejects != NULL || hs_fail_memory(job->error);
}

static size_t shared_folder_length(const hs_files *files)
{
    const char *first = files->count > 0 && files->items[0].name ? files->items[0].name : "";
    size_t length = strlen(first);
    for (size_t i = 0; i < files->count; i++) {
        const char *name = files->items[i].name ? files->items[i].name : "";
        while (length > 0 &&
               (!strchr("/\\", first[length - 1]) || strncmp(first, name, length) != 0)) {
            length--;
        }
    }
    return length;
}

static const char *within_folder(const hall *fame, const char *file)
{
    return file && strlen(file) > fame->folder_length ? file + fame->folder_length : file;
}

/* An extension such as .CivBeyondSwordSave takes a fifth of the line and tells nothing new. */
static const char *short_name(const hall *fame, const char *file)
{
    const char *name = within_folder(fame, file);
    const char *dot = name ? strrchr(name, '.') : NULL;
    bool long_extension = dot && dot > name && strlen(dot) > 12 && !strpbrk(dot, "/\\ 0123456789");
    return long_extension ? hs_strndup(fame->job->arena, name, (size_t)(dot - name)) : name;
}

static hs_cell number_cell(double value)
{
    return isnan(value) ? HS_NULL : HS_NUMBER(value);
}

static hs_cell place_cell(const hs_placing *placing)
{
    return placing->duplicate_of ? HS_NULL : HS_NUMBER(placing->place);
}

static void add_all_games(const hall *fame)
{
    static const hs_column columns[] = {
        {.key = "file"},        {.key = "status"},       {.key = "problem"}, {.key = "game"},
        {.key = "scoring"},     {.key = "group"},        {.key = "place"},   {.key = "player"},
        {.key = "difficulty"},  {.key = "date"},         {.key = "turn"},    {.key = "victory"},
        {.key = "final_score"}, {.key = "confidence"},   {.key = "score"},   {.key = "stored"},
        {.key = "disagrees"},   {.key = "duplicate_of"}, {.key = "speed"},   {.key = "map_size"},
        {.key = "scenario"},
    };
    hs_table *table = hs_add_table(&fame->job->result->summary, "games", columns, .no_text = true);
    for (const hs_placing *at = fame->placings; at < fame->placings + fame->digests.count; at++) {
        const hs_digest *game = at->digest;
        hs_add_row(table, HS_STRING(game->file), HS_STRING(hs_progress_id(game->progress)), HS_NULL,
                   HS_STRING(game->game->id), HS_STRING(game->scoring), HS_STRING(at->group),
                   place_cell(at), HS_STRING(game->player), HS_STRING(game->difficulty),
                   HS_STRING(game->date), hs_is_set(game->turn) ? HS_NUMBER(game->turn) : HS_NULL,
                   HS_STRING(game->victory), number_cell(game->final_score),
                   HS_STRING(hs_confidence_name((hs_confidence)game->confidence)),
                   number_cell(game->score), number_cell(game->stored), HS_TRUTH(game->disagrees),
                   HS_STRING(at->duplicate_of ? at->duplicate_of->file : NULL),
                   HS_STRING(game->speed), HS_STRING(game->map_size), HS_STRING(game->scenario));
    }
    for (const reject *at = fame->rejects; at < fame->rejects + fame->reject_count; at++) {
        hs_add_row(table, HS_STRING(at->file), HS_STRING("unreadable"), HS_STRING(at->reason));
    }
}

static void add_rejects(const hall *fame)
{
    static const hs_column columns[] = {{.key = "file", .label = "File"},
                                        {.key = "problem", .label = "Why"}};
    hs_table *table = hs_add_table(&fame->job->result->summary, "unreadable", columns,
                                   .title = "Not read", .appendix = true);
    for (const reject *at = fame->rejects; at < fame->rejects + fame->reject_count; at++) {
        hs_add_row(table, HS_STRING(within_folder(fame, at->file)), HS_STRING(at->reason));
    }
}

static const char *title_of(hs_arena *arena, const hs_placing *first)
{
    static const char *const states[] = {[HS_FINISHED] = "finished games",
                                         [HS_PLAYED_ON] = "played on after the end",
                                         [HS_UNFINISHED] = "unfinished games"};
    const hs_digest *game = first->digest;
    const char *scoring = game->scoring ? hs_sprintf(arena, " (%s)", game->scoring) : "";
    const char *group = first->group ? hs_sprintf(arena, " · %s", first->group) : "";
    return hs_sprintf(arena, "%s%s: %s%s", game->game->name, scoring, states[game->progress],
                      group);
}

static const char *marks_of(const hs_placing *placing)
{
    if (placing->digest->disagrees) {
        return placing->duplicate_of ? "duplicate, disagrees" : "disagrees";
    }
    return placing->duplicate_of ? "duplicate" : NULL;
}

static void add_ranking(const hall *fame, int64_t id, const hs_placing *first, size_t count)
{
    const hs_digest *best = first->digest;
    hs_section *entry = hs_add_entry(fame->job->result, id, title_of(fame->job->arena, first));
    hs_add_value(entry, "game", HS_STRING(best->game->id));
    hs_add_value(entry, "scoring", HS_STRING(best->scoring));
    hs_add_value(entry, "status", HS_STRING(hs_progress_id(best->progress)));
    hs_add_value(entry, "group", HS_STRING(first->group));
    hs_add_value(entry, "games", HS_NUMBER(count));
    int confidence = HS_VERIFIED;
    for (const hs_placing *at = first; at < first + count; at++) {
        confidence = at->digest->confidence > confidence ? at->digest->confidence : confidence;
    }
    bool unfinished = best->progress == HS_UNFINISHED;
    const hs_column columns[] = {
        {.key = "place", .label = "#"},
        {.key = "player", .label = "Player", .role = HS_ROLE_X},
        {.key = "difficulty", .label = "Difficulty"},
        {.key = "date", .label = unfinished ? "Date" : "Finished"},
        {.key = "victory", .label = "Victory"},
        {.key = "score",
         .label = "Score",
         .style.decimals = (int)best->decimals,
         .role = isnan(best->final_score) ? HS_ROLE_BAR : HS_ROLE_NONE},
        {"final_score",
         unfinished ? "If won" : "Score",
         {.decimals = (int)best->decimals},
         isnan(best->final_score) ? HS_ROLE_NONE : HS_ROLE_BAR,
         .confidence = (hs_confidence)confidence},
        {.key = "file", .label = "File"},
        {.key = "marks", .label = "Marks"},
    };
    hs_table *table = hs_add_table(entry, "ranking", columns, .title = NULL);
    for (const hs_placing *at = first; at < first + count; at++) {
        const hs_digest *game = at->digest;
        hs_add_row(table, place_cell(at), HS_STRING(game->player), HS_STRING(game->difficulty),
                   HS_STRING(game->date), HS_STRING(game->victory),
                   unfinished ? number_cell(game->score) : HS_NULL, number_cell(game->final_score),
                   HS_STRING(short_name(fame, game->file)), HS_STRING(marks_of(at)));
    }
}

static void add_rankings(const hall *fame)
{
    int64_t id = 0;
    for (size_t first = 0, end; first < fame->digests.count; first = end) {
        for (end = first + 1; end < fame->digests.count && !fame->placings[end].opens_table;) {
            end++;
        }
        add_ranking(fame, id++, &fame->placings[first], end - first);
    }
}

static void add_totals(const hall *fame)
{
    hiscore_result *result = fame->job->result;
    hs_arena *arena = fame->job->arena;
    size_t duplicates = 0;
    size_t disagreements = 0;
    for (size_t i = 0; i < fame->digests.count; i++) {
        duplicates += fame->placings[i].duplicate_of != NULL;
        disagreements += fame->placings[i].digest->disagrees;
    }
    size_t games = fame->digests.count - duplicates;
    hs_add_value(&result->summary, "games", HS_NUMBER(games));
    hs_add_value(&result->summary, "duplicates", HS_NUMBER(duplicates));
    hs_add_value(&result->summary, "disagreements", HS_NUMBER(disagreements));
    hs_add_value(&result->summary, "unreadable", HS_NUMBER(fame->reject_count));
    hs_set_headline(&result->summary, HS_VERIFIED, "%s, ranked by %s.",
                    hs_counted(arena, games, "game"),
                    hs_choice_name(hs_rank_fields.items[0].choices, fame->settings.by));
    if (duplicates > 0) {
        hs_add_note(result, NULL, NULL,
                    "A duplicate repeats the game above it, and takes no place.");
    }
    if (disagreements > 0) {
        hs_add_note(result, NULL, NULL,
                    "In %s the stored score disagrees with the rest of the file. A mod or damage "
                    "can cause that; it is no proof of cheating.",
                    hs_counted(arena, disagreements, "game"));
    }
    if (fame->reject_count > 0) {
        hs_add_note(result, NULL, NULL, "%s could not be read.",
                    hs_counted(arena, fame->reject_count, "file"));
    }
}

bool hs_rank(hs_job *job, const hiscore_request *request)
{
    hall fame = {.job = job, .folder_length = shared_folder_length(&request->inputs)};
    if (!read_settings(&fame, &request->fields) || !read_files(&fame, request)) {
        return false;
    }
    fame.placings = hs_place_games(job->arena, &fame.digests, &fame.settings);
    if (fame.placings == NULL) {
        return hs_fail_memory(job->error);
    }
    add_totals(&fame);
    add_all_games(&fame);
    add_rejects(&fame);
    add_rankings(&fame);
    return true;
}
