/* The platforms that a game can be made for, alone or together, and what they cost. */
#ifndef GDT_PLAN_LINEUPS_H
#define GDT_PLAN_LINEUPS_H

#include "games/gdt/plan/brief.h"

/* Fills in the brief's lineups, and closes the sizes that none of them takes. */
bool gdt_open_lineups(hs_arena *arena, gdt_brief *brief, hiscore_error *error);

/* What a lineup does for one pair of genres. */
typedef struct gdt_offer {
    double
        reach; /* its fit times the factor for its tech gap; -INFINITY if a cheaper one is alike */
    bool gapped; /* by a whole level or more */
} gdt_offer;

typedef struct gdt_market {
    gdt_offer *offers; /* one for each of the brief's lineups */
    double best_reach[GDT_SIZES];
    double mildest_cut; /* for any audience; 1 if no lineup has a cut */
} gdt_market;

/* False if memory ran out. */
bool gdt_survey_market(hs_arena *arena, const gdt_brief *brief, gdt_pair pair, gdt_market *market);

#endif
