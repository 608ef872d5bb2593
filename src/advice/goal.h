/* Goal seek, for any game with a numeric score: a game's `plan` action describes its levers and
 * calls hs_seek_goal. */
#ifndef HS_GOAL_H
#define HS_GOAL_H

#include "core/game.h"

/* A numeric field that the player can change. It must be set in the scenario, and the measure must
 * not both rise and fall as it goes from its present value to `limit`. */
typedef struct hs_lever {
    const char *field;
    const char *label;
    double limit; /* as far as play can take it; below the present value if less is better */
} hs_lever;

typedef struct hs_goal {
    double target; /* unset: only rank the levers by what one more unit brings */
    const hs_score_kind *measure;
    hs_confidence confidence;
    const hs_lever *levers;
    size_t lever_count;
    /* The field of the finishing turn, or NULL. Every turn from first to last is tried. */
    const char *turn_field;
    int64_t first_turn, last_turn;
    const char *(*date_of)(hs_arena *arena, const void *scenario, int64_t turn);
} hs_goal;

/* Fills `entry` with the headline, values and tables. */
bool hs_seek_goal(hs_job *job, hs_section *entry, const void *scenario, const hs_goal *goal);

#endif
