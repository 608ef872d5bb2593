/* The inputs as people write them. Each is false for a plain whole number, which needs no reading.
 */
#ifndef GUESS_WRITTEN_H
#define GUESS_WRITTEN_H

#include "base/base.h"

/* "59.94" or "60 fps", rounded: the powers of guess.1 and guess.4 need whole numbers. */
bool guess_read_amount(const char *text, double *value);

/* The same, or the first number of "120/80" or "91/100". */
bool guess_read_blood_pressure(const char *text, double *value);
bool guess_read_focus(const char *text, double *value);

/* The same, or the longer edge of "1024x512". */
bool guess_read_texture_size(const char *text, double *value);

#endif
