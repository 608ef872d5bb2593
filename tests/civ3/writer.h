/* Writing the game's binary files. */
#ifndef CIV3_WRITER_H
#define CIV3_WRITER_H

#include "civ3/made_up.h"

typedef struct writer {
    uint8_t *bytes;
    size_t size, capacity;
    size_t *numbers;
    size_t number_count;
} writer;

/* Each appends, and returns the offset at which it started. */
size_t put_zeros(writer *w, size_t count);
size_t put_text(writer *w, const char *text, size_t width);
size_t put_int(writer *w, int64_t value);
size_t put_chunk(writer *w, const char *tag, size_t length);

void set_text(writer *w, size_t at, const char *text);
void set_int(writer *w, size_t at, int64_t value);
void set_short(writer *w, size_t at, int value);
void set_float(writer *w, size_t at, float value);

made_up_file finish(writer *w);

/* With the sizes of the rule tables that a save must agree with. */
enum { OWN_BUILDINGS = 4, OWN_UNIT_TYPES = 3, OWN_TECHS = 4, OWN_RESOURCES = 1, OWN_PARTS = 5 };
void put_biq(writer *w, const char *magic, const made_up_biq *biq);
void set_victory_settings(writer *w, size_t at, const made_up_biq *biq);

#endif
