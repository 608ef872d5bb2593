/* Why a score changed. The first scenario is turned into the second one cause at a time, and each
 * cause is credited with what its step does to the score, so the parts add up to the whole. Where
 * causes multiply each other, the later one gets the joint effect. */
#include "core/check.h"
#include "engine/actions.h"
#include "engine/changes.h"
#include "engine/load.h"
#include "engine/registry.h"

#include <string.h>

#define MOST_MEASURES 6

typedef struct step {
    const char *label;
    const char *changes;
    double effects[MOST_MEASURES];
} step;

typedef struct comparison {
    hs_job *job;
    const void *before, *after;
    const hs_score_kind *measures[MOST_MEASURES]; /* those that both scenarios have */
    size_t measure_count;
    void *mixture;
    double reached[MOST_MEASURES];
    step open; /* what has been changed since the measures were last all defined */
    step *steps;
    size_t step_count;
} comparison;

static const char *extended(hs_arena *arena, const char *list, const char *comma, const char *item)
{
    return list ? hs_sprintf(arena, "%s%s%s", list, comma, item) : item;
}

static bool change_field(comparison *diff, const hs_field *field)
{
    if (field == NULL || hs_field_equal(field, diff->mixture, diff->after)) {
        return false;
    }
    hs_arena *arena = diff->job->arena;
    const char *change = hs_describe_change(arena, field, diff->mixture, diff->after);
    diff->open.changes = extended(arena, diff->open.changes, "; ", change);
    hs_field_copy(field, diff->mixture, diff->after);
    return true;
}

/* A mixture that could not be, and so has no score, leaves the step open for the next cause. */
static void close_step(comparison *diff, const char *label)
{
    step *open = &diff->open;
    open->label = extended(diff->job->arena, open->label, " + ", label);
    double values[MOST_MEASURES];
    for (size_t i = 0; i < diff->measure_count; i++) {
        values[i] = diff->measures[i]->of(diff->mixture);
        if (!isfinite(values[i])) {
            return;
        }
    }
    bool matters = false;
    for (size_t i = 0; i < diff->measure_count; i++) {
        open->effects[i] = values[i] - diff->reached[i];
        diff->reached[i] = values[i];
        matters |= open->effects[i] != 0;
    }
    if (matters) {
        diff->steps[diff->step_count++] = *open;
    }
    *open = (step){0};
}

static void apply_cause(comparison *diff, const hs_cause *cause)
{
    bool changed = false;
    for (const char *at = cause->fields; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        const char *name = hs_strndup(diff->job->arena, at, length);
        changed |= change_field(diff, hs_find_field(diff->job->game->fields, name));
        at += length;
    }
    if (changed) {
        close_step(diff, cause->label);
    }
}

static bool attribute(comparison *diff)
{
    const hs_game *game = diff->job->game;
    hs_arena *arena = diff->job->arena;
    for (size_t i = 0; i < game->score_kind_count && diff->measure_count < MOST_MEASURES; i++) {
        double before = game->score_kinds[i].of(diff->before);
        if (isfinite(game->score_kinds[i].of(diff->after) - before)) {
            diff->reached[diff->measure_count] = before;
            diff->measures[diff->measure_count++] = &game->score_kinds[i];
        }
    }
    if (diff->measure_count == 0) {
        return hs_fail(diff->job->error, "these two have no score in common to compare");
    }
    diff->mixture = hs_copy(arena, diff->before, 1, game->fields->size);
    diff->steps = hs_alloc(arena, game->cause_count + game->fields->count, sizeof *diff->steps);
    if (diff->mixture == NULL || diff->steps == NULL) {
        return hs_fail_memory(diff->job->error);
    }
    for (size_t i = 0; i < game->cause_count; i++) {
        apply_cause(diff, &game->causes[i]);
    }
    for (size_t i = 0; i < game->fields->count; i++) {
        const hs_field *field = &game->fields->items[i];
        if (change_field(diff, field)) {
            close_step(diff, hs_field_label(arena, field));
        }
    }
    return true;
}

static hs_style change_style(const hs_score_kind *measure)
{
    return (hs_style){.decimals = measure->decimals, .sign = true};
}

static void add_values(const comparison *diff, hs_section *entry)
{
    double before = diff->measures[0]->of(diff->before);
    hs_confidence confidence = HS_MODEL;
    hs_add_value(entry, "before", HS_NUMBER(before), .confidence = confidence);
    hs_add_value(entry, "after", HS_NUMBER(diff->reached[0]), .confidence = confidence);
    hs_add_value(entry, "change", HS_NUMBER(diff->reached[0] - before), .confidence = confidence);
    diff->job->result->what_if = true;
    for (size_t i = 0; i < diff->measure_count; i++) {
        const hs_score_kind *measure = diff->measures[i];
        hs_add_value(entry, measure->key, HS_NUMBER(diff->reached[i]), .label = measure->label,
                     .style.decimals = measure->decimals, .confidence = HS_MODEL, .major = true,
                     .baseline = HS_NUMBER(measure->of(diff->before)));
    }
}

static void explain(const comparison *diff, hs_section *entry)
{
    const hs_score_kind *measure = diff->measures[0];
    double change = diff->reached[0] - measure->of(diff->before);
    const step *largest = NULL;
    hs_node *root = NULL;
    for (const step *at = diff->steps; at < diff->steps + diff->step_count; at++) {
        if (at->effects[0] == 0) {
            continue;
        }
        if (largest == NULL) {
            root = hs_explain(entry, "Change", change, .style = change_style(measure), .sum = true,
                              .confidence = HS_MODEL);
        }
        hs_add_node(root, at->label, at->effects[0], .formula = at->changes,
                    .style = change_style(measure), .confidence = HS_MODEL);
        largest = largest && fabs(largest->effects[0]) >= fabs(at->effects[0]) ? largest : at;
    }
    if (largest == NULL) {
        hs_set_headline(entry, HS_MODEL, "%s is %s in both.", measure->label,
                        HS_NUM(diff->reached[0], measure->decimals));
        return;
    }
    hs_set_headline(entry, HS_MODEL, "%s %s by %s. The largest cause is %s (%s).", measure->label,
                    change < 0 ? "fell" : "rose", HS_NUM(fabs(change), measure->decimals),
                    largest->label, HS_SIGNED(largest->effects[0], measure->decimals));
}

/* With one measure the tree has said it all, so the text leaves the table out. */
static void add_causes(const comparison *diff, hs_section *entry)
{
    hs_column columns[MOST_MEASURES + 2] = {{.key = "cause", .label = "Cause", .role = HS_ROLE_X}};
    size_t count = 1;
    for (size_t i = 0; i < diff->measure_count; i++) {
        const hs_score_kind *measure = diff->measures[i];
        columns[count++] =
            (hs_column){measure->key, measure->label, change_style(measure),
                        .role = i == 0 ? HS_ROLE_BAR : HS_ROLE_NONE, .confidence = HS_MODEL};
    }
    columns[count++] = (hs_column){.key = "changes"};
    hs_table *table = hs_append_table(entry, &(hs_table){.key = "causes",
                                                         .title = "What each cause did",
                                                         .columns = columns,
                                                         .column_count = count,
                                                         .no_text = diff->measure_count == 1});
    for (const step *at = diff->steps; at < diff->steps + diff->step_count; at++) {
        hs_cell cells[MOST_MEASURES + 2] = {HS_STRING(at->label)};
        for (size_t i = 0; i < diff->measure_count; i++) {
            cells[i + 1] = HS_NUMBER(at->effects[i]);
        }
        cells[count - 1] = HS_STRING(at->changes);
        hs_append_row(table, cells, count);
    }
}

/* Measures take any mixture, so only `score` can tell that a scenario contradicts itself. */
static bool can_be_scored(const hs_job *job, const void *scenario)
{
    hs_job aside = *job;
    aside.result = hs_result_new("score", false);
    if (aside.result == NULL) {
        return hs_fail_memory(job->error);
    }
    bool scored = hs_check_required(job->game->fields, scenario, "score", job->error) &&
                  hs_find_action(job->game, "score")->run(&aside, scenario);
    hiscore_result_free(aside.result);
    return scored;
}

static const void *load(hs_job *job, const hiscore_request *request, const hs_file *file)
{
    const hs_game *first_game = job->game;
    if (!hs_read_input(job, request, file)) {
        return NULL;
    }
    if (first_game != NULL && job->game != first_game) {
        (void)hs_fail(job->error, "this file is for %s, but the first is for %s", job->game->name,
                      first_game->name);
    } else if (job->game->score_kind_count == 0) {
        (void)hs_fail(job->error, "%s has no single score to compare", job->game->name);
    } else {
        const void *scenario =
            hs_pick_subjects(job, false) ? hs_prepare(job, request, job->subjects) : NULL;
        if (!scenario || can_be_scored(job, scenario)) {
            return scenario;
        }
    }
    (void)hs_blame(job->error, file);
    return NULL;
}

/* Typed fields go over both of two inputs. One input is compared with itself under them. */
bool hs_diff(hs_job *job, const hiscore_request *request)
{
    const hs_files *inputs = &request->inputs;
    bool what_if = inputs->count == 1 && request->fields.count > 0;
    if (inputs->count != 2 && !what_if) {
        return hs_fail_usage(job->error,
                             "diff takes two saves or scenarios, or one and fields to change");
    }
    job->wants_world = !what_if;
    hiscore_request first = *request;
    first.fields.count = what_if ? 0 : request->fields.count;
    const hs_file *second = &inputs->items[inputs->count - 1];
    comparison diff = {.job = job, .before = load(job, &first, inputs->items)};
    if (diff.before == NULL) {
        return false;
    }
    const char *first_player = job->subject->name;
    diff.after = load(job, request, second);
    if (diff.after == NULL || !attribute(&diff)) {
        return false;
    }
    hs_set_origin(job, diff.after);
    hs_section *entry = hs_subject_entry(job);
    add_values(&diff, entry);
    explain(&diff, entry);
    add_causes(&diff, entry);
    if (!what_if && inputs->items[0].name && second->name) {
        hs_set_context(entry, "%s → %s", hs_base_name(inputs->items[0].name),
                       hs_base_name(second->name));
    }
    if (strcmp(first_player, job->subject->name) != 0) {
        hs_add_note(job->result, NULL, NULL,
                    "The players differ: %s in the first, %s in the second.", first_player,
                    job->subject->name);
    }
    return true;
}
