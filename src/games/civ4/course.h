/* The game played forward. `forecast`, `plan`, `victory` and the
 * warnings all ask this one course. It takes a scenario that has its defaults and a turn. */
#ifndef CIV4_COURSE_H
#define CIV4_COURSE_H

#include "games/civ4/scenario.h"

typedef struct civ4_state {
    int64_t counts[CIV4_PARTS];
    int64_t owned_land; /* with what does not count yet */
} civ4_state;

typedef struct civ4_course {
    int64_t today, last;
    civ4_state *states; /* from today to the last turn */
} civ4_course;

/* The time limit; or if there is none, as far as is worth looking. */
int64_t civ4_horizon(const civ4_scenario *game);

/* The share by which an empire can outgrow its forecast in a turn. It is an assumption. */
double civ4_plan_pace(const civ4_scenario *game);

/* `pace` multiplies every growth. */
bool civ4_play_forward(hs_job *job, const civ4_scenario *game, double pace, int64_t last,
                       civ4_course *course);

/* Makes `game` the game on a turn of the course, for scoring. */
void civ4_go_to_turn(civ4_scenario *game, const civ4_course *course, int64_t turn);

#endif
