/* The best next games, found exactly. */
#ifndef GDT_PLAN_SEARCH_H
#define GDT_PLAN_SEARCH_H

#include "games/gdt/plan/brief.h"

enum { GDT_SHORTLIST = 10 };

typedef struct gdt_candidate {
    gdt_design design; /* with its sliders and estimated points */
    const gdt_series *series;
    double mean_mark, cost;
} gdt_candidate;

/* Marks that agree to six places are a tie. */
bool gdt_outranks(double mean_mark, double cost, double other_mark, double other_cost);

/* How often a shortlist may use one topic, and one first genre. */
typedef struct gdt_variety {
    int topic, genre;
} gdt_variety;

gdt_variety gdt_variety_of(const gdt_brief *brief);

/* Each is the best design whose topic and genres are not yet listed, within the variety. The count
 * is at most `most`, and 0 only if memory ran out. */
size_t gdt_search(const gdt_brief *brief, gdt_candidate *best, size_t most);

/* The topic, genres and size that can score highest. False if memory ran out. */
bool gdt_strongest_concept(const gdt_brief *brief, gdt_design *design);

#endif
