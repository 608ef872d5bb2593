/* The one place where a what-if is worked into a scenario. */
#ifndef GDT_SETTLE_H
#define GDT_SETTLE_H

#include "core/game.h"
#include "games/gdt/scenario.h"

/* With the option "entry", the scenario becomes the company as it stood before that game, with that
 * game in hand. Typed fields are laid over the game in hand, and whatever they outdate is cleared.
 */
bool gdt_settle(hs_job *job, void *scenario);

/* Clears what a save says of its game in development, but for the fields that were typed. */
void gdt_forget_unfinished(const hs_job *job, gdt_scenario *scenario);

#endif
