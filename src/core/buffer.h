/* Growing text. Start from {0}; a failure is remembered and reported by hs_buffer_take. */
#ifndef HS_BUFFER_H
#define HS_BUFFER_H

#include "core/base.h"

typedef struct hs_buffer {
    char *text;
    size_t length;
    size_t capacity;
    bool failed;
} hs_buffer;

void hs_put_bytes(hs_buffer *buffer, const char *bytes, size_t length);
void hs_put(hs_buffer *buffer, const char *text);
void hs_put_repeated(hs_buffer *buffer, const char *text, size_t times);
void hs_putf(hs_buffer *buffer, const char *format, ...) HS_PRINTF(2, 3);

/* Hands the text over, for free(); NULL if memory ran out on the way. */
char *hs_buffer_take(hs_buffer *buffer);

#endif
