/* A finished game as the rules see it: every name resolved and nothing left out. */
#ifndef GDT_DESIGN_H
#define GDT_DESIGN_H

#include "games/gdt/tables.h"

/* Against the engine of the game that a sequel follows. */
enum { GDT_OTHER_ENGINE, GDT_SAME_ENGINE, GDT_BETTER_ENGINE };

enum {
    GDT_NO_TREND,
    GDT_GENRE_TREND,                                   /* plus a genre */
    GDT_AUDIENCE_TREND = GDT_GENRE_TREND + GDT_GENRES, /* plus an audience */
    GDT_NEW_TOPICS_TREND = GDT_AUDIENCE_TREND + GDT_AUDIENCES,
    GDT_STRANGE_TREND
};

typedef struct gdt_design {
    const gdt_topic *topic;
    int genre, second_genre, audience, size;
    const gdt_platform *platforms[GDT_MOST_PLATFORMS];
    int platform_count;
    double weight[GDT_FIELDS]; /* from gdt_set_weights, whenever the topic or a genre changes */
    int sliders[GDT_FIELDS];
    double design, tech, bugs;

    bool mmo, sequel, expansion, repeats_last, new_topic;
    double parent_week; /* of the game that a sequel or expansion follows; else -INFINITY */
    int engine;
    int trend;
    double trend_factor; /* if set, what the trend was worth: all that a save keeps of it */

    double week;
    bool multiplatform_optimized;
    bool garage;
    double fans, graphics_level, team_contribution;
    int contributors, new_staff;
    unsigned specialists; /* a bit for each field that its own specialist leads */
} gdt_design;

#endif
