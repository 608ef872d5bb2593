/* Growing text. Start from {0}; a failure is remembered and reported by hs_buffer_take. */
#ifndef HS_BUFFER_H
#define HS_BUFFER_H

#include "base/base.h"

#include <string.h>

typedef struct hs_buffer {
    char *text;
    size_t length;
    size_t capacity;
    bool failed;
} hs_buffer;

bool hs_buffer_grow(hs_buffer *buffer, size_t length);

/* Room for `length` more bytes and a NUL. */
static inline bool hs_buffer_reserve(hs_buffer *buffer, size_t length)
{
    return length < buffer->capacity - buffer->length || hs_buffer_grow(buffer, length);
}

/* Inline, so that writing a literal costs a store or two. */
static inline void hs_put_bytes(hs_buffer *buffer, const char *bytes, size_t length)
{
    if (hs_buffer_reserve(buffer, length)) {
        char *end = buffer->text + buffer->length;
        memcpy(end, length > 0 ? bytes : "", length);
        end[length] = '\0';
        buffer->length += length;
    }
}

static inline void hs_put(hs_buffer *buffer, const char *text)
{
    hs_put_bytes(buffer, text, strlen(text));
}

void hs_put_repeated(hs_buffer *buffer, const char *text, size_t times);
void hs_putf(hs_buffer *buffer, const char *format, ...) HS_PRINTF(2, 3);

/* Hands the text over, for free(); NULL if memory ran out on the way. */
char *hs_buffer_take(hs_buffer *buffer);

#endif
