/* gdt.16: the units, income and fans that a review brings. A model.
 *
 * Sales are linear in a few functions of the review score. So the score's side (gdt_appeal) and the
 * market's side (gdt_demand) are worked out apart, and a search combines them in a few products. */
#ifndef GDT_SALES_H
#define GDT_SALES_H

#include "games/gdt/costs.h"
#include "games/gdt/odds.h"

typedef struct gdt_market_size {
    double amount;
    bool guessed; /* no source or save supports it, so nothing may be advised on its strength */
} gdt_market_size;

/* It searches a table by name, so a search should keep what it gets. */
gdt_market_size gdt_market_size_of(const gdt_scenario *scenario, const gdt_platform *platform,
                                   double week);

/* All that sales depend on, but for the review score. */
typedef struct gdt_demand {
    double market;  /* the units that a 10 would sell with no hype, fans or word of mouth */
    double hype;    /* what the hype adds to that, as a share */
    double fans;    /* at release */
    double loyalty; /* the share of the fans who would buy a 10 */
    double unit_income;
    double fans_a_unit;
    bool guessed; /* one of its markets is */
} gdt_demand;

/* `release` gives the hype and the royalty. `markets` has one item for each of the design's
 * platforms, or is NULL to have them looked up for the design's week. */
gdt_demand gdt_demand_of(const gdt_scenario *scenario, const gdt_release *release,
                         const gdt_design *design, const gdt_market_size *markets);

/* With s a tenth of the score: the means of s^2.5, of s^2.5 times a hit's word of mouth, and of s.
 */
typedef struct gdt_score_means {
    double curve, word_of_mouth, share;
} gdt_score_means;

/* All that sales know of the score. Chances and means, so several can be averaged. */
typedef struct gdt_appeal {
    gdt_score_means all, liked; /* the second counts only scores that win fans */
    double fans_change;         /* as a share of the fans, besides those that units bring */
} gdt_appeal;

gdt_appeal gdt_appeal_at(double score);

/* Adds `weight` times the appeal of these odds to `sum`, which starts as zeros. */
void gdt_add_appeal(gdt_appeal *sum, const gdt_odds *odds, double weight);

typedef struct gdt_sales {
    double units, income, fans_gained;
} gdt_sales;

/* The mean. Units and income never fall as a certain score rises. */
gdt_sales gdt_sales_of(const gdt_demand *demand, const gdt_appeal *appeal);

/* The royalty above which a publisher earns the company more than publishing the game itself. */
double gdt_break_even_royalty(const gdt_scenario *scenario, const gdt_release *release,
                              const gdt_design *design, const gdt_appeal *appeal);

#endif
