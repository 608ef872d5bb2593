#include "games/gdt/plan/brief.h"

#include "base/error.h"
#include "base/number.h"
#include "games/gdt/plan/lineups.h"

#include <stdio.h>

enum { CASUAL = GDT_GENRES - 1 };

bool gdt_has_researched(const gdt_scenario *scenario, int item)
{
    for (size_t i = 0; i < scenario->researched.count; i++) {
        if (scenario->researched.items[i] == item) {
            return true;
        }
    }
    return scenario->researched.count == 0 && scenario->researched_topics.count == 0;
}

static bool is_among(hs_texts names, const char *id, const char *name)
{
    for (size_t i = 0; i < names.count; i++) {
        if (hs_same_name(names.items[i], id) || hs_same_name(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

bool gdt_has_topic(const gdt_scenario *scenario, const gdt_topic *topic)
{
    return scenario->researched_topics.count == 0 ||
           is_among(scenario->researched_topics, topic->id, topic->name);
}

const char *gdt_unresearched(const gdt_scenario *scenario, const gdt_design *design)
{
    const bool used[GDT_RESEARCH_ITEMS] = {
        [GDT_CASUAL_GAMES] = design->genre == CASUAL || design->second_genre == CASUAL,
        [GDT_TARGET_AUDIENCES] = design->audience != GDT_EVERYONE,
        [GDT_MEDIUM_GAMES] = design->size == GDT_MEDIUM,
        [GDT_LARGE_GAMES] = design->size == GDT_LARGE,
        [GDT_AAA_GAMES] = design->size == GDT_AAA,
        [GDT_MULTI_GENRE] = design->second_genre != GDT_NO_GENRE,
        [GDT_MULTI_PLATFORM] = design->platform_count > 1,
        [GDT_SEQUELS] = isfinite(design->parent_week) && !design->expansion,
        [GDT_EXPANSIONS] = design->expansion,
        [GDT_MMOS] = design->mmo};
    for (int item = 0; item < GDT_RESEARCH_ITEMS; item++) {
        if (used[item] && !gdt_has_researched(scenario, item)) {
            return hs_choice_name(&gdt_research_choices, item);
        }
    }
    return gdt_has_topic(scenario, design->topic) ? NULL : design->topic->name;
}

double gdt_licence_cost(const gdt_scenario *scenario, const gdt_platform *platform)
{
    return is_among(scenario->licences, platform->id, platform->name) ? 0 : platform->licence_cost;
}

/* The scenario's game, with stand-ins for what the search will choose. */
static gdt_release blank_release(const gdt_brief *brief)
{
    gdt_release release = brief->scenario->game;
    release.topic = release.topic ? release.topic : gdt_topic_at(brief->scenario, 0)->name;
    release.genre = hs_is_set(release.genre) ? release.genre : 0;
    release.new_topic = GDT_NO;
    release.year = HS_UNSET_INT;
    release.week = brief->moment.week;
    return release;
}

static bool open_sizes(gdt_brief *brief, double last_release, hiscore_error *error)
{
    const gdt_scenario *scenario = brief->scenario;
    int pinned = scenario->game.size;
    bool just_founded = brief->moment.week == 0 && !gdt_has_record(&brief->moment.state.record);
    bool in_garage = hs_is_set(scenario->game.garage) ? scenario->game.garage : just_founded;
    for (int size = 0; size < GDT_SIZES; size++) {
        gdt_release release = blank_release(brief);
        release.size = size;
        release.week = fmax(release.week, last_release + gdt_ramp_weeks(brief->rules, size));
        if (!gdt_design_of(scenario, &release, &brief->moment, &brief->blank[size], NULL, error)) {
            return false;
        }
        if (!(gdt_target(brief->rules, &brief->moment.state.record, release.week) > 0)) {
            return hs_fail(error,
                           "this record gives a target of 0 or less, so nothing can be planned");
        }
        bool possible =
            size == GDT_SMALL ||
            (!in_garage && gdt_has_researched(scenario, GDT_MEDIUM_GAMES + size - GDT_MEDIUM));
        brief->size_open[size] = hs_is_set(pinned) ? size == pinned : possible;
    }
    return true;
}

static void open_audiences(gdt_brief *brief)
{
    int pinned = brief->scenario->game.audience;
    bool any = gdt_has_researched(brief->scenario, GDT_TARGET_AUDIENCES);
    for (int audience = 0; audience < GDT_AUDIENCES; audience++) {
        brief->audience_open[audience] =
            hs_is_set(pinned) ? audience == pinned : any || audience == GDT_EVERYONE;
    }
}

static bool open_pairs(gdt_brief *brief, hiscore_error *error)
{
    const gdt_release *pins = &brief->scenario->game;
    bool casual = gdt_has_researched(brief->scenario, GDT_CASUAL_GAMES);
    bool two = gdt_has_researched(brief->scenario, GDT_MULTI_GENRE);
    /* One genre comes before two, so that it wins a tie. */
    for (int second = GDT_NO_GENRE; second >= 0; second--) {
        bool second_open = hs_is_set(pins->second_genre)
                               ? second == pins->second_genre
                               : second == GDT_NO_GENRE || (two && (casual || second != CASUAL));
        for (int genre = 0; second_open && genre < GDT_GENRES; genre++) {
            bool open = hs_is_set(pins->genre) ? genre == pins->genre : casual || genre != CASUAL;
            if (open && genre != second) {
                brief->pairs[brief->pair_count++] = (gdt_pair){genre, second};
            }
        }
    }
    return brief->pair_count > 0 || hs_fail(error, "second_genre must differ from genre");
}

static bool open_topics(hs_arena *arena, gdt_brief *brief, hiscore_error *error)
{
    const gdt_scenario *scenario = brief->scenario;
    const gdt_release *pins = &scenario->game;
    brief->topics = hs_alloc(arena, gdt_topic_count(scenario), sizeof *brief->topics);
    if (!brief->topics) {
        return hs_fail_memory(error);
    }
    for (size_t i = 0; i < gdt_topic_count(scenario); i++) {
        const gdt_topic *topic = gdt_topic_at(scenario, i);
        if (pins->topic ? topic == brief->blank[0].topic : gdt_has_topic(scenario, topic)) {
            bool is_new = hs_is_set(pins->new_topic)
                              ? pins->new_topic
                              : pins->trend == GDT_NEW_TOPICS_TREND &&
                                    gdt_is_new_topic(scenario, &brief->moment, topic);
            brief->topics[brief->topic_count++] = (gdt_open_topic){topic, is_new};
        }
    }
    for (size_t i = 0; i < scenario->researched_topics.count && !brief->unknown_topic; i++) {
        const char *name = scenario->researched_topics.items[i];
        brief->unknown_topic = gdt_find_topic(scenario, name, error) ? NULL : name;
    }
    return brief->topic_count > 0;
}

static bool series_after(const gdt_brief *brief, size_t parent, gdt_series *series)
{
    char entry[24];
    (void)snprintf(entry, sizeof entry, "%zu", parent);
    gdt_release release = blank_release(brief);
    release.sequel_to = entry;
    gdt_design design;
    hiscore_error undated;
    if (!gdt_design_of(brief->scenario, &release, &brief->moment, &design, NULL, &undated)) {
        return false;
    }
    *series = (gdt_series){design.parent_week, design.engine, true};
    return true;
}

static bool affect_alike(const gdt_brief *brief, const gdt_series *one, const gdt_series *other)
{
    for (int size = 0; size < GDT_SIZES; size++) {
        double week = brief->blank[size].week;
        if (gdt_is_too_soon(one->parent_week, week) != gdt_is_too_soon(other->parent_week, week)) {
            return false;
        }
    }
    return one->engine == other->engine;
}

static size_t parent_count(const gdt_brief *brief)
{
    size_t listed = gdt_listed_count(brief->scenario);
    return brief->moment.next < listed ? brief->moment.next : listed;
}

static void open_series(gdt_brief *brief)
{
    const gdt_release *pins = &brief->scenario->game;
    const gdt_series as_given = {brief->blank[0].parent_week, brief->blank[0].engine, false};
    bool described = pins->sequel_to || hs_is_set(pins->engine) || hs_is_set(pins->parent_week);
    bool required = pins->sequel == GDT_YES || pins->expansion == GDT_YES;
    bool allowed = pins->sequel != GDT_NO && gdt_has_researched(brief->scenario, GDT_SEQUELS);
    if (!required) {
        brief->series[brief->series_count++] = as_given;
    }
    for (size_t i = 0; !described && (required || allowed) && i < parent_count(brief); i++) {
        gdt_series series;
        bool fresh = series_after(brief, i, &series);
        for (int known = 0; fresh && known < brief->series_count; known++) {
            fresh = !affect_alike(brief, &series, &brief->series[known]);
        }
        if (fresh) {
            brief->series[brief->series_count++] = series;
        }
    }
    if (brief->series_count == 0) {
        brief->series[brief->series_count++] = as_given;
    }
}

bool gdt_brief_of(hs_arena *arena, const gdt_scenario *scenario, const gdt_moment *moment,
                  double last_release, gdt_brief *brief, hiscore_error *error)
{
    *brief = (gdt_brief){.scenario = scenario,
                         .rules = gdt_rules_of(scenario),
                         .moment = *moment,
                         .estimate = gdt_estimate_at(scenario, moment),
                         .sliders_pinned = scenario->game.sliders.count > 0};
    hiscore_error fault;
    if (!open_sizes(brief, last_release, &fault) || !open_pairs(brief, &fault) ||
        !open_topics(arena, brief, &fault) || !gdt_open_lineups(arena, brief, &fault)) {
        *error = fault;
        return false;
    }
    open_audiences(brief);
    open_series(brief);
    return true;
}

void gdt_take_concept(const gdt_brief *brief, const gdt_open_topic *topic, gdt_pair pair,
                      gdt_design *design)
{
    int repeats = brief->scenario->game.repeats_last;
    design->topic = topic->topic;
    design->new_topic = topic->is_new;
    design->genre = pair.genre;
    design->second_genre = pair.second_genre;
    design->repeats_last = hs_is_set(repeats) ? repeats
                                              : gdt_repeats_last(&brief->moment, topic->topic,
                                                                 pair.genre, pair.second_genre);
    gdt_set_weights(brief->rules, design);
}

void gdt_take_lineup(const gdt_lineup *lineup, gdt_design *design)
{
    design->platform_count = lineup->count;
    for (int i = 0; i < GDT_MOST_PLATFORMS; i++) {
        design->platforms[i] = lineup->platforms[i];
    }
}

void gdt_take_series(const gdt_series *series, gdt_design *design)
{
    design->parent_week = series->parent_week;
    design->engine = series->engine;
}

size_t gdt_parent_for(const gdt_brief *brief, gdt_design *design)
{
    const gdt_series wanted = {design->parent_week, design->engine, true};
    size_t best = 0;
    int closest = 0;
    for (size_t i = 0; i < parent_count(brief); i++) {
        const gdt_release *game = gdt_listed(brief->scenario, i);
        hs_texts topic = {&game->topic, 1};
        int likeness = 2 * is_among(topic, design->topic->id, design->topic->name) +
                       (game->genre == design->genre);
        gdt_series series;
        if (likeness >= closest && series_after(brief, i, &series) &&
            affect_alike(brief, &series, &wanted)) {
            best = i;
            closest = likeness;
            gdt_take_series(&series, design);
        }
    }
    return best;
}
