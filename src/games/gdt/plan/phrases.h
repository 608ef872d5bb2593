/* Planned games in the player's words. */
#ifndef GDT_PLAN_PHRASES_H
#define GDT_PLAN_PHRASES_H

#include "games/gdt/career.h"

/* "a medium Medieval RPG game for everyone on PC, as a sequel to Castle Keys". */
const char *gdt_pitch(hs_arena *arena, const gdt_review *review, const char *parent);

/* "PC, G64". */
const char *gdt_lineup_text(hs_arena *arena, const gdt_design *design);

/* "100,80,0,0,80,100,20,100,80", as they are typed. */
const char *gdt_sliders_text(hs_arena *arena, const gdt_design *design);

/* The choices in which a game falls short of a stronger one, as "its sliders and its audience";
 * NULL if there are none. Without `stronger` they are the choices that are poor in themselves. */
const char *gdt_weaker_choices(hs_arena *arena, const gdt_factors *factors,
                               const gdt_factors *stronger);

#endif
