/* Where a scenario stands today, whether it gave a save's averages, a score or a turn-by-turn
 * history; and what it scores from there. Defined for every scenario whose fields are in range. */
#ifndef CIV3_POSITION_H
#define CIV3_POSITION_H

#include "games/civ3/rules.h"

/* How far the game's own float may drift from the score that its averages give. */
#define CIV3_TOLERANCE 0.01

typedef struct civ3_position {
    const civ3_scenario *scenario;
    civ3_settings settings;
    int64_t stated_turn; /* by `year` or `turn`; unset if neither is given */
    civ3_totals totals;  /* up to today; its score is the game's own float where that agrees */
    double computed;     /* the same score by the rules alone */
    double recorded;     /* and for the turn that `stored` is of */
    civ3_census census;  /* today's, with every member set */
    civ3_counts counts;  /* the same by part */
    bool counts_scored;  /* the counts that today was scored with are known */
    bool bonus_added;    /* the score that was given is from before the win */
    bool decided;        /* won or lost, so there is no bonus to come */
    int64_t ended_turn;
} civ3_position;

typedef struct civ3_outcome {
    civ3_totals totals;
    double score;     /* of the kind that the game is played for */
    double shown;     /* the whole number on the game's screen */
    double rescored;  /* civ3.10: the part of it that changed counts bring to today's turn */
    double win_bonus; /* to come, or already won */
    double final_won;
} civ3_outcome;

/* NaN for a count of tiles or citizens whose world total is not known. */
typedef struct civ3_domination {
    double tile_limit, tiles_left, citizen_limit, citizens_left;
} civ3_domination;

civ3_position civ3_position_of(const civ3_scenario *scenario);

civ3_counts civ3_counts_of(const civ3_census *census);

/* A history row's turn, given that of the row above it (0 for the first). */
int64_t civ3_row_turn(const civ3_position *position, const civ3_census *row, int64_t turn_above);

/* With today's counts held up to `finish_turn`. Unset, it is the game as it stands. */
civ3_outcome civ3_outcome_on(const civ3_position *position, int64_t finish_turn);

/* The standard score on winning with these totals. */
double civ3_final_won(const civ3_position *position, const civ3_totals *totals);

/* The whole score that a game which was played on had when it ended; NaN if it is not known. */
double civ3_score_at_end(const civ3_position *position);

/* All of them, whether they score or not. */
int64_t civ3_citizens(const civ3_position *position);

civ3_domination civ3_domination_of(const civ3_position *position);

/* The last turn that a forecast or a plan looks at. */
int64_t civ3_last_turn(const civ3_position *position);

hs_confidence civ3_score_confidence(const civ3_position *position);

#endif
