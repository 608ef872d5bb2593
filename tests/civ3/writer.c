#include "civ3/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *resized(void *memory, size_t size)
{
    void *moved = realloc(memory, size);
    if (!moved) {
        abort();
    }
    return moved;
}

size_t put_zeros(writer *w, size_t count)
{
    if (w->size + count >= w->capacity) {
        w->capacity = 2 * (w->size + count) + 1;
        w->bytes = resized(w->bytes, w->capacity);
    }
    memset(w->bytes + w->size, 0, count);
    w->size += count;
    return w->size - count;
}

void set_text(writer *w, size_t at, const char *text)
{
    for (; text && *text; text++) {
        w->bytes[at++] = (uint8_t)*text;
    }
}

size_t put_text(writer *w, const char *text, size_t width)
{
    size_t at = put_zeros(w, width);
    set_text(w, at, text);
    return at;
}

void set_int(writer *w, size_t at, int64_t value)
{
    enum { BATCH = 1024 };
    for (size_t i = 0; i < 4; i++) {
        w->bytes[at + i] = (uint8_t)((uint64_t)value >> 8 * i);
    }
    if (w->number_count % BATCH == 0) {
        w->numbers = resized(w->numbers, (w->number_count + BATCH) * sizeof *w->numbers);
    }
    w->numbers[w->number_count++] = at;
}

void set_short(writer *w, size_t at, int value)
{
    w->bytes[at] = (uint8_t)value;
    w->bytes[at + 1] = (uint8_t)((unsigned)value >> 8);
}

void set_float(writer *w, size_t at, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    set_int(w, at, bits);
}

size_t put_int(writer *w, int64_t value)
{
    size_t at = put_zeros(w, 4);
    set_int(w, at, value);
    return at;
}

size_t put_chunk(writer *w, const char *tag, size_t length)
{
    size_t at = put_text(w, tag, 8 + length);
    w->bytes[at + 4] = (uint8_t)length;
    w->bytes[at + 5] = (uint8_t)(length >> 8);
    return at;
}

/* Cut to size, so that a sanitizer sees any read past the end. */
made_up_file finish(writer *w)
{
    return (made_up_file){
        {"made-up", resized(w->bytes, w->size), w->size}, w->numbers, w->number_count};
}

void made_up_free(made_up_file made)
{
    free((void *)made.file.bytes);
    free(made.numbers);
}

bool made_up_write(made_up_file made, const char *folder, const char *name)
{
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *stream = fopen(path, "wb");
    bool written = stream && fwrite(made.file.bytes, 1, made.file.size, stream) == made.file.size;
    made_up_free(made);
    return stream && fclose(stream) == 0 && written;
}

size_t made_up_offset_after(hs_file file, const char *tag)
{
    while (memcmp(file.bytes + file.size - 4, tag, 4) != 0) {
        file.size--;
    }
    return file.size;
}
