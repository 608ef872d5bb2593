/* gdt.17: how long a game takes and what it costs. A model, in dollars and weeks. */
#ifndef GDT_COSTS_H
#define GDT_COSTS_H

#include "games/gdt/scenario.h"

/* The usual pause in a real career. */
enum { GDT_WEEKS_BETWEEN_GAMES = 16 };

/* What a game of one size sells for, and costs whatever its platforms. */
typedef struct gdt_price {
    const char *size;
    double unit_price, market_factor;
    double fan_target; /* below it, a publisher's units bring fans in full */
    double sales_weeks;
    double base_cost;
} gdt_price;

extern const gdt_price gdt_prices[GDT_SIZES];

/* From the start of development to the release, with the fixing of bugs. It reads the design's
 * size, its number of platforms and whether its engine is optimised for several. */
double gdt_development_weeks(const gdt_rules *rules, const gdt_design *design);

/* A month's, for office 1 (the garage) to 4. */
double gdt_rent(double office, bool solar_power);

/* 0 if the company holds the licence. */
double gdt_licence_to_buy(const gdt_scenario *scenario, const gdt_platform *platform);

typedef struct gdt_costs {
    double development; /* platforms, size and graphics: paid when the game is begun */
    double features;    /* all but the graphics; a guess */
    double marketing;
    double running;  /* rent and wages while it is made */
    double licences; /* to buy now */
    double
        licence_share; /* the licences, spread over the games that their platforms have time for */
    double total;      /* what a profit is reckoned against: with the share, not the licences */
} gdt_costs;

/* `release` gives the marketing and the features, and `design` all the rest. */
gdt_costs gdt_costs_of(const gdt_scenario *scenario, const gdt_release *release,
                       const gdt_design *design);

#endif
