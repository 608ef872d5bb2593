/* One sort makes the tables and ranks within them. Duplicates tie on everything but their file's
 * name, so they end up next to each other. */
#include "engine/ranking.h"

#include <stdlib.h>
#include <string.h>

typedef struct trait {
    const char *id;
    const char *name;
    size_t offset; /* of its text in a digest */
} trait;

static const trait traits[] = {
    {"difficulty", "difficulty", offsetof(hs_digest, difficulty)},
    {"speed", "speed", offsetof(hs_digest, speed)},
    {"map_size", "map size", offsetof(hs_digest, map_size)},
    {"victory", "victory", offsetof(hs_digest, victory)},
    {"scenario", "scenario", offsetof(hs_digest, scenario)},
};
static const hs_choice order_rows[] = {
    [HS_BY_SCORE] = {"score", "final score"}, [HS_BY_DATE] = {"date", "finish date"}};
static const hs_choices trait_choices = HS_CHOICES(trait, traits);
static const hs_choices orders = HS_CHOICES(hs_choice, order_rows);

static const hs_field rank_items[] = {
    {HS_FIELD(hs_rank_settings, by), .choices = &orders},
    {HS_FIELD(hs_rank_settings, group), .choices = &trait_choices, .most = HS_COUNT(traits)},
};
const hs_fields hs_rank_fields = HS_FIELDS(hs_rank_settings, rank_items);

/* Groups follow the game's own list from its end, so the hardest level comes first. */
static void find_group(hs_arena *arena, hs_placing *placing)
{
    const hs_picks *picks = &placing->settings->group;
    for (size_t i = 0; i < picks->count; i++) {
        const trait *by = &traits[picks->items[i]];
        const void *member = (const char *)placing->digest + by->offset;
        const char *text = *(const char *const *)member;
        const hs_field *field = hs_find_field(placing->digest->game->fields, by->id);
        int index = text && field && field->choices ? hs_find_choice(field->choices, text) : -1;
        placing->group_order = placing->group_order << 8 | (uint8_t)(text ? index + 2 : 0);
        text = text ? text : hs_sprintf(arena, "no %s", by->name);
        placing->group = i > 0 ? hs_sprintf(arena, "%s, %s", placing->group, text) : text;
    }
}

static int compare_text(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "");
}

/* What is not known comes last. */
static int lower_first(double a, double b)
{
    return isnan(a) || isnan(b) ? !isnan(b) - !isnan(a) : (a > b) - (a < b);
}

static int first_difference(const int *orders_found, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (orders_found[i] != 0) {
            return orders_found[i];
        }
    }
    return 0;
}

#define FIRST_DIFFERENCE(...) \
    first_difference((int[]){__VA_ARGS__}, HS_COUNT(((int[]){__VA_ARGS__})))

static int compare_tables(const hs_placing *one, const hs_placing *other)
{
    static const int progress_order[] = {
        [HS_FINISHED] = 0, [HS_PLAYED_ON] = 1, [HS_UNFINISHED] = 2};
    const hs_digest *a = one->digest;
    const hs_digest *b = other->digest;
    return FIRST_DIFFERENCE(strcmp(a->game->id, b->game->id), compare_text(a->scoring, b->scoring),
                            progress_order[a->progress] - progress_order[b->progress],
                            lower_first((double)other->group_order, (double)one->group_order),
                            compare_text(one->group, other->group));
}

/* An early defeat is no fast finish, so by date the winners come first. */
static int compare_merit(const hs_placing *one, const hs_placing *other)
{
    const hs_digest *a = one->digest;
    const hs_digest *b = other->digest;
    bool has_final = !isnan(a->final_score) || !isnan(b->final_score);
    int score = has_final ? lower_first(-a->final_score, -b->final_score)
                          : lower_first(-a->score, -b->score);
    if (one->settings->by == HS_BY_SCORE) {
        return score;
    }
    bool dated = !isnan(a->year) || !isnan(b->year);
    int date =
        dated ? lower_first(a->year, b->year) : lower_first((double)a->turn, (double)b->turn);
    return FIRST_DIFFERENCE(!a->victory - !b->victory, date, score);
}

static int compare_placings(const void *one, const void *other)
{
    const hs_digest *a = ((const hs_placing *)one)->digest;
    const hs_digest *b = ((const hs_placing *)other)->digest;
    return FIRST_DIFFERENCE(compare_tables(one, other), compare_merit(one, other),
                            lower_first(a->year, b->year), strcmp(a->fingerprint, b->fingerprint),
                            lower_first((double)a->id, (double)b->id),
                            compare_text(a->file, b->file), (a > b) - (a < b));
}

/* Two players of one file may have the same numbers, early in a game. */
static bool is_copy(const hs_digest *copy, const hs_digest *original)
{
    bool rivals = copy->id != original->id && compare_text(copy->file, original->file) == 0;
    return !rivals && strcmp(copy->fingerprint, original->fingerprint) == 0;
}

static void number_places(hs_placing *placings, size_t count)
{
    const hs_placing *last = NULL; /* that is no duplicate */
    size_t ahead = 0;
    for (hs_placing *at = placings; at < placings + count; at++) {
        at->opens_table = last == NULL || compare_tables(last, at) != 0;
        if (at->opens_table) {
            ahead = 0;
        } else if (is_copy(at->digest, last->digest)) {
            at->duplicate_of = last->digest;
            continue;
        }
        at->place = !at->opens_table && compare_merit(last, at) == 0 ? last->place : ahead + 1;
        ahead++;
        last = at;
    }
}

hs_placing *hs_place_games(hs_arena *arena, const hs_digests *digests,
                           const hs_rank_settings *settings)
{
    hs_placing *placings = hs_alloc(arena, digests->count, sizeof *placings);
    if (placings == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < digests->count; i++) {
        placings[i] = (hs_placing){.digest = &digests->items[i], .settings = settings};
        find_group(arena, &placings[i]);
    }
    qsort(placings, digests->count, sizeof *placings, compare_placings);
    number_places(placings, digests->count);
    return placings;
}
