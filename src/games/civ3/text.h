/* The names in the game's files, which are in the player's code page. */
#ifndef CIV3_TEXT_H
#define CIV3_TEXT_H

#include "core/game.h"

/* A field of `size` bytes that holds text up to its first NUL. NULL if it cannot be decoded. */
const char *civ3_decode(hs_job *job, const uint8_t *field, size_t size);

/* The same for a name that the answer can do without: it gives `otherwise` and does not fail. */
const char *civ3_decode_or(hs_job *job, const uint8_t *field, size_t size, const char *otherwise);

#endif
