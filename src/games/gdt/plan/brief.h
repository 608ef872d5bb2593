/* What is open to the next game: the company's research, the market, its cash and the pins. */
#ifndef GDT_PLAN_BRIEF_H
#define GDT_PLAN_BRIEF_H

#include "games/gdt/plan/estimate.h"

enum {
    GDT_MOST_PAIRS = GDT_GENRES * GDT_GENRES,
    GDT_MOST_SERIES = 3 * (GDT_SIZES + 1) + 1,
    GDT_MOST_COMBINED = 40 /* platforms on the market, for a game that may take several */
};

typedef struct gdt_open_topic {
    const gdt_topic *topic;
    bool is_new;
} gdt_open_topic;

typedef struct gdt_pair {
    int genre, second_genre;
} gdt_pair;

/* Up to three platforms in order. */
typedef struct gdt_lineup {
    const gdt_platform *platforms[GDT_MOST_PLATFORMS];
    int count;
    int largest_size;
    double cost; /* licences and development */
} gdt_lineup;

/* No sequel, or a sequel to any of the games that would affect the review alike. */
typedef struct gdt_series {
    double parent_week;
    int engine;
    bool open_parent; /* gdt_parent_for names the game */
} gdt_series;

typedef struct gdt_brief {
    const gdt_scenario *scenario;
    const gdt_rules *rules;
    gdt_moment moment;
    gdt_estimate estimate;

    /* For each size: the team, the trend, the week of release and any pinned sliders. */
    gdt_design blank[GDT_SIZES];
    bool size_open[GDT_SIZES], audience_open[GDT_AUDIENCES];
    bool sliders_pinned;
    gdt_open_topic *topics;
    size_t topic_count;
    const char *unknown_topic; /* a researched one that the tables lack */
    gdt_pair pairs[GDT_MOST_PAIRS];
    int pair_count;
    gdt_lineup *lineups; /* the cheapest first */
    size_t lineup_count;
    bool cash_binds; /* some were left out for their cost */
    gdt_series series[GDT_MOST_SERIES];
    int series_count;
} gdt_brief;

/* The game is begun in the moment's week. It comes out no sooner, nor before a game of its size can
 * follow one released in `last_release`, which may be unset. Fails if nothing is open. */
bool gdt_brief_of(hs_arena *arena, const gdt_scenario *scenario, const gdt_moment *moment,
                  double last_release, gdt_brief *brief, hiscore_error *error);

bool gdt_has_researched(const gdt_scenario *scenario, int item);
bool gdt_has_topic(const gdt_scenario *scenario, const gdt_topic *topic);

/* Something in a design that the company has not researched, or NULL. */
const char *gdt_unresearched(const gdt_scenario *scenario, const gdt_design *design);

/* 0 if the company holds it. */
double gdt_licence_cost(const gdt_scenario *scenario, const gdt_platform *platform);

/* Each sets one part of a design that began as a blank. */
void gdt_take_concept(const gdt_brief *brief, const gdt_open_topic *topic, gdt_pair pair,
                      gdt_design *design);
void gdt_take_lineup(const gdt_lineup *lineup, gdt_design *design);
void gdt_take_series(const gdt_series *series, gdt_design *design);

/* The listed game most like `design` among those that its series stands for; the design becomes
 * its sequel. */
size_t gdt_parent_for(const gdt_brief *brief, gdt_design *design);

#endif
