/* The platforms that a game can be made for, alone or together, and what they cost. */
#ifndef GDT_PLAN_LINEUPS_H
#define GDT_PLAN_LINEUPS_H

#include "games/gdt/plan/brief.h"

/* Fills in the brief's lineups, and closes the sizes that none of them takes. */
bool gdt_open_lineups(hs_arena *arena, gdt_brief *brief, hiscore_error *error);

#endif
