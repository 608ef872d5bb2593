#include "games/gdt/plan/phrases.h"

#include "base/number.h"
#include "games/gdt/words.h"

const char *gdt_pitch(hs_arena *arena, const gdt_review *review, const char *parent)
{
    const gdt_design *design = &review->design;
    const char *text = hs_sprintf(
        arena, "%s %s %s%s for %s on %s%s", design->size == GDT_AAA ? "an" : "a",
        hs_choice_name(&gdt_size_choices, design->size), gdt_kind_name(arena, review),
        design->mmo ? " MMO" : " game", gdt_audience_name(design->audience),
        gdt_platforms_name(arena, design), design->platform_count > 1 ? " (in that order)" : "");
    if (!parent) {
        return text;
    }
    return hs_sprintf(arena, "%s, as %s %s%s", text,
                      design->expansion ? "an expansion of" : "a sequel to", parent,
                      design->engine == GDT_BETTER_ENGINE ? " on your newest engine" : "");
}

const char *gdt_lineup_text(hs_arena *arena, const gdt_design *design)
{
    const char *text = NULL;
    for (int i = 0; i < design->platform_count; i++) {
        text = gdt_joined(arena, text, ", ", design->platforms[i]->name);
    }
    return text;
}

const char *gdt_sliders_text(hs_arena *arena, const gdt_design *design)
{
    const char *text = NULL;
    for (int field = 0; field < GDT_FIELDS; field++) {
        text = gdt_joined(arena, text, ",", HS_WHOLE(design->sliders[field]));
    }
    return text;
}

static double from_sliders(const gdt_factors *factors)
{
    const double *term = factors->quality.term;
    return term[GDT_TERM_BALANCE] + term[GDT_TERM_STRONG] + term[GDT_TERM_ODD] +
           term[GDT_TERM_NEGLECTED];
}

static double from_series(const gdt_factors *factors)
{
    return factors->quality.term[GDT_TERM_TOO_SOON] + factors->quality.term[GDT_TERM_ENGINE];
}

const char *gdt_weaker_choices(hs_arena *arena, const gdt_factors *factors,
                               const gdt_factors *stronger)
{
    static const gdt_factors sound = {.quality.term[GDT_TERM_STRONG] = 0.2,
                                      .topic_fit = 0.9,
                                      .platform_fit = 1,
                                      .audience_fit = 0.9,
                                      .trend_factor = 1,
                                      .cut = 1};
    const gdt_factors *other = stronger ? stronger : &sound;
    const struct {
        const char *name;
        double shortfall;
    } parts[] = {
        {"its combination of topic and genre",
         fmax(other->topic_fit - factors->topic_fit,
              other->quality.term[GDT_TERM_REPEAT] - factors->quality.term[GDT_TERM_REPEAT])},
        {"its audience",
         other->audience_fit * other->trend_factor - factors->audience_fit * factors->trend_factor},
        {"its platform",
         fmax(other->platform_fit * other->cut - factors->platform_fit * factors->cut,
              factors->tech_gap - other->tech_gap)},
        {"its sliders", from_sliders(other) - from_sliders(factors)},
        {from_series(factors) < 0 ? "its sequel" : "the sequel that it forgoes",
         from_series(other) - from_series(factors)},
    };
    const char *text = NULL;
    const char *last = NULL;
    for (size_t i = 0; i < HS_COUNT(parts); i++) {
        if (parts[i].shortfall > 1e-9) {
            text = last ? gdt_joined(arena, text, ", ", last) : NULL;
            last = parts[i].name;
        }
    }
    return last ? gdt_joined(arena, text, " and ", last) : NULL;
}
