#include "bytes.h"

#include <stdlib.h>
#include <string.h>

void emit_zeros(hs_buffer *out, int count)
{
    for (int i = 0; i < count; i++) {
        hs_put_bytes(out, "", 1);
    }
}

void poke(hs_buffer *out, size_t at, int value, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        out->text[at + i] = (char)((uint32_t)value >> 8 * i);
    }
}

size_t emit_record(hs_buffer *out, int size)
{
    emit_zeros(out, size);
    return out->length - (size_t)size;
}

void emit_number(hs_buffer *out, int value)
{
    poke(out, emit_record(out, 4), value, 4);
}

void emit_text(hs_buffer *out, const char *letters)
{
    emit_number(out, (int)strlen(letters));
    hs_put(out, letters);
}

void emit_wide(hs_buffer *out, const char *letters)
{
    emit_number(out, (int)strlen(letters));
    for (; *letters; letters++) {
        poke(out, emit_record(out, 2), (unsigned char)*letters, 2);
    }
}

void emit_shape(hs_buffer *out, const char *parts)
{
    while (*parts) {
        char kind = *parts;
        char *end;
        int size = (int)strtol(parts + (kind >= 'a'), &end, 10);
        if (kind == 's') {
            emit_text(out, "text");
        } else if (kind == 'w') {
            emit_wide(out, "wide");
        } else if (kind == 'p') {
            emit_shape(out, "n2, 24, l");
        } else if (kind == 'l' || kind == 'n') {
            emit_number(out, kind == 'l' ? 1 : size);
        } else if (kind == 'v') {
            emit_number(out, 2);
            emit_zeros(out, 2 * size);
        } else {
            emit_zeros(out, size);
        }
        parts = end + strspn(end, ", ");
    }
}

hs_file take_file(hs_buffer *out)
{
    size_t size = out->length;
    return (hs_file){"made.CivBeyondSwordSave", (uint8_t *)hs_buffer_take(out), size};
}

void poke_numbers(hs_buffer *out, size_t at, const int (*cells)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        poke(out, at + (size_t)cells[i][0], cells[i][1], 4);
    }
}
