/* What the engine calls, and what those calls share. */
#ifndef CIV3_ACTIONS_H
#define CIV3_ACTIONS_H

#include "core/game.h"
#include "games/civ3/position.h"

bool civ3_score(hs_job *job, const void *scenario);
bool civ3_forecast(hs_job *job, const void *scenario);
bool civ3_plan(hs_job *job, const void *scenario);
bool civ3_standing(hs_job *job, const void *scenario, hs_standing *standing);

enum { CIV3_SCORE_MEASURE, CIV3_FINAL_MEASURE, CIV3_MEASURES };
extern const hs_score_kind civ3_measures[CIV3_MEASURES];

/* The victory-point halves of `score` and `forecast`. */
void civ3_score_victory_points(hs_job *job, hs_section *entry, const civ3_position *position);
bool civ3_forecast_victory_points(hs_job *job, hs_section *entry, const civ3_position *position);

/* The position; fails where fields contradict each other, and notes what is assumed. */
bool civ3_begin(hs_job *job, const civ3_scenario *scenario, civ3_position *position);

/* The player in the earlier save that is nearest to `turns_back` turns old. Its `scenario` is NULL
 * if there is none. Fails on a save that is not from earlier in this game. */
bool civ3_find_earlier(hs_job *job, const civ3_position *position, int64_t turns_back,
                       civ3_position *earlier);

/* The last turn that a forecast or a plan looks at. */
int64_t civ3_last_turn(const civ3_position *position);
void civ3_note_last_turn(hs_job *job, const civ3_position *position);
void civ3_note_past_the_limit(hs_job *job, const civ3_position *position, int64_t turn);

/* The first of their turns on which the player can win; unset if they have not said, or the game is
 * decided. */
bool civ3_earliest_win(hs_job *job, const civ3_position *position, int64_t *turn);

/* A setting's value, with a note if it is assumed. */
int64_t civ3_use_setting(hs_job *job, const civ3_position *position, civ3_setting setting,
                         const char *field);

hs_confidence civ3_score_confidence(const civ3_position *position);

/* Parts of a result. */
void civ3_set_context(hs_section *entry, const civ3_position *position);
void civ3_add_turn(hs_section *entry, const civ3_position *position, int64_t turn);
void civ3_add_domination(hs_job *job, hs_section *entry, const civ3_position *position);
void civ3_note_domination(hs_job *job, const civ3_position *position);
hs_table *civ3_add_history_chart(hs_section *entry, const civ3_position *position);
void civ3_explain(hs_section *entry, const civ3_position *position, const civ3_outcome *outcome);
const char *civ3_bonus_formula(hs_arena *arena, const civ3_settings *settings, int64_t turn);

/* What to tell a player who is near the domination limit; NULL if there is nothing to tell. */
const char *civ3_domination_warning(hs_arena *arena, const civ3_position *position);

#endif
