/* The notes and the parts of a result that several actions share. */
#ifndef CIV3_REPORT_H
#define CIV3_REPORT_H

#include "core/game.h"
#include "games/civ3/position.h"

/* The position of a settled scenario, with notes on what is assumed. */
civ3_position civ3_begin(hs_job *job, const civ3_scenario *scenario);

/* A setting's value, with a note if it is assumed. */
int64_t civ3_use_setting(hs_job *job, const civ3_position *position, civ3_setting setting,
                         const char *field);

void civ3_note_domination_settings(hs_job *job, const civ3_position *position);
void civ3_note_past_the_limit(hs_job *job, const civ3_position *position, int64_t turn);

void civ3_set_context(hs_section *entry, const civ3_position *position);
void civ3_add_turn(hs_section *entry, const civ3_position *position, int64_t turn);
void civ3_add_domination(hs_job *job, hs_section *entry, const civ3_position *position);

hs_table *civ3_add_history_chart(hs_section *entry, const civ3_position *position);
void civ3_explain(hs_section *entry, const civ3_position *position, const civ3_outcome *outcome);
const char *civ3_bonus_formula(hs_arena *arena, const civ3_settings *settings, int64_t turn);

#endif
