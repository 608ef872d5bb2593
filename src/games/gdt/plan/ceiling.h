/* The most that a family of designs can expect. The mean mark does not simply rise with the game
 * score: a flop may be lifted past a middling game, a poor platform cuts a strong one, and a 9 may
 * be pulled below an 8.4. Each ceiling allows for all of that. */
#ifndef GDT_PLAN_CEILING_H
#define GDT_PLAN_CEILING_H

#include "games/gdt/plan/expected.h"

enum { GDT_HALF_POINTS = 21, GDT_FLOP_POINTS = 6, GDT_KNOWN_FLOORS = 251 };

/* Whether the quality is enough to keep a 9. */
enum { GDT_SOUND, GDT_WEAK, GDT_GRADES };

/* The mean mark of a flop under one floor, by the whole points of its own score. */
typedef struct gdt_known_floor {
    double floor, expertise_factor;
    double marks[GDT_FLOP_POINTS];
} gdt_known_floor;

/* For games of one size. */
typedef struct gdt_ceilings {
    gdt_conditions conditions;
    /* The best mean mark of any score up to each half point, with two experts or without. */
    double up_to[2][GDT_GRADES][GDT_HALF_POINTS];
    bool weak_can_win; /* with new staff, whose demotion is the harsher one */
    gdt_known_floor floors[GDT_KNOWN_FLOORS];
} gdt_ceilings;

void gdt_ceilings_init(gdt_ceilings *ceilings, const gdt_conditions *conditions,
                       const gdt_design *blank);

/* For designs whose every merit is at most that of `best`, where `best.cut` is the mildest real cut
 * among them. */
double gdt_family_ceiling(gdt_ceilings *ceilings, const gdt_design *design, gdt_factors best);

/* For those of them that have just its quality. */
double gdt_quality_ceiling(gdt_ceilings *ceilings, const gdt_design *design,
                           const gdt_factors *best);

/* For one design: near to gdt_expected_mark, and several times quicker. */
double gdt_design_ceiling(gdt_ceilings *ceilings, const gdt_design *design,
                          const gdt_factors *factors);

#endif
