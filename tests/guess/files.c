#include "files.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

hs_file named(const char *name, const made_file *file)
{
    return (hs_file){name, file->bytes, file->size};
}

hs_file named_text(const char *name, const char *text)
{
    return (hs_file){name, (const uint8_t *)text, strlen(text)};
}

static void append(made_file *file, const void *bytes, size_t size)
{
    assert_true(size <= sizeof file->bytes - file->size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

static void receive(void *file, void *bytes, int size)
{
    append(file, bytes, (size_t)size);
}

static void store_big_endian(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

static uint8_t *paint(int width, int height, const uint32_t *pixels, size_t count)
{
    size_t area = (size_t)width * (size_t)height;
    uint8_t *rgba = malloc(4 * area);
    assert_non_null(rgba);
    for (size_t i = 0; rgba && i < area; i++) {
        store_big_endian(rgba + 4 * i, pixels[i % count] << 8 | pixels[i % count] >> 24);
    }
    return rgba;
}

void make_png(made_file *file, int width, int height, const uint32_t *pixels, size_t count)
{
    uint8_t *rgba = paint(width, height, pixels, count);
    file->size = 0;
    assert_true(stbi_write_png_to_func(receive, file, width, height, 4, rgba, 0));
    free(rgba);
}

/* Each Huffman table has one code, a 0 bit for "nothing", so a block of mid grey is two bits. */
void make_grey_jpeg(made_file *file, uint8_t width, uint8_t height)
{
    const uint8_t start[] = {0xFF, 0xD8};
    const uint8_t quantizers[69] = {0xFF, 0xDB, 0, 67, 0, 1};
    const uint8_t frame[] = {0xFF, 0xC0, 0, 11, 8, 0, height, 0, width, 1, 1, 0x11, 0};
    const uint8_t tables[40] = {0xFF, 0xC4, 0, 38, 0x00, 1, [22] = 0x10, 1};
    const uint8_t scan[10 + 16] = {0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63};
    const uint8_t end[] = {0xFF, 0xD9};
    file->size = 0;
    append(file, start, sizeof start);
    append(file, quantizers, sizeof quantizers);
    append(file, frame, sizeof frame);
    append(file, tables, sizeof tables);
    append(file, scan, sizeof scan);
    append(file, end, sizeof end);
}

void claim_png_size(made_file *file, uint32_t width, uint32_t height)
{
    uint8_t *header = file->bytes + 12;
    store_big_endian(header + 4, width);
    store_big_endian(header + 8, height);
    store_big_endian(header + 17, libdeflate_crc32(0, header, 17));
}

void start_midi(made_file *file, uint8_t type)
{
    const uint8_t header[] = {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, type, 0, 0, 0, 16};
    file->size = 0;
    append(file, header, sizeof header);
}

void add_track(made_file *file, const uint8_t *events, size_t size)
{
    uint8_t header[8] = {'M', 'T', 'r', 'k'};
    store_big_endian(header + 4, (uint32_t)size);
    append(file, header, sizeof header);
    append(file, events, size);
    file->bytes[11]++;
}
