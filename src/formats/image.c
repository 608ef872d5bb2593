/* stb_image decodes, and trusts its input: it ignores PNG's checksums, invents the pixels that a
 * JPEG lacks and unpacks without limit. So a file's outline is checked here first. */
#include "formats/image.h"

#include "base/error.h"
#include "base/number.h"
#include "formats/big_endian.h"
#include "formats/stb.h"

#include <libdeflate.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"
#define PNG_SIGNATURE_SIZE (sizeof PNG_SIGNATURE - 1)

/* Deflate packs at most 1,032 bytes into one, and a pixel takes a bit. */
#define PNG_MOST_PIXELS_A_BYTE (1032 * 8)
/* A block of 64 pixels takes at least a bit. */
#define JPEG_MOST_PIXELS_A_BYTE (64 * 8)

enum {
    JPEG_BASELINE = 0xC0,
    JPEG_PROGRESSIVE = 0xC2,
    JPEG_HUFFMAN_TABLES = 0xC4,
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_START = 0xD8,
    JPEG_END = 0xD9,
    JPEG_SCAN = 0xDA,
    JPEG_MARK = 0xFF
};

typedef struct outline {
    hs_image_size size;
    size_t packed_size; /* of the pixels */
    size_t scans;
} outline;

bool hs_is_png(const hs_file *file)
{
    return file->size >= PNG_SIGNATURE_SIZE &&
           memcmp(file->bytes, PNG_SIGNATURE, PNG_SIGNATURE_SIZE) == 0;
}

bool hs_is_jpeg(const hs_file *file)
{
    return file->size >= 3 && memcmp(file->bytes, "\xFF\xD8\xFF", 3) == 0;
}

static bool outline_png(const hs_file *file, outline *image, hiscore_error *error)
{
    hs_cursor cursor = {.bytes = file->bytes, .size = file->size, .at = PNG_SIGNATURE_SIZE};
    for (;;) {
        size_t at = cursor.at;
        uint32_t length = hs_read_big_endian(&cursor, 4);
        const uint8_t *tag = hs_take(&cursor, 4);
        hs_cursor body = {.bytes = hs_take(&cursor, length), .size = length};
        uint32_t checksum = hs_read_big_endian(&cursor, 4);
        if (cursor.failed) {
            return hs_fail_at(error, at, "the PNG is cut short");
        }
        /* A chunk whose tag starts in lower case may be dropped, so may be damaged too. */
        if (tag[0] <= 'Z' && libdeflate_crc32(0, tag, 4 + (size_t)length) != checksum) {
            return hs_fail_at(error, at, "the PNG is damaged: a checksum is wrong");
        }
        if (memcmp(tag, "IHDR", 4) == 0 && image->size.width == 0) {
            image->size.width = hs_read_big_endian(&body, 4);
            image->size.height = hs_read_big_endian(&body, 4);
        } else if (memcmp(tag, "IDAT", 4) == 0) {
            image->packed_size += length;
        } else if (memcmp(tag, "IEND", 4) == 0) {
            return true;
        }
    }
}

/* Steps over a scan's data, in which 0xFF is followed by 0 or a restart marker. */
static uint8_t next_jpeg_marker(hs_cursor *cursor)
{
    uint8_t previous = 0;
    while (!cursor->failed) {
        uint8_t byte = hs_read_u8(cursor);
        bool restart = byte >= JPEG_FIRST_RESTART && byte < JPEG_START;
        if (previous == JPEG_MARK && byte != JPEG_MARK && byte != 0 && !restart) {
            return byte;
        }
        previous = byte;
    }
    return 0;
}

/* stb_image writes past the end of a table that has more codes than there are byte values. */
static bool huffman_tables_fit(hs_cursor tables)
{
    while (hs_left(&tables) > 0) {
        size_t codes = 0;
        hs_skip(&tables, 1);
        for (int length = 1; length <= 16; length++) {
            codes += hs_read_u8(&tables);
        }
        if (codes > 256 || !hs_take(&tables, codes)) {
            return false;
        }
    }
    return true;
}

static bool outline_jpeg(const hs_file *file, outline *image, hiscore_error *error)
{
    hs_cursor cursor = {.bytes = file->bytes, .size = file->size, .at = 2};
    for (;;) {
        size_t start = cursor.at;
        uint8_t marker = next_jpeg_marker(&cursor);
        image->packed_size += image->scans > 0 ? cursor.at - start : 0;
        if (marker == JPEG_END) {
            return true;
        }
        size_t length = (size_t)hs_read_big_endian(&cursor, 2) - 2;
        hs_cursor body = {.bytes = hs_take(&cursor, length), .size = length};
        if (cursor.failed) {
            return hs_fail_at(error, cursor.at, "the JPEG is cut short");
        }
        if (marker == JPEG_HUFFMAN_TABLES && !huffman_tables_fit(body)) {
            return hs_fail_at(error, cursor.at - length, "the JPEG is damaged: a table overflows");
        }
        image->scans += marker == JPEG_SCAN;
        if (marker >= JPEG_BASELINE && marker <= JPEG_PROGRESSIVE && image->size.width == 0) {
            hs_skip(&body, 1);
            image->size.height = hs_read_big_endian(&body, 2);
            image->size.width = hs_read_big_endian(&body, 2);
        }
    }
}

static bool read_outline(const hs_file *file, outline *image, hiscore_error *error)
{
    *image = (outline){0};
    if (!hs_is_png(file) && !hs_is_jpeg(file)) {
        return hs_fail(error, "not a PNG or JPEG image");
    }
    if (!(hs_is_png(file) ? outline_png : outline_jpeg)(file, image, error)) {
        return false;
    }
    hs_image_size size = image->size;
    if (size.width == 0 || size.height == 0) {
        return hs_fail(error, "the image is damaged or of a rare kind; save it again as PNG");
    }
    if (size.width > HS_IMAGE_MAX_EDGE || size.height > HS_IMAGE_MAX_EDGE) {
        return hs_fail(error, "the image is %s × %s pixels, and the limit is %s an edge",
                       HS_WHOLE(size.width), HS_WHOLE(size.height), HS_WHOLE(HS_IMAGE_MAX_EDGE));
    }
    return true;
}

bool hs_image_measure(const hs_file *file, hs_image_size *size, hiscore_error *error)
{
    outline image;
    bool read = read_outline(file, &image, error);
    *size = image.size;
    return read;
}

static bool check_decodable(const hs_file *file, const outline *image, hiscore_error *error)
{
    hs_image_size size = image->size;
    uint64_t pixels = (uint64_t)size.width * size.height;
    uint64_t density = hs_is_png(file) ? PNG_MOST_PIXELS_A_BYTE : JPEG_MOST_PIXELS_A_BYTE;
    if (pixels > HS_IMAGE_MAX_PIXELS) {
        return hs_fail(error, "the image is %s × %s pixels, and the limit is %s in all",
                       HS_WHOLE(size.width), HS_WHOLE(size.height), HS_WHOLE(HS_IMAGE_MAX_PIXELS));
    }
    if (pixels > image->packed_size * density) {
        return hs_fail(error, "the image is damaged: %s bytes cannot hold %s × %s pixels",
                       HS_WHOLE(image->packed_size), HS_WHOLE(size.width), HS_WHOLE(size.height));
    }
    if (image->scans > HS_IMAGE_MAX_SCANS) {
        return hs_fail(error, "the JPEG has %s scans, and the limit is %s", HS_WHOLE(image->scans),
                       HS_WHOLE(HS_IMAGE_MAX_SCANS));
    }
    return true;
}

uint8_t *hs_image_decode(const hs_file *file, hs_image_size *size, hiscore_error *error)
{
    outline image;
    if (!read_outline(file, &image, error) || !check_decodable(file, &image, error)) {
        return NULL;
    }
    return hs_stb_decode(file, size, error);
}
