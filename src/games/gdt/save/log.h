/* The games of a slot. */
#ifndef GDT_LOG_H
#define GDT_LOG_H

#include "games/gdt/save/members.h"

enum { GDT_MOST_STAFF = 100, GDT_MOST_ENGINES = 1000, GDT_MOST_PARTS = 2000 };
enum { GDT_MILLISECONDS_A_WEEK = 4000 };

/* Fills the scenario's log, and its game in hand if one is in development. */
void gdt_read_games(gdt_reading *reading, json_t *slot, gdt_scenario *scenario);

/* The fields that have a specialist on the staff; with `leaders`, only those that he or she led. */
hs_picks gdt_read_experts(gdt_reading *reading, json_t *staff, json_t *leaders);

/* The level of the best graphics in a list of parts or features; unset if it has none. */
double gdt_best_graphics(json_t *parts);

static inline bool gdt_is_new_to_the_job(double games_contributed)
{
    return games_contributed >= 0.2 && games_contributed <= 2;
}

#endif
