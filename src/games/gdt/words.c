#include "games/gdt/words.h"

const char *gdt_release_date(hs_arena *arena, const gdt_review *review)
{
    return gdt_date(arena, review->design.week + (review->release.marks.count > 0));
}

const char *gdt_genre_name(hs_arena *arena, const gdt_design *design)
{
    const char *first = hs_choice_name(&gdt_genre_choices, design->genre);
    if (design->second_genre == GDT_NO_GENRE) {
        return first;
    }
    return gdt_joined(arena, first, "-", hs_choice_name(&gdt_genre_choices, design->second_genre));
}

const char *gdt_kind_name(hs_arena *arena, const gdt_review *review)
{
    const char *topic = review->unknown ? review->release.topic : review->design.topic->name;
    return gdt_joined(arena, topic, " ", gdt_genre_name(arena, &review->design));
}

const char *gdt_game_name(hs_arena *arena, const gdt_review *review)
{
    const char *title = review->release.title;
    return title && title[0] ? title : gdt_kind_name(arena, review);
}

const char *gdt_audience_name(int audience)
{
    static const char *const audiences[] = {"the young", "everyone", "a mature audience"};
    return audiences[audience];
}

const char *gdt_platforms_name(hs_arena *arena, const gdt_design *design)
{
    const char *platforms = NULL;
    for (int i = 0; i < design->platform_count; i++) {
        const char *separator = i == design->platform_count - 1 ? " and " : ", ";
        platforms = gdt_joined(arena, platforms, separator, design->platforms[i]->name);
    }
    return platforms;
}

const char *gdt_describe_game(hs_arena *arena, const gdt_review *review)
{
    const gdt_design *design = &review->design;
    const char *text =
        hs_sprintf(arena, "%s, %s, for %s, on %s", gdt_kind_name(arena, review),
                   hs_choice_name(&gdt_size_choices, design->size),
                   gdt_audience_name(design->audience), gdt_platforms_name(arena, design));
    return design->week > 0 ? gdt_joined(arena, text, ", ", gdt_release_date(arena, review)) : text;
}

const char *gdt_marks_text(hs_arena *arena, hs_reals marks)
{
    const char *text = NULL;
    for (size_t i = 0; i < marks.count; i++) {
        text = gdt_joined(arena, text, "/", HS_WHOLE(marks.items[i]));
    }
    return text;
}

const char *gdt_joined(hs_arena *arena, const char *list, const char *separator, const char *item)
{
    return list ? hs_sprintf(arena, "%s%s%s", list, separator, item) : hs_strdup(arena, item);
}

hs_confidence gdt_rules_confidence(const gdt_rules *rules)
{
    return rules->article ? HS_PUBLISHED : HS_VERIFIED;
}

hs_confidence gdt_target_confidence(const gdt_scenario *scenario, const gdt_moment *moment)
{
    bool estimated = gdt_target_is_estimated(scenario) && moment->next >= scenario->log.count;
    return estimated ? HS_MODEL : gdt_rules_confidence(gdt_rules_of(scenario));
}

/* While a target rises, a logged game's day is fitted. Only a score that it decided confirms it. */
hs_confidence gdt_faced_target_confidence(const gdt_scenario *scenario, const gdt_review *review)
{
    bool clamped = review->rating.ratio_score == 1 || review->rating.ratio_score == 10;
    bool fitted =
        review->release.stored > 0 && (clamped || !review->fits_stored) &&
        gdt_is_ramping(gdt_rules_of(scenario), &review->before.state.record, review->design.week);
    return fitted ? HS_MODEL : gdt_target_confidence(scenario, &review->before);
}

bool gdt_is_office_inferred(const gdt_scenario *scenario, const gdt_review *review)
{
    return scenario->office_inferred && review->release.stored > 0 &&
           review->design.size == GDT_SMALL && review->design.contributors <= 1;
}

/* A stored score that fits confirms what was inferred. */
hs_confidence gdt_score_confidence(const gdt_scenario *scenario, const gdt_review *review)
{
    return gdt_is_office_inferred(scenario, review) && !review->fits_stored
               ? HS_MODEL
               : gdt_target_confidence(scenario, &review->before);
}
