/* What a plan of new games assumes, and what the player should know about its first game. */
#ifndef GDT_PLAN_NOTES_H
#define GDT_PLAN_NOTES_H

#include "games/gdt/plan/proposal.h"

void gdt_note_plan(hiscore_result *result, const gdt_choices *choices, const gdt_proposal *first);

#endif
