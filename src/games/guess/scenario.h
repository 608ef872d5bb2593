/* Everything a G.U.E.S.S. badge depends on. The letters are the article's. */
#ifndef GUESS_SCENARIO_H
#define GUESS_SCENARIO_H

#include "core/fields.h"

#define GUESS_MAX_SIDES 10000
#define GUESS_EXTENSIONS ".mid .midi .rmi .png .jpg .jpeg .bmp .tga .dds .obj .gltf .glb .csv"

typedef enum guess_black { GUESS_BLACK_AS_ONE, GUESS_BLACK_SKIPPED } guess_black;
typedef enum guess_images { GUESS_MIXED, GUESS_SCREENSHOTS, GUESS_TEXTURES } guess_images;

typedef struct guess_scenario {
    int rules;
    int64_t framerate;      /* F */
    int64_t polygons;       /* P */
    int64_t texture_size;   /* T */
    int64_t sensitivity;    /* I */
    int64_t glitches;       /* G */
    int64_t note_sum;       /* N */
    int64_t bars;           /* B */
    int64_t rests;          /* R */
    hs_colors palette;      /* C */
    int64_t heart_rate;     /* H */
    int64_t blood_pressure; /* Z */
    int64_t focus;          /* O */
    int64_t smile_width;    /* Y */
    int black_divisor;      /* a guess_black */
    int64_t circle_sides;
    int images; /* a guess_images */
    const char *application;
} guess_scenario;

extern const hs_fields guess_fields;

#endif
