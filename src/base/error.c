#include "base/error.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Messages quote the input, so they may hold anything and be cut in the middle of a character. */
static void store_printable(hiscore_error *error, const char *text)
{
    size_t length = 0;
    while (*text != '\0') {
        const char *start = text;
        uint32_t character = hs_utf8_next(&text);
        size_t size = (size_t)(text - start);
        if (character == HS_REPLACEMENT || hs_is_control(character)) {
            start = HS_REPLACEMENT_TEXT;
            size = strlen(start);
        }
        if (length + size >= sizeof error->message) {
            break;
        }
        memcpy(error->message + length, start, size);
        length += size;
    }
    error->message[length] = '\0';
}

void hs_error_set(hiscore_error *error, hiscore_status status, int64_t offset, const char *format,
                  ...)
{
    char text[sizeof error->message];
    int used = offset < 0 ? 0 : snprintf(text, sizeof text, "byte %" PRId64 ": ", offset);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
    va_end(arguments);

    error->status = status;
    error->offset = offset;
    store_printable(error, text);
}

void hs_error_locate(hiscore_error *error, const char *format, ...)
{
    char place[sizeof error->message / 3];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    char text[sizeof place + sizeof ": " + sizeof error->message];
    (void)snprintf(text, sizeof text, "%s: %s", place, error->message);
    store_printable(error, text);
}
