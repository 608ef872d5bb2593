#include "formats/zip64.h"

#include <stdlib.h>
#include <string.h>

#define SEE_EXTRA_FIELD 0xFFFFFFFFU

/* Offsets in the records of the format's specification, APPNOTE.TXT section 4.3. */
enum { END_SIZE = 22, END_DIRECTORY = 16, LONGEST_COMMENT = 0xFFFF };
enum { LOCATOR_SIZE = 20, LOCATOR_END64 = 8, END64_DIRECTORY = 48 };
enum { PACKED_SIZE = 20, SIZE = 24, NAME_LENGTH = 28, EXTRA_LENGTH = 30, COMMENT_LENGTH = 32 };
enum { OFFSET = 42, ENTRY_SIZE = 46, EXTRA_HEADER_SIZE = 4, ZIP64_EXTRA = 1 };

/* 0 outside the file. */
static uint64_t number_at(const hs_file *zip, uint64_t at, size_t width)
{
    uint64_t value = 0;
    for (size_t i = width; at < zip->size && width <= zip->size - at && i > 0; i--) {
        value = value << 8 | zip->bytes[at + i - 1];
    }
    return value;
}

static bool has_mark(const hs_file *zip, uint64_t at, const char *mark, size_t size)
{
    return at < zip->size && size <= zip->size - at && memcmp(zip->bytes + at, mark, 4) == 0;
}

static uint64_t directory_start(const hs_file *zip)
{
    for (size_t back = END_SIZE; back <= zip->size && back <= END_SIZE + LONGEST_COMMENT; back++) {
        uint64_t end = zip->size - back;
        if (has_mark(zip, end, "PK\5\6", END_SIZE)) {
            uint64_t end64 = number_at(zip, end - LOCATOR_SIZE + LOCATOR_END64, 8);
            return has_mark(zip, end - LOCATOR_SIZE, "PK\6\7", LOCATOR_SIZE)
                       ? number_at(zip, end64 + END64_DIRECTORY, 8)
                       : number_at(zip, end + END_DIRECTORY, 4);
        }
    }
    return zip->size;
}

/* The extra field has only the numbers that were marked, in this order. */
static void narrow_entry(const hs_file *zip, size_t entry, size_t extra, uint8_t *copy)
{
    static const size_t places[] = {SIZE, PACKED_SIZE, OFFSET};
    size_t next = extra + EXTRA_HEADER_SIZE;
    for (size_t i = 0; i < HS_COUNT(places); i++) {
        if (number_at(zip, entry + places[i], 4) == SEE_EXTRA_FIELD) {
            uint64_t value = number_at(zip, next, 8);
            value = value < SEE_EXTRA_FIELD ? value : SEE_EXTRA_FIELD - 1;
            for (size_t byte = 0; byte < 4; byte++) {
                copy[entry + places[i] + byte] = (uint8_t)(value >> (8 * byte));
            }
            next += 8;
        }
    }
    copy[extra] = 0; /* an unknown kind of field, which is stepped over */
}

bool hs_narrow_zip64(const hs_file *zip, uint8_t **copy)
{
    *copy = NULL;
    for (uint64_t entry = directory_start(zip); has_mark(zip, entry, "PK\1\2", ENTRY_SIZE);) {
        uint64_t extra = entry + ENTRY_SIZE + number_at(zip, entry + NAME_LENGTH, 2);
        uint64_t end = extra + number_at(zip, entry + EXTRA_LENGTH, 2);
        while (extra < end && number_at(zip, extra, 2) != ZIP64_EXTRA) {
            extra += EXTRA_HEADER_SIZE + number_at(zip, extra + 2, 2);
        }
        if (extra < end && *copy == NULL) {
            *copy = malloc(zip->size);
            if (*copy == NULL) {
                return false;
            }
            memcpy(*copy, zip->bytes, zip->size);
        }
        if (extra < end) {
            narrow_entry(zip, (size_t)entry, (size_t)extra, *copy);
        }
        entry = end + number_at(zip, entry + COMMENT_LENGTH, 2);
    }
    return true;
}
