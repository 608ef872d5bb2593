/* The design and tech points that the staff will earn: a model, since the rule is not known. */
#ifndef GDT_PLAN_ESTIMATE_H
#define GDT_PLAN_ESTIMATE_H

#include "games/gdt/career.h"

/* A game's lean is the part of its time that goes to tech, by the fields' own shares. */
enum { GDT_FULL_LEAN = 1000, GDT_MOST_OUTCOMES = 9 };

typedef enum gdt_basis { GDT_FROM_GAMES, GDT_FROM_RECORD, GDT_FROM_PLAYER } gdt_basis;

typedef struct gdt_estimate {
    gdt_basis basis;
    double points;       /* design + tech of a small game with a great combination */
    double error;        /* the standard deviation of their logarithm */
    double growth;       /* from one game to the next, as 0.05 */
    double share, slope; /* tech's part of the points at half lean, and its rise with the lean */
    int usual_size;      /* the pinned one, or else the latest game's */
    unsigned sizes_seen; /* a bit for each size that the company has made */
} gdt_estimate;

/* For the game at `moment`, from those listed before it and what the player overrides. */
gdt_estimate gdt_estimate_at(const gdt_scenario *scenario, const gdt_moment *moment);

/* Those of the three stages add up to the game's. */
int gdt_stage_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS], int stage);
int gdt_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS]);

double gdt_estimated_total(const gdt_estimate *estimate, const gdt_rules *rules,
                           const gdt_design *design);
double gdt_estimated_tech_share(const gdt_estimate *estimate, int lean);

/* Sets the design's points from its size, combination and sliders. */
void gdt_estimate_points(const gdt_estimate *estimate, const gdt_rules *rules, gdt_design *design);

/* The estimate's error as equally likely factors on the points, the least first. */
typedef struct gdt_outcomes {
    double factor[GDT_MOST_OUTCOMES];
    int count;
} gdt_outcomes;

gdt_outcomes gdt_outcomes_of(const gdt_estimate *estimate);

#endif
