/* A DCL stream is a run of tokens, each a literal byte or a copy of earlier output, in three fixed
 * prefix codes. Bits are taken from each byte lowest first.
 *
 * One 64-bit load holds any token, and a table look-up decodes each of a copy's two codes. Copies
 * move whole blocks and may write past their end, into slack kept for that.
 *
 * The stream does not state its size. Unpacking starts in a buffer that fits most files; if that
 * fills, the remaining tokens are measured without being written. So the buffer grows once, and a
 * stream that would unpack to gigabytes is refused before it has taken the memory. */
#include "formats/dcl.h"

#include "base/error.h"
#include "formats/cursor.h"

#include <stdlib.h>

enum {
    HEADER_SIZE = 2,
    LONGEST_CODE = 13,
    END_OF_STREAM = 519, /* as a copy's length */
    BLOCK = 16,
    SLACK = END_OF_STREAM + 2 * BLOCK, /* the most that one token writes */
    USUAL_RATIO = 16,
    FIRST_BUFFER_MOST = 16 * 1024 * 1024
};

/* The codes are canonical with every bit inverted, so the width of each symbol defines them. */
static const uint8_t literal_widths[256] = {
    11, 12, 12, 12, 12, 12, 12, 12, 12, 8,  7,  12, 12, 7,  12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 13, 12, 12, 12, 12, 12, 4,  10, 8,  12, 10, 12, 10, 8,  7,  7,  8,  9,  7,  6,  7,  8,
    7,  6,  7,  7,  7,  7,  8,  7,  7,  8,  8,  12, 11, 7,  9,  11, 12, 6,  7,  6,  6,  5,  7,  8,
    8,  6,  11, 9,  6,  7,  6,  6,  7,  11, 6,  6,  6,  7,  9,  8,  9,  9,  11, 8,  11, 9,  12, 8,
    12, 5,  6,  6,  6,  5,  6,  6,  6,  5,  11, 7,  5,  6,  5,  5,  6,  10, 5,  5,  5,  5,  8,  7,
    8,  8,  10, 11, 11, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
    13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
    13, 13, 13, 13, 13, 13, 13, 13, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 13, 12, 13, 13, 13, 12, 13, 13, 13, 12, 13, 13, 13, 13, 12, 13,
    13, 13, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13};
static const uint8_t length_widths[16] = {2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7};
static const uint8_t distance_widths[64] = {
    2, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
    7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8};

static const uint16_t length_bases[16] = {3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264};
static const uint8_t length_extra_bits[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8};

typedef struct prefix_code {
    uint16_t count[LONGEST_CODE + 1]; /* of symbols, by width */
    uint8_t symbols[256];             /* narrowest first */
} prefix_code;

typedef struct symbol {
    uint8_t value, width;
} symbol;

typedef struct length_entry {
    uint16_t base;
    uint8_t width, extra_bits;
} length_entry;

typedef struct decoder {
    const uint8_t *bytes;
    size_t size;
    bool coded_literals;
    unsigned distance_bits;
    prefix_code literals;
    length_entry lengths[256]; /* each by the next eight bits */
    symbol distances[256];
} decoder;

typedef struct progress {
    uint64_t bit; /* the next one to read */
    size_t written;
} progress;

typedef struct token {
    size_t length;
    size_t distance; /* 0 for a literal */
    uint8_t literal;
    unsigned width;
} token;

typedef enum outcome { GOING_ON, ENDED, CUT_SHORT, BAD_DISTANCE } outcome;

static void build_code(prefix_code *code, const uint8_t *widths, size_t symbol_count)
{
    uint16_t next[LONGEST_CODE + 1] = {0};
    memset(code, 0, sizeof *code);
    for (size_t i = 0; i < symbol_count; i++) {
        code->count[widths[i]]++;
    }
    for (size_t width = 1; width < LONGEST_CODE; width++) {
        next[width + 1] = (uint16_t)(next[width] + code->count[width]);
    }
    for (size_t i = 0; i < symbol_count; i++) {
        code->symbols[next[widths[i]]++] = (uint8_t)i;
    }
}

/* All three codes are complete, so any bits begin with a symbol. */
static symbol match_code(const prefix_code *code, uint64_t bits)
{
    unsigned rank = 0; /* among the codes of this width or more */
    unsigned narrower = 0;
    for (uint8_t width = 1;; width++, bits >>= 1) {
        rank = 2 * rank + (unsigned)(~bits & 1);
        if (rank < code->count[width]) {
            return (symbol){code->symbols[narrower + rank], width};
        }
        rank -= code->count[width];
        narrower += code->count[width];
    }
}

static bool start_decoder(decoder *d, const uint8_t *bytes, size_t size)
{
    if (size < HEADER_SIZE || bytes[0] > 1 || bytes[1] < 4 || bytes[1] > 6) {
        return false;
    }
    *d = (decoder){
        .bytes = bytes, .size = size, .coded_literals = bytes[0] == 1, .distance_bits = bytes[1]};
    prefix_code lengths;
    prefix_code distances;
    build_code(&d->literals, literal_widths, HS_COUNT(literal_widths));
    build_code(&lengths, length_widths, HS_COUNT(length_widths));
    build_code(&distances, distance_widths, HS_COUNT(distance_widths));
    for (unsigned bits = 0; bits < 256; bits++) {
        symbol length = match_code(&lengths, bits);
        d->lengths[bits] = (length_entry){length_bases[length.value], length.width,
                                          length_extra_bits[length.value]};
        d->distances[bits] = match_code(&distances, bits);
    }
    return true;
}

/* At least 57 bits; zeros past the end. */
static inline uint64_t bits_at(const decoder *d, uint64_t bit)
{
    size_t at = (size_t)(bit / 8);
    const uint8_t *bytes = d->bytes + at;
    uint8_t last[8] = {0};
    if (d->size - at < sizeof last) {
        bytes = memcpy(last, bytes, d->size - at);
    }
    return (hs_u32_at(bytes) | (uint64_t)hs_u32_at(bytes + 4) << 32) >> bit % 8;
}

static inline size_t low_bits(uint64_t bits, unsigned count)
{
    return (size_t)bits & (((size_t)1 << count) - 1);
}

static inline token decode_token(const decoder *d, uint64_t bits)
{
    if ((bits & 1) == 0) {
        symbol literal = d->coded_literals ? match_code(&d->literals, bits >> 1)
                                           : (symbol){(uint8_t)(bits >> 1), 8};
        return (token){.length = 1, .literal = literal.value, .width = 1U + literal.width};
    }
    length_entry entry = d->lengths[(uint8_t)(bits >> 1)];
    unsigned width = 1U + entry.width;
    size_t length = entry.base + low_bits(bits >> width, entry.extra_bits);
    width += entry.extra_bits;
    if (length == END_OF_STREAM) {
        return (token){.length = length, .width = width};
    }
    symbol high = d->distances[(uint8_t)(bits >> width)];
    unsigned low_width = length == 2 ? 2 : d->distance_bits;
    width += high.width;
    size_t distance = ((size_t)high.value << low_width) + low_bits(bits >> width, low_width) + 1;
    return (token){.length = length, .distance = distance, .width = width + low_width};
}

/* As if byte by byte, so that a copy longer than its distance repeats itself. */
static inline void copy_back(uint8_t *to, size_t distance, size_t length)
{
    const uint8_t *from = to - distance;
    const uint8_t *end = to + length;
    if (distance == 1) {
        memset(to, *from, length);
        return;
    }
    /* Each of these moves doubles the repeating pattern, until it spans a block. */
    while (to - from < BLOCK && to < end) {
        memmove(to, from, BLOCK);
        to += to - from;
    }
    for (; to < end; to += BLOCK, from += BLOCK) {
        memcpy(to, from, BLOCK);
    }
}

/* Goes on until more than `room` bytes are out, and stops before a bad token. With no `out` it only
 * measures. */
static outcome decode(const decoder *d, progress *at, uint8_t *restrict out, size_t room)
{
    const uint64_t end = (uint64_t)d->size * 8;
    progress now = *at;
    outcome result = GOING_ON;
    while (now.written <= room) {
        token next = decode_token(d, bits_at(d, now.bit));
        bool whole = next.width <= end - now.bit;
        if (!whole || next.length == END_OF_STREAM || next.distance > now.written) {
            result = !whole ? CUT_SHORT : next.distance ? BAD_DISTANCE : ENDED;
            break;
        }
        if (out && next.distance) {
            copy_back(out + now.written, next.distance, next.length);
        } else if (out) {
            out[now.written] = next.literal;
        }
        now.bit += next.width;
        now.written += next.length;
    }
    *at = now;
    return result;
}

bool hs_dcl_starts_with(const uint8_t *packed, size_t packed_size, const char *magic)
{
    decoder d;
    if (!start_decoder(&d, packed, packed_size)) {
        return false;
    }
    uint8_t start[BLOCK + SLACK];
    progress at = {.bit = (uint64_t)HEADER_SIZE * 8};
    decode(&d, &at, start, BLOCK);
    return at.written >= strlen(magic) && memcmp(start, magic, strlen(magic)) == 0;
}

/* Checks the rest of the stream and gives the size of the whole. */
static bool measure(const decoder *d, progress at, size_t limit, size_t *size, hiscore_error *error)
{
    outcome result = decode(d, &at, NULL, limit);
    *size = at.written;
    switch (result) {
    case ENDED:
        return true;
    case CUT_SHORT:
        return hs_fail_at(error, d->size, "the packed data is cut short");
    case BAD_DISTANCE:
        return hs_fail_at(error, at.bit / 8, "the packed data repeats bytes from before its start");
    default:
        return hs_fail(error, "unpacks to more than the limit of %zu MiB", limit >> 20);
    }
}

static bool resize(uint8_t **out, size_t room, hiscore_error *error)
{
    uint8_t *moved = realloc(*out, room + SLACK);
    *out = moved ? moved : *out;
    return moved || hs_fail_memory(error);
}

static bool unpack(const decoder *d, size_t limit, uint8_t **out, size_t *size,
                   hiscore_error *error)
{
    size_t room = d->size < FIRST_BUFFER_MOST / USUAL_RATIO ? d->size * USUAL_RATIO
                                                            : (size_t)FIRST_BUFFER_MOST;
    room = room < limit ? room : limit;
    if (!resize(out, room, error)) {
        return false;
    }
    progress at = {.bit = (uint64_t)HEADER_SIZE * 8};
    outcome result = decode(d, &at, *out, room);
    *size = at.written;
    if (result == ENDED) {
        return true;
    }
    return measure(d, at, limit, size, error) && resize(out, *size, error) &&
           decode(d, &at, *out, *size) == ENDED;
}

uint8_t *hs_dcl_unpack(const uint8_t *packed, size_t packed_size, size_t limit, size_t *size,
                       hiscore_error *error)
{
    decoder d;
    if (!start_decoder(&d, packed, packed_size)) {
        hs_error_set(error, HISCORE_BAD_INPUT, 0, "not data packed by PKWare DCL");
        return NULL;
    }
    uint8_t *out = NULL;
    if (!unpack(&d, limit, &out, size, error)) {
        free(out);
        return NULL;
    }
    return out;
}
