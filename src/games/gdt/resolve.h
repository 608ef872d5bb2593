/* From a game as it was described to a game as the rules see it. */
#ifndef GDT_RESOLVE_H
#define GDT_RESOLVE_H

#include "games/gdt/catalog.h"
#include "games/gdt/review.h"

/* The point between two releases. */
typedef struct gdt_moment {
    size_t next; /* the entry number of the game to come */
    gdt_state state;
    double week;
    double today;           /* the week in which the log ends and `releases` begins */
    const char *last_topic; /* NULL if the previous release is not known */
    int last_genre, last_second_genre;
    /* The entry that set the record and the target that it met; unset if it is not listed. */
    int64_t record_entry;
    double record_target;
} gdt_moment;

/* Makes this game the moment's latest release. */
void gdt_note_release(gdt_moment *moment, const char *topic, const gdt_design *design);

/* A review needs a topic, a genre and both kinds of points. */
bool gdt_check_described(const gdt_release *release, hiscore_error *error);

/* Refuses one genre given twice. */
bool gdt_check_genres(const gdt_release *release, hiscore_error *error);

/* Resolves names and supplies the defaults. It needs a topic and a genre; points left out are 0.
 * With `unknown`, a name that the tables lack is put there and gets a stand-in. */
bool gdt_design_of(const gdt_scenario *scenario, const gdt_release *release,
                   const gdt_moment *moment, gdt_design *design, const char **unknown,
                   hiscore_error *error);

/* A listed game up to a moment, with what it takes from the scenario and from the games before. */
gdt_release gdt_listed_in_full(const gdt_scenario *scenario, const gdt_moment *moment,
                               size_t index);

/* By `year`, else by `week`; may be unset. */
double gdt_week_of(const gdt_release *release);

/* The release's trend, or none if it is over by this week. */
int gdt_trend_in(const gdt_release *release, double week);

/* Whether the company is known not to have used the topic. */
bool gdt_is_new_topic(const gdt_scenario *scenario, const gdt_moment *moment,
                      const gdt_topic *topic);
bool gdt_repeats_last(const gdt_moment *moment, const gdt_topic *topic, int genre,
                      int second_genre);

/* A sequel's engine against its parent's, by their engine_id and engine_level. */
int gdt_engine_against(const gdt_release *sequel, const gdt_release *parent);

/* The entry among the first `count` listed games that has this number or title. */
bool gdt_find_listed(const gdt_scenario *scenario, const char *text, size_t count, size_t *index,
                     hiscore_error *error);

#endif
