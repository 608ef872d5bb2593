/* The platforms that a game can be made for, alone or together, with their markets and costs. */
#ifndef GDT_PLAN_LINEUPS_H
#define GDT_PLAN_LINEUPS_H

#include "core/game.h"
#include "games/gdt/plan/company.h"

enum { GDT_MOST_COMBINED = 40 /* platforms on the market, for a game that may take several */ };

/* Up to three platforms in order, as indexes into a gdt_lineups' own. */
typedef struct gdt_lineup {
    int places[GDT_MOST_PLATFORMS];
    int count;
} gdt_lineup;

typedef struct gdt_lineups {
    const gdt_platform **platforms;
    int platform_count;
    gdt_lineup *items;
    size_t count;
    bool pinned; /* the player's one lineup, which is planned even if the game would refuse it */
} gdt_lineups;

/* Those on the market in the week `start`; or, if the player has pinned any, the design's. */
bool gdt_list_lineups(hs_job *job, const gdt_company *company, const gdt_design *design,
                      double start, gdt_lineups *lineups);

void gdt_take_lineup(const gdt_lineups *lineups, size_t index, gdt_design *design);

/* A lineup for one size of game, one audience and one date of release. */
typedef struct gdt_priced_lineup {
    size_t index;
    double market;     /* as in gdt_demand; a platform whose market is a guess adds nothing */
    double cost;       /* that the profit is reckoned against */
    double outlay;     /* all that is paid before the release, with the whole of any licence */
    double least_cost; /* of this lineup and those after it */
} gdt_priced_lineup;

typedef struct gdt_price_list {
    gdt_priced_lineup *items; /* the largest market first */
    size_t count;
} gdt_price_list;

/* For each audience, the lineups that have as many platforms as the design and last until its
 * release. False if memory ran out. */
bool gdt_price_lineups(hs_arena *arena, const gdt_scenario *scenario, const gdt_lineups *lineups,
                       const gdt_design *design, double start, gdt_price_list lists[GDT_AUDIENCES]);

/* Drops the lineups whose outlay is over the budget, and says whether there were any. It must be
 * called once, since it also works out the least costs. */
bool gdt_keep_affordable(gdt_price_list *list, double budget);

#endif
