/* The search for the least change that reaches a goal. A number that does not apply is NaN. */
#ifndef HS_SEARCH_H
#define HS_SEARCH_H

#include "advice/future.h"

/* A change to the levers, and what a forecast says when it is typed in. */
typedef struct hs_attempt {
    int64_t steps[HS_MAX_LEVERS]; /* of each lever's smallest unit */
    int64_t wait_until;           /* typed as the earliest win, if it is set */
    double score;                 /* on the best turn; NaN if the change is not possible */
    int64_t turn;                 /* the best one */
    double state[HS_MAX_STATE];   /* then */
    double on_advised_turn;       /* the score then, once there is advice */
    double highest;               /* the score on any turn, whatever the time is worth */
    int64_t first_reaching;       /* the first turn that reaches the goal; unset if none does */
} hs_attempt;

/* One lever, with the others left alone. */
typedef struct hs_lever_result {
    double per_unit;   /* what the next unit brings */
    double in_advice;  /* what its part of the advice adds on the advised turn */
    int64_t allowed;   /* the most steps that the game accepts */
    hs_attempt most;   /* as much as can be had, and no more than helps */
    hs_attempt needed; /* the least that reaches the goal; its score is NaN if none is needed, or
                        * none is enough */
} hs_lever_result;

typedef struct hs_search {
    hs_job *job;
    const void *scenario;
    hs_foresee *foresee;
    const hs_future *future; /* with nothing changed */
    double goal;

    hs_lever_result levers[HS_MAX_LEVERS];
    double highest_unchanged; /* the most that any turn gives with no change */
    double ceiling;           /* the most that any change and any turn give */
    hs_attempt advice;        /* its score is NaN if the goal is out of reach */
    bool failed;              /* memory ran out, or the caller gave up */
} hs_search;

/* The caller sets the members up to `goal`, which may be unset. */
bool hs_search_levers(hs_search *search);

size_t hs_levers_moved(const hs_attempt *attempt);

double hs_lever_setting(const hs_lever *lever, int64_t steps);

/* The attempt as the "key=value" that were typed to try it. */
hs_texts hs_attempt_typed(hs_arena *arena, const hs_future *future, const hs_attempt *attempt);

#endif
