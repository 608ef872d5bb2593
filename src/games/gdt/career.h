/* A scenario's games, reviewed in turn. Nothing here allocates.
 *
 * The log is replayed from a new company, following its stored outcomes. At its end the scenario's
 * own record fields take over, and `releases` goes on from there. */
#ifndef GDT_CAREER_H
#define GDT_CAREER_H

#include "games/gdt/catalog.h"
#include "games/gdt/odds.h"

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

typedef struct gdt_review {
    gdt_release release; /* with what it takes from the scenario */
    const char *unknown; /* a logged topic or platform that the tables lack; else NULL */
    gdt_design design;
    gdt_factors factors;
    gdt_rating rating;
    gdt_odds odds;
    gdt_outcome outcome; /* the stored one, the drawn one, or else the expected one */
    bool drawn;
    gdt_dice dice;
    bool fits_stored;
    gdt_moment before, after;
} gdt_review;

/* What the field table cannot check. */
bool gdt_check_scenario(const gdt_scenario *scenario, hiscore_error *error);

/* Before the first listed game. */
gdt_moment gdt_career_start(const gdt_scenario *scenario);

/* Reviews listed game number moment->next, and moves the moment past it. */
bool gdt_career_next(const gdt_scenario *scenario, gdt_moment *moment, gdt_review *review,
                     hiscore_error *error);

/* After every listed game: what the next one faces. */
bool gdt_today(const gdt_scenario *scenario, gdt_moment *moment, hiscore_error *error);

/* Lays the record fields that the scenario sets over a moment's state. */
void gdt_take_state(const gdt_scenario *scenario, gdt_moment *moment);

/* Whether a state agrees with each of the record fields that the scenario sets. */
bool gdt_is_scenario_record(const gdt_scenario *scenario, const gdt_state *state);

/* Reviews any game at a moment. It needs a topic, a genre and both kinds of points. */
bool gdt_review_of(const gdt_scenario *scenario, const gdt_release *release,
                   const gdt_moment *moment, gdt_review *review, hiscore_error *error);

/* The rest of a review whose `release`, `design` and `before` are filled in. */
void gdt_finish_review(const gdt_scenario *scenario, gdt_review *review);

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
