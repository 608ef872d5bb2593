#include "support/support.h"

#include "formats/dcl.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 1 << 20 };

/* A stream under construction, and what it should unpack to. */
typedef struct stream {
    uint8_t packed[MOST], plain[MOST];
    size_t bit, size;
    unsigned window_bits;
} stream;

static void put_number(stream *s, size_t value, unsigned bits)
{
    for (unsigned i = 0; i < bits; i++, s->bit++) {
        s->packed[s->bit / 8] |= (uint8_t)((value >> i & 1) << s->bit % 8);
    }
}

/* In reading order. */
static void put_code(stream *s, const char *code)
{
    for (; *code; code++) {
        put_number(s, *code == '1', 1);
    }
}

static stream *start(unsigned literal_mode, unsigned window_bits)
{
    stream *s = calloc(1, sizeof *s);
    assert_non_null(s);
    s->window_bits = window_bits;
    put_number(s, literal_mode | window_bits << 8, 16);
    return s;
}

static void put_literal(stream *s, uint8_t byte)
{
    put_number(s, (size_t)byte << 1, 9);
    s->plain[s->size++] = byte;
}

static void put_length(stream *s, size_t length)
{
    static const struct {
        size_t base;
        unsigned extra_bits;
        const char *code;
    } lengths[] = {{264, 8, "0000000"}, {136, 7, "0000001"}, {72, 6, "000001"}, {40, 5, "000010"},
                   {24, 4, "000011"},   {16, 3, "00010"},    {12, 2, "00011"},  {10, 1, "00100"},
                   {9, 0, "00101"},     {8, 0, "0011"},      {7, 0, "0100"},    {6, 0, "0101"},
                   {5, 0, "011"},       {4, 0, "100"},       {3, 0, "11"},      {2, 0, "101"}};
    size_t i = 0;
    while (lengths[i].base > length) {
        i++;
    }
    put_code(s, "1");
    put_code(s, lengths[i].code);
    put_number(s, length - lengths[i].base, lengths[i].extra_bits);
}

/* The distance codes count down within each width. */
static void put_distance_symbol(stream *s, size_t symbol)
{
    static const struct {
        size_t first, code;
        unsigned width;
    } groups[] = {{48, 15, 8}, {22, 33, 7}, {7, 31, 6}, {3, 19, 5}, {1, 11, 4}, {0, 3, 2}};
    size_t i = 0;
    while (groups[i].first > symbol) {
        i++;
    }
    for (unsigned bit = groups[i].width; bit-- > 0;) {
        put_number(s, (groups[i].code - (symbol - groups[i].first)) >> bit, 1);
    }
}

static void put_copy(stream *s, size_t length, size_t distance)
{
    unsigned low_bits = length == 2 ? 2 : s->window_bits;
    put_length(s, length);
    put_distance_symbol(s, (distance - 1) >> low_bits);
    put_number(s, distance - 1, low_bits);
    for (; length > 0 && distance <= s->size; length--, s->size++) {
        s->plain[s->size] = s->plain[s->size - distance];
    }
}

static size_t end(stream *s)
{
    put_length(s, 519);
    return (s->bit + 7) / 8;
}

static void assert_unpacks(const uint8_t *packed, size_t packed_size, const void *plain,
                           size_t size)
{
    hiscore_error error;
    size_t got = 0;
    uint8_t *bytes = hs_dcl_unpack(packed, packed_size, size, &got, &error);
    assert_non_null(bytes);
    assert_int_equal(got, size);
    assert_memory_equal(bytes, plain, size);
    free(bytes);
}

static void assert_fails(const uint8_t *packed, size_t packed_size, size_t limit, const char *words)
{
    hiscore_error error;
    size_t size;
    assert_null(hs_dcl_unpack(packed, packed_size, limit, &size, &error));
    assert_contains(error.message, words);
}

static void unpacks_the_published_example(void **state)
{
    (void)state;
    static const uint8_t packed[] = {0x00, 0x04, 0x82, 0x24, 0x25, 0x8f, 0x80, 0x7f};
    assert_unpacks(packed, sizeof packed, "AIAIAIAIAIAIA", 13);
    assert_true(hs_dcl_starts_with(packed, sizeof packed, "AIAI"));
    assert_false(hs_dcl_starts_with(packed, sizeof packed, "AIIA"));
    assert_false(hs_dcl_starts_with(packed, sizeof packed, "AIAIAIAIAIAIAI"));
}

static void unpacks_coded_literals(void **state)
{
    (void)state;
    static const char *const codes[] = {"00001001001", "000001111111", "1111", "0000000000000"};
    stream *s = start(1, 5);
    for (size_t i = 0; i < HS_COUNT(codes); i++) {
        put_code(s, "0");
        put_code(s, codes[i]);
    }
    assert_unpacks(s->packed, end(s), "\0\1 \xFF", 4);
    free(s);
}

static size_t draw(uint64_t *seed, size_t below)
{
    return (size_t)(test_random(seed) * (double)below);
}

/* Long copies outgrow the first buffer; short distances overlap. */
static void unpacks_random_streams(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (unsigned round = 0; round < 24; round++) {
        stream *s = start(0, 4 + round % 3);
        while (s->size < 100000) {
            size_t length = 2 + draw(&seed, round % 2 ? 517 : 20);
            size_t reach = draw(&seed, 2) ? 20 : length == 2 ? 256 : (size_t)64 << s->window_bits;
            put_literal(s, (uint8_t)draw(&seed, 256));
            put_copy(s, length, 1 + draw(&seed, reach < s->size ? reach : s->size));
        }
        size_t packed_size = end(s);
        assert_unpacks(s->packed, packed_size, s->plain, s->size);
        assert_fails(s->packed, packed_size, s->size - 1, "more than the limit");
        free(s);
    }
}

static void refuses_a_stream_cut_anywhere(void **state)
{
    (void)state;
    stream *s = start(0, 6);
    for (uint8_t i = 0; i < 20; i++) {
        put_literal(s, i);
        put_copy(s, 300, 1U + i);
    }
    for (size_t size = end(s) - 1; size >= 2; size--) {
        assert_fails(s->packed, size, MOST, "cut short");
    }
    free(s);
}

static void refuses_what_is_not_a_stream(void **state)
{
    (void)state;
    stream *s = start(0, 6);
    put_literal(s, 'a');
    put_copy(s, 5, 2);
    assert_fails(s->packed, end(s), MOST, "before its start");
    free(s);
    assert_fails((const uint8_t *)"\2\6abc", 5, MOST, "not data packed");
    assert_fails((const uint8_t *)"\0\7abc", 5, MOST, "not data packed");
    assert_fails((const uint8_t *)"", 0, MOST, "not data packed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unpacks_the_published_example),
        cmocka_unit_test(unpacks_coded_literals),
        cmocka_unit_test(unpacks_random_streams),
        cmocka_unit_test(refuses_a_stream_cut_anywhere),
        cmocka_unit_test(refuses_what_is_not_a_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
