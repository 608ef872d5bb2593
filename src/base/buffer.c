#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1000 };

bool hs_buffer_grow(hs_buffer *buffer, size_t length)
{
    if (buffer->failed) {
        return false;
    }
    size_t needed = buffer->length + length;
    size_t capacity = needed < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * needed;
    char *text = needed < SIZE_MAX / 4 ? realloc(buffer->text, capacity) : NULL;
    if (text == NULL) {
        buffer->failed = true;
        return false;
    }
    buffer->text = text;
    buffer->capacity = capacity;
    return true;
}

void hs_put_repeated(hs_buffer *buffer, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        hs_put(buffer, text);
    }
}

void hs_putf(hs_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    if (length < 0) {
        buffer->failed = true;
    } else if (hs_buffer_reserve(buffer, (size_t)length)) {
        va_start(arguments, format);
        (void)vsnprintf(buffer->text + buffer->length, (size_t)length + 1, format, arguments);
        va_end(arguments);
        buffer->length += (size_t)length;
    }
}

char *hs_buffer_take(hs_buffer *buffer)
{
    hs_put(buffer, "");
    char *text = buffer->text;
    if (buffer->failed) {
        free(text);
        text = NULL;
    }
    *buffer = (hs_buffer){0};
    return text;
}
