/* PKWare's Data Compression Library ("implode"), which packs Civilization III's files. */
#ifndef HS_DCL_H
#define HS_DCL_H

#include "base/base.h"

/* Whether the bytes are a stream that unpacks to something beginning with `magic`, which is at
 * most 16 characters. Allocates nothing. */
bool hs_dcl_starts_with(const uint8_t *packed, size_t packed_size, const char *magic);

/* The unpacked bytes, for free(). NULL if the stream is broken, is cut short or holds more than
 * `limit` bytes. */
uint8_t *hs_dcl_unpack(const uint8_t *packed, size_t packed_size, size_t limit, size_t *size,
                       hiscore_error *error);

#endif
