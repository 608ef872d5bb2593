#include "games/gdt/remarks.h"

#include "games/gdt/words.h"

enum { MOST_REMARKS = GDT_FIELDS + 6 };

typedef struct remarks {
    const char *items[MOST_REMARKS];
    size_t count;
} remarks;

static void say(remarks *list, const char *text)
{
    list->items[list->count++] = text;
}

static void remark_on_sliders(hs_arena *arena, const gdt_rules *rules, const gdt_design *design,
                              remarks *praise, remarks *complaints)
{
    gdt_focus total = gdt_focus_of(rules, design);
    const char *strong = NULL;
    const char *odd = NULL;
    for (int field = 0; field < GDT_FIELDS; field++) {
        gdt_focus focus = gdt_focus_at(rules, design, field);
        const char *name = rules->fields[field].name;
        strong = focus.strong ? gdt_joined(arena, strong, " + ", name) : strong;
        odd = focus.odd ? gdt_joined(arena, odd, " + ", name) : odd;
        if (focus.neglected) {
            say(complaints, hs_sprintf(arena, "%s was skimped", name));
        }
    }
    if (total.strong >= 2) {
        say(praise, hs_sprintf(arena, "time well spent on %s", strong));
    }
    if (total.odd == 2) {
        say(complaints, hs_sprintf(arena, "time wasted on %s", odd));
    }
}

static void remark_on_factors(const gdt_rules *rules, const gdt_factors *factors, remarks *praise,
                              remarks *complaints)
{
    if (factors->quality.term[GDT_TERM_BALANCE] > 0) {
        say(praise, "design and tech in proportion");
    } else if (factors->quality.term[GDT_TERM_BALANCE] < 0) {
        say(complaints, "design and tech out of proportion");
    }
    if (factors->topic_fit >= 1) {
        say(praise, "topic and genre belong together");
    } else if (factors->topic_fit <= 0.6) {
        say(complaints, "topic and genre clash");
    }
    if (rules->article ? factors->platform_fit >= 1 : factors->platform_fit > 1) {
        say(praise, "the genre is at home on the platform");
    } else if (factors->platform_fit <= 0.6) {
        say(complaints, "the genre is out of place on the platform");
    }
    if (factors->audience_fit <= 0.6) {
        say(complaints, "the topic puts this audience off");
    }
    if (factors->bug_factor < 0.9) {
        say(complaints, factors->bug_factor <= 0.6 ? "bugs everywhere" : "noticeably buggy");
    }
}

static void add_list(hs_section *entry, const char *key, const char *label, const remarks *list)
{
    const char **items = hs_copy(&entry->result->arena, list->items, MOST_REMARKS, sizeof *items);
    hs_add_value(entry, key, HS_STRINGS(items, items ? list->count : 0),
                 .label = list->count > 0 ? label : NULL, .confidence = HS_PUBLISHED);
}

void gdt_add_remarks(hs_section *entry, const gdt_rules *rules, const gdt_review *review)
{
    if (!entry) {
        return;
    }
    remarks praise = {0};
    remarks complaints = {0};
    remark_on_factors(rules, &review->factors, &praise, &complaints);
    remark_on_sliders(&entry->result->arena, rules, &review->design, &praise, &complaints);
    add_list(entry, "praise", "Praise", &praise);
    add_list(entry, "complaints", "Complaints", &complaints);

    bool great = review->factors.topic_fit >= 1;
    bool trendy = review->factors.trend_factor > 1;
    const char *why = great && trendy ? "for a great combination and the trend"
                      : great         ? "for a great combination"
                                      : "for following the trend";
    hs_add_value(entry, "experience_bonus", HS_NUMBER(0.2 * (great + trendy)),
                 .label = great || trendy ? "Experience bonus" : NULL,
                 .remark = great || trendy ? why : NULL, .style = {.decimals = 1, .sign = true},
                 .confidence = HS_PUBLISHED);
}

static void note_what_if(hiscore_result *result, const char *subject, const char *oddity)
{
    hs_add_note(result, NULL, NULL, "Scored as given, although in play %s %s.", subject, oddity);
}

static void note_platforms(hiscore_result *result, const gdt_scenario *scenario,
                           const gdt_design *design)
{
    for (int i = 0; i < design->platform_count; i++) {
        const gdt_platform *platform = design->platforms[i];
        if (design->week > 0 && !gdt_on_market(scenario, platform, design->week)) {
            note_what_if(result, platform->name, "is not on the market then");
        }
        if (design->size >= GDT_LARGE && !platform->allows_large) {
            note_what_if(result, platform->name, "takes no large or AAA game");
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (design->platforms[earlier] == platform) {
                note_what_if(result, platform->name, "cannot be picked twice");
            }
        }
    }
}

static void note_impossible(hiscore_result *result, const gdt_review *review)
{
    const gdt_design *design = &review->design;
    if (design->garage && (design->size != GDT_SMALL || design->contributors > 1)) {
        note_what_if(result, "a garage", "makes only small games, and has no staff");
    }
    if (review->release.garage == GDT_YES && design->trend != GDT_NO_TREND) {
        note_what_if(result, "a garage", "sees no trends");
    }
    if (design->size == GDT_SMALL && design->specialists != 0) {
        note_what_if(result, "a small game", "has no specialists leading its fields");
    }
    if (design->second_genre == design->genre) {
        note_what_if(result, "the second genre", "differs from the first");
    }
    if (design->week < review->before.state.record.week) {
        note_what_if(result, "the record", "is set before the game that faces it");
    }
}

void gdt_note_assumptions(hiscore_result *result, const gdt_scenario *scenario,
                          const gdt_review *review)
{
    const gdt_release *release = &review->release;
    if (release->stored > 0) {
        return;
    }
    if (release->sliders.count == 0) {
        hs_add_note(result, NULL, NULL, "No sliders were given, so they are taken as even.");
    }
    bool has_record = gdt_has_record(&review->before.state.record);
    if (!has_record && !hs_is_set(scenario->top_score) && review->before.next == 0 &&
        scenario->log.count == 0) {
        hs_add_note(result, NULL, NULL,
                    "No record was given, so this is a new company's target. A save has "
                    "yours, and past_scores estimates it.");
    } else if (has_record && review->design.week == 0) {
        hs_add_note(result, NULL, NULL, "No year was given, so it is taken as year 1.");
    }
    if (review->design.size >= GDT_LARGE && !hs_is_set(release->graphics_level)) {
        hs_add_note(result, NULL, NULL,
                    "No graphics_level was given, so it is taken as high enough.");
    }
    if (scenario->in_development) {
        hs_add_note(result, NULL, NULL,
                    "The game in development is scored as if it came out today, with the "
                    "points and bugs it has so far. Set design, tech and bugs to look ahead.");
    }
    note_platforms(result, scenario, &review->design);
    note_impossible(result, review);
}

void gdt_note_mods(hiscore_result *result, const gdt_scenario *scenario)
{
    const char *names = NULL;
    for (size_t i = 0; i < scenario->mods.count && i < 10; i++) {
        names = gdt_joined(&result->arena, names, ", ", scenario->mods.items[i]);
    }
    if (names) {
        hs_add_note(result, NULL, NULL,
                    "This save uses mods (%s%s). A mod can change how games are rated.", names,
                    scenario->mods.count > 10 ? " and more" : "");
    }
}
