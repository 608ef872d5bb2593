/* A scenario's games, reviewed in turn. Nothing here allocates.
 *
 * The log is replayed from a new company, following its stored outcomes. At its end the scenario's
 * own record fields take over, and `releases` goes on from there. */
#ifndef GDT_CAREER_H
#define GDT_CAREER_H

#include "games/gdt/odds.h"
#include "games/gdt/resolve.h"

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

/* Whether a state agrees with each of the record fields that the scenario sets. */
bool gdt_is_scenario_record(const gdt_scenario *scenario, const gdt_state *state);

/* Reviews any game at a moment. It needs a topic, a genre and both kinds of points. */
bool gdt_review_of(const gdt_scenario *scenario, const gdt_release *release,
                   const gdt_moment *moment, gdt_review *review, hiscore_error *error);

/* The rest of a review whose `release`, `design` and `before` are filled in. */
void gdt_finish_review(const gdt_scenario *scenario, gdt_review *review);

#endif
