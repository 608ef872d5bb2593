/* Dates and games as the player knows them. */
#ifndef GDT_WORDS_H
#define GDT_WORDS_H

#include "core/result.h"
#include "games/gdt/career.h"

/* The game dates a release from the week after its review. */
const char *gdt_release_date(hs_arena *arena, const gdt_review *review);

/* "RPG" or "RPG-Adventure". */
const char *gdt_genre_name(hs_arena *arena, const gdt_design *design);

/* "Medieval RPG". */
const char *gdt_kind_name(hs_arena *arena, const gdt_review *review);

/* Its title, or else its kind. */
const char *gdt_game_name(hs_arena *arena, const gdt_review *review);

/* "the young". */
const char *gdt_audience_name(int audience);

/* "PC, G64 and TES". */
const char *gdt_platforms_name(hs_arena *arena, const gdt_design *design);

/* "Medieval RPG, small, for everyone, on PC and G64, Y3 M2 W1". */
const char *gdt_describe_game(hs_arena *arena, const gdt_review *review);

/* "7/8/6/7". */
const char *gdt_marks_text(hs_arena *arena, hs_reals marks);

/* `list`, which may be NULL, with one more item. */
const char *gdt_joined(hs_arena *arena, const char *list, const char *separator, const char *item);

hs_confidence gdt_rules_confidence(const gdt_rules *rules);

/* Of the target at a moment. */
hs_confidence gdt_target_confidence(const gdt_scenario *scenario, const gdt_moment *moment);

/* Whether only the fitting of the log says that a game was made in an office, or was not. */
bool gdt_is_office_inferred(const gdt_scenario *scenario, const gdt_review *review);

hs_confidence gdt_score_confidence(const gdt_scenario *scenario, const gdt_review *review);

/* Of the target that a review met. */
hs_confidence gdt_faced_target_confidence(const gdt_scenario *scenario, const gdt_review *review);

#endif
