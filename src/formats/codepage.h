/* Text in a named encoding, as UTF-8. */
#ifndef HS_CODEPAGE_H
#define HS_CODEPAGE_H

#include "base/arena.h"

/* `encoding` is an iconv name, such as "CP1252" or "UTF-16LE". NULL if the encoding is unknown or
 * the bytes are not text in it. */
const char *hs_decode(hs_arena *arena, const char *encoding, const uint8_t *bytes, size_t size,
                      hiscore_error *error);

#endif
