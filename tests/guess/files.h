/* Made-up game files. */
#ifndef TEST_GUESS_FILES_H
#define TEST_GUESS_FILES_H

#include "support/support.h"

typedef struct made_file {
    uint8_t bytes[16384];
    size_t size;
} made_file;

#define OPAQUE 0xFF000000U

hs_file named(const char *name, const made_file *file);
hs_file named_text(const char *name, const char *text);

/* Pixels are 0xAARRGGBB; the list is repeated to fill the image. */
void make_png(made_file *file, int width, int height, const uint32_t *pixels, size_t count);

/* Of #808080, and at most 64 pixels an edge. */
void make_grey_jpeg(made_file *file, uint8_t width, uint8_t height);

/* Rewrites the header, with its checksum, and leaves the pixels. */
void claim_png_size(made_file *file, uint32_t width, uint32_t height);

/* A MIDI file of 16 ticks to a quarter note, to which tracks of raw events are then added. */
void start_midi(made_file *file, uint8_t type);
#define ADD_TRACK(file, ...) \
    add_track(file, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))
void add_track(made_file *file, const uint8_t *events, size_t size);

#endif
