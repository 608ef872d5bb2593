/* The factors of a game score, which do not depend on the company's record: rules gdt.4, gdt.6 and
 * gdt.8. The parts are public so that a search can work each out once and combine them. */
#ifndef GDT_FACTORS_H
#define GDT_FACTORS_H

#include "games/gdt/quality.h"

/* gdt.4 */
double gdt_trend_factor(const gdt_rules *rules, const gdt_design *design);

/* gdt.6: what one platform multiplies a strong game's score by; 1 if it suits the game. */
double gdt_platform_cut(const gdt_rules *rules, const gdt_design *design,
                        const gdt_platform *platform);
/* The same for all of the game's platforms. */
double gdt_cut(const gdt_rules *rules, const gdt_design *design);

/* gdt.8 */
int gdt_experts(const gdt_design *design);
double gdt_expertise(const gdt_rules *rules, const gdt_design *design, int experts);

typedef struct gdt_factors {
    double points; /* m */
    gdt_quality quality;
    double topic_fit;    /* tg, which is no factor of the game score */
    double platform_fit; /* p */
    double audience_fit; /* ta */
    double bug_factor;   /* r */
    double tech_gap;
    double trend_factor; /* t */
    double cut;
    double expertise; /* X, out of 10 */
    int experts;
} gdt_factors;

gdt_factors gdt_factors_of(const gdt_rules *rules, const gdt_design *design);

/* Works out again the factors that depend on the platforms. */
void gdt_weigh_platforms(const gdt_rules *rules, const gdt_design *design, gdt_factors *factors);

double gdt_gap_factor(const gdt_rules *rules, double tech_gap); /* w */

/* gdt.4: g, before any cut. */
double gdt_game_score(const gdt_rules *rules, const gdt_factors *factors);

#endif
