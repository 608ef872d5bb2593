/* The search within one concept: its scope, audience, series, sliders and platforms. */
#ifndef GDT_PLAN_EXPLORE_H
#define GDT_PLAN_EXPLORE_H

#include "games/gdt/plan/ceiling.h"
#include "games/gdt/plan/sliders.h"

/* A topic with its genres. */
typedef struct gdt_concept {
    size_t topic;
    int pair;
    gdt_worth ceilings[GDT_MOST_SCOPES];
    double strength; /* its highest score, if scores had no limit */
} gdt_concept;

/* A design, as the choices that make it from its concept. */
typedef struct gdt_finding {
    gdt_worth worth;
    const gdt_concept *idea; /* NULL while `worth` is only a bar to beat, or a ceiling */
    const gdt_scope *scope;
    const gdt_series *series;
    const gdt_effect *effect;
    const gdt_priced_lineup *lineup;
    int audience;
} gdt_finding;

/* What a lineup does for one pair of genres. */
typedef struct gdt_reach {
    double factor; /* its fit, times the factor for its tech gap */
    bool gapped;   /* by a whole level or more, which lowers a flop's floor */
} gdt_reach;

typedef struct gdt_pair_reach {
    gdt_reach *lineups;
    double best[GDT_MOST_SCOPES];
    double mildest_cut; /* for any audience; 1 if no lineup has a cut */
} gdt_pair_reach;

typedef struct gdt_explorer {
    const gdt_choices *choices;
    gdt_sliders *sliders;
    gdt_ceilings *ceilings[GDT_MOST_SCOPES];
    const gdt_platform *most_expert[GDT_MOST_SCOPES]; /* the best first platform for expertise */
    gdt_pair_reach reach[GDT_MOST_PAIRS];

    gdt_ranking ranking;
    size_t lineups_tried; /* the first so many of each list */
    gdt_finding best;     /* so far */

    /* Work is counted in ceilings. Past the allowance, a branch is explored only if its ceiling
     * beats the best by a margin, which doubles as the work goes on. */
    double work, allowance;
    double margin; /* in marks, and as a part of the money; 0 while the search is exact */
} gdt_explorer;

/* These three are false if memory ran out. */
bool gdt_explorer_init(gdt_explorer *explorer, hs_arena *arena, const gdt_choices *choices);

/* Gives a concept its ceilings and its strength. */
bool gdt_appraise(gdt_explorer *explorer, gdt_concept *idea);

/* Makes the concept's best design the explorer's best, if it outranks that. */
bool gdt_explore(gdt_explorer *explorer, const gdt_concept *idea);

static inline bool gdt_may_beat_best(const gdt_explorer *explorer, gdt_worth ceiling)
{
    ceiling.mark -= explorer->margin;
    ceiling.money -= explorer->margin * fabs(ceiling.money);
    return gdt_outranks(&explorer->ranking, ceiling, explorer->best.worth);
}

gdt_candidate gdt_candidate_of(const gdt_explorer *explorer, const gdt_finding *found);

#endif
