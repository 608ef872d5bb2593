/* What is open to the next game, given the company's research, the market, its cash and the pins.
 * A pin is anything that the player has said of the game. */
#ifndef GDT_PLAN_CHOICES_H
#define GDT_PLAN_CHOICES_H

#include "games/gdt/plan/estimate.h"
#include "games/gdt/plan/expected.h"
#include "games/gdt/plan/lineups.h"

enum {
    GDT_MOST_PAIRS = GDT_GENRES * GDT_GENRES,
    GDT_MOST_SCOPES = GDT_SIZES * GDT_MOST_PLATFORMS,
    GDT_MOST_SERIES = 4 /* no sequel, or one with each of the three kinds of engine */
};

typedef struct gdt_open_topic {
    const gdt_topic *topic;
    bool is_new;
} gdt_open_topic;

typedef struct gdt_pair {
    int genre, second_genre;
} gdt_pair;

/* No sequel, or a sequel to any of the games that would affect the review alike. */
typedef struct gdt_series {
    bool sequel;
    double parent_week;
    int engine;
    bool open_parent; /* gdt_parent_for names the game */
} gdt_series;

/* A size and a number of platforms. They set how long the game takes, and so the target, the trend
 * and the platforms that it meets at its release. */
typedef struct gdt_scope {
    gdt_design blank; /* with the team, the week of release and the pins */
    gdt_conditions conditions;
    double size_yield;
    gdt_demand demand[2]; /* without a market: of a new game, and of a sequel */
    gdt_price_list lineups[GDT_AUDIENCES];
} gdt_scope;

typedef struct gdt_choices {
    gdt_company company;
    const gdt_rules *rules;
    int aim;
    gdt_estimate estimate;
    double start;    /* the week in which the game is begun */
    bool exhaustive; /* the search takes as long as it needs, for measuring what it loses otherwise
                      */

    gdt_scope scopes[GDT_MOST_SCOPES];
    int scope_count;
    gdt_lineups lineups;
    bool audience_open[GDT_AUDIENCES];
    unsigned held_sliders; /* a bit for each that stays as the blanks have it */
    gdt_open_topic *topics;
    size_t topic_count;
    gdt_pair pairs[GDT_MOST_PAIRS];
    int pair_count;
    gdt_series series[GDT_MOST_SERIES];
    int series_count;

    const char *unknown_topic; /* a researched one that the tables lack */
    bool cash_binds;           /* some games were left out for their cost */
    bool short_of_cash;        /* it covers none, so only the cheapest are open */
} gdt_choices;

/* For a game that is begun in the week `start`. Fails if nothing is open. */
bool gdt_choices_of(hs_job *job, const gdt_company *company, const gdt_estimate *estimate,
                    double start, gdt_choices *choices);

/* Each sets one part of a design that began as a blank. A concept is a topic with its genres. */
void gdt_take_concept(const gdt_choices *choices, const gdt_open_topic *topic, gdt_pair pair,
                      gdt_design *design);
void gdt_take_series(const gdt_series *series, gdt_design *design);

/* The listed game most like `design` among those that its series stands for; the design becomes
 * its sequel. */
size_t gdt_parent_for(const gdt_choices *choices, gdt_design *design);

/* One way to make the next game. */
typedef struct gdt_candidate {
    gdt_design design; /* with its sliders and estimated points */
    const gdt_scope *scope;
    const gdt_series *series;
    const gdt_priced_lineup *lineup;
    gdt_worth worth;
    bool exact; /* the search that found it left no better one untried */
} gdt_candidate;

gdt_demand gdt_demand_for(const gdt_candidate *candidate);

/* What a candidate earns towards the aim at this appeal, less its costs. */
double gdt_money_of(const gdt_choices *choices, const gdt_candidate *candidate,
                    const gdt_appeal *appeal);

#endif
