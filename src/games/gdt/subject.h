/* Which review a request is about. */
#ifndef GDT_SUBJECT_H
#define GDT_SUBJECT_H

#include "core/game.h"
#include "games/gdt/career.h"

/* Whether the scenario's own fields describe a game. With `releases` they only fill in its rows. */
bool gdt_has_game_in_hand(const gdt_scenario *scenario);

/* Whether it says anything of a company, so that there is a target to show without a game. */
bool gdt_has_company(const gdt_scenario *scenario);

bool gdt_listed_review(const gdt_scenario *scenario, size_t index, gdt_review *review,
                       hiscore_error *error);

/* The game in hand, or else the last of `releases`. Settling has made that the chosen entry. */
bool gdt_latest_review(const gdt_scenario *scenario, gdt_review *review, hiscore_error *error);

/* The computed score: the outcome where a draw is known to have given it, and else the mean. */
double gdt_review_score(const gdt_review *review);

#endif
