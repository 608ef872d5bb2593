/* One concept made in ways of falling strength, for a plan that may hold back. */
#ifndef GDT_PLAN_LADDER_H
#define GDT_PLAN_LADDER_H

#include "games/gdt/plan/search.h"

enum { GDT_MOST_RUNGS = 32 };

typedef struct gdt_rung {
    gdt_candidate game;
    gdt_factors factors;
    double game_score;
} gdt_rung;

typedef struct gdt_ladder {
    gdt_rung rungs[GDT_MOST_RUNGS]; /* the strongest first */
    int count;
} gdt_ladder;

/* Of the brief's strongest concept. False if memory ran out. */
bool gdt_build_ladder(const gdt_brief *brief, gdt_ladder *ladder);

#endif
