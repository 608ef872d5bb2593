/* The design and tech points that the staff will earn: a model, since the rule is not known. */
#ifndef GDT_PLAN_ESTIMATE_H
#define GDT_PLAN_ESTIMATE_H

#include "games/gdt/plan/company.h"

/* A game's lean is the part of its time that goes to tech, by the fields' own shares. */
enum { GDT_FULL_LEAN = 1000 };

#define GDT_MOST_POINTS 1e7

typedef enum gdt_basis {
    GDT_FROM_GAMES,
    GDT_FROM_RECORD,
    GDT_FROM_YEAR,
    GDT_FROM_PLAYER
} gdt_basis;

typedef struct gdt_estimate {
    gdt_basis basis;
    double points;       /* design + tech of a small game with a great combination */
    double least_points; /* those that a game in development has already */
    double error;        /* the standard deviation of their logarithm */
    double growth;       /* from one game to the next, as 0.05 */
    double share, slope; /* tech's part of the points at half lean, and its rise with the lean */
    int usual_size;      /* the pinned one, else the latest game's, else the year's */
    unsigned sizes_seen; /* a bit for each size that the company has made */
} gdt_estimate;

/* For the game at `moment`, made with the features, graphics and team of the scenario's game. It
 * goes by the games before that moment, and by what the player overrides. */
gdt_estimate gdt_estimate_at(const gdt_scenario *scenario, const gdt_moment *moment);

/* Those of the three stages add up to the game's. */
int gdt_stage_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS], int stage);
int gdt_lean(const gdt_rules *rules, const int sliders[GDT_FIELDS]);

/* What multiplies the points: the fit of topic and genre; the size; and one game's features,
 * graphics and team against another's, where both are known. */
double gdt_fit_yield(const gdt_design *design);
double gdt_size_yield(const gdt_rules *rules, int size);
double gdt_means_yield(const gdt_release *game, const gdt_release *other);

/* Design + tech, for the product of the first two yields or for a design. */
double gdt_whole_points(const gdt_estimate *estimate, double yield);
double gdt_estimated_total(const gdt_estimate *estimate, const gdt_rules *rules,
                           const gdt_design *design);

double gdt_estimated_tech_share(const gdt_estimate *estimate, int lean);

/* Sets whole design and tech points, rounded so that their balance is that of the exact share. */
void gdt_split_points(const gdt_rules *rules, gdt_design *design, double total, double tech_share);

/* Sets the design's points from its size, combination and sliders. */
void gdt_estimate_points(const gdt_estimate *estimate, const gdt_rules *rules, gdt_design *design);

#endif
