/* A bounds-checked walk over little-endian bytes.
 * Running off the end is remembered and reads as zeros from then on, so a reader can take a whole
 * record and check once. */
#ifndef HS_CURSOR_H
#define HS_CURSOR_H

#include "base/base.h"

#include <string.h>

typedef struct hs_cursor {
    const uint8_t *bytes;
    size_t size;
    size_t at; /* after a failure, where it happened */
    bool failed;
} hs_cursor;

/* These trust the pointer: use them inside a span that hs_take has returned. */
static inline uint16_t hs_u16_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t hs_u32_at(const uint8_t *bytes)
{
    return hs_u16_at(bytes) | (uint32_t)hs_u16_at(bytes + 2) << 16;
}

static inline int16_t hs_i16_at(const uint8_t *bytes)
{
    return (int16_t)hs_u16_at(bytes);
}

static inline int32_t hs_i32_at(const uint8_t *bytes)
{
    return (int32_t)hs_u32_at(bytes);
}

static inline float hs_f32_at(const uint8_t *bytes)
{
    uint32_t bits = hs_u32_at(bytes);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline size_t hs_left(const hs_cursor *cursor)
{
    return cursor->failed ? 0 : cursor->size - cursor->at;
}

/* The next `length` bytes, or NULL. */
static inline const uint8_t *hs_take(hs_cursor *cursor, size_t length)
{
    if (cursor->failed || length > cursor->size - cursor->at) {
        cursor->failed = true;
        return NULL;
    }
    cursor->at += length;
    return cursor->bytes + cursor->at - length;
}

/* As above for an array, without trusting the product to fit. */
static inline const uint8_t *hs_take_items(hs_cursor *cursor, size_t count, size_t item_size)
{
    size_t length;
    return hs_take(cursor, __builtin_mul_overflow(count, item_size, &length) ? SIZE_MAX : length);
}

static inline void hs_skip(hs_cursor *cursor, size_t length)
{
    (void)hs_take(cursor, length);
}

static inline uint8_t hs_read_u8(hs_cursor *cursor)
{
    const uint8_t *bytes = hs_take(cursor, 1);
    return bytes ? bytes[0] : 0;
}

static inline int32_t hs_read_i32(hs_cursor *cursor)
{
    const uint8_t *bytes = hs_take(cursor, 4);
    return bytes ? hs_i32_at(bytes) : 0;
}

/* A 32-bit count of items of at least `item_size` bytes. Fails if the bytes left cannot hold them.
 */
static inline size_t hs_read_count(hs_cursor *cursor, size_t item_size)
{
    int32_t count = hs_read_i32(cursor);
    if (count < 0 || (uint64_t)count * item_size > hs_left(cursor)) {
        cursor->at -= 4;
        cursor->failed = true;
        return 0;
    }
    return (size_t)count;
}

#endif
