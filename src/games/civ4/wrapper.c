/* The outside of a save: a header, the setup block, and the body as a zlib stream cut into chunks.
 *
 * The setup block does not say how many player slots it has, and mods change that number and the
 * number of game options. Only the right pair ends the block on its last byte, so each is tried.
 *
 * The game never finishes its zlib stream. An empty final block is added, so that libdeflate, which
 * is several times faster than zlib but takes only whole streams, can unpack it in one call. */
#include "games/civ4/save.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { STOCK_SLOTS = 19, STOCK_OPTIONS = 24, MOST_OPTIONS = 128, HUMAN_SEAT = 3 };
enum { LARGEST_CHUNK = 65536, ZLIB_HEADER = 2, USUAL_PACKING = 50 };

static const uint8_t final_block[] = {0x01, 0x00, 0x00, 0xFF, 0xFF};

static void skip_texts(hs_cursor *cursor, size_t count, size_t unit_size)
{
    for (size_t i = 0; i < count && !cursor->failed; i++) {
        civ4_skip_items(cursor, unit_size);
    }
}

/* Passwords and e-mail addresses are stepped over, and never kept. */
static bool read_slots(hs_cursor setup, size_t options, size_t count, civ4_save *save)
{
    hs_skip(&setup, options + 6);
    save->turn = hs_read_i32(&setup);
    hs_skip(&setup, 20);
    for (size_t i = 0; i < count && !setup.failed; i++) {
        save->slots[i].name = civ4_read_span(&setup, 2);
    }
    skip_texts(&setup, 4 * count, 2); /* three names of the civilization, and a password */
    skip_texts(&setup, 2 * count, 1); /* e-mail address and host */
    hs_skip(&setup, count);
    skip_texts(&setup, count, 2); /* flag */
    enum { LEADER = 1, TEAM = 2, SEAT = 6, ARRAYS = 8 };
    const uint8_t *arrays = hs_take_items(&setup, ARRAYS * count, 4);
    if (!arrays || hs_left(&setup) != 2 * count) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        civ4_slot *slot = &save->slots[i];
        slot->leader = hs_i32_at(arrays + 4 * (LEADER * count + i));
        slot->team = hs_u32_at(arrays + 4 * (TEAM * count + i));
        slot->human = hs_i32_at(arrays + 4 * (SEAT * count + i)) == HUMAN_SEAT;
        if (slot->team >= count) {
            return false;
        }
    }
    save->slot_count = count;
    return true;
}

static bool read_setup(hs_cursor setup, civ4_save *save)
{
    hs_skip(&setup, 8);
    skip_texts(&setup, 4, 2); /* the game's name, two passwords and the map script */
    hs_skip(&setup, 1);
    save->map_size = hs_read_i32(&setup);
    hs_skip(&setup, 8); /* climate and sea level */
    save->start_era = hs_read_i32(&setup);
    save->speed = hs_read_i32(&setup);
    hs_skip(&setup, 4); /* turn timer */
    save->calendar = hs_read_i32(&setup);
    size_t map_options = hs_read_count(&setup, 4);
    hs_skip(&setup, 4 + 4 * map_options);
    save->victories_allowed = civ4_read_span(&setup, 1);
    if (read_slots(setup, STOCK_OPTIONS, STOCK_SLOTS, save)) {
        return true;
    }
    for (size_t options = STOCK_OPTIONS; options <= MOST_OPTIONS && !setup.failed; options++) {
        for (size_t count = 2; count <= CIV4_MAX_SLOTS; count++) {
            if (read_slots(setup, options, count, save)) {
                return true;
            }
        }
    }
    return false;
}

/* `packed` has room for the rest of the file. */
static bool join_chunks(hs_cursor *file, uint8_t *packed, size_t *size, hiscore_error *error)
{
    for (;;) {
        size_t start = file->at;
        civ4_span chunk = civ4_read_span(file, 1);
        if (!chunk.bytes || chunk.count > LARGEST_CHUNK) {
            return hs_fail_at(error, start, "the save's packed data is cut short or damaged");
        }
        if (chunk.count == 0) {
            return true;
        }
        memcpy(packed + *size, chunk.bytes, chunk.count);
        *size += chunk.count;
    }
}

/* The unpacked size is not stored. Pages that are never written cost nothing, so guess high. */
static bool inflate_body(struct libdeflate_decompressor *inflater, const uint8_t *packed,
                         size_t size, size_t offset, civ4_save *save, hiscore_error *error)
{
    size_t room = HS_MAX_UNPACKED_SIZE / 16;
    while (room / 4 / USUAL_PACKING > size) {
        room /= 4;
    }
    for (;; room *= 4) {
        free(save->body);
        save->body = malloc(room);
        if (!save->body) {
            return hs_fail_memory(error);
        }
        enum libdeflate_result result = libdeflate_deflate_decompress(
            inflater, packed + ZLIB_HEADER, size - ZLIB_HEADER, save->body, room, &save->body_size);
        if (result == LIBDEFLATE_SUCCESS) {
            return true;
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) {
            return hs_fail_at(error, offset, "the save's packed data is damaged");
        }
        if (room >= HS_MAX_UNPACKED_SIZE) {
            return hs_fail_at(error, offset, "the save unpacks to more than %zu MiB",
                              HS_MAX_UNPACKED_SIZE >> 20);
        }
    }
}

static bool unpack(hs_cursor *file, civ4_save *save, hiscore_error *error)
{
    size_t offset = file->at;
    size_t size = 0;
    uint8_t *packed = malloc(hs_left(file) + sizeof final_block);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    bool done =
        packed && inflater ? join_chunks(file, packed, &size, error) : hs_fail_memory(error);
    if (done) {
        memcpy(packed + size, final_block, sizeof final_block);
        done = inflate_body(inflater, packed, size + sizeof final_block, offset, save, error);
    }
    libdeflate_free_decompressor(inflater);
    free(packed);
    return done;
}

bool civ4_unwrap(const hs_file *file, civ4_save *save, hiscore_error *error)
{
    hs_cursor cursor = {.bytes = file->bytes, .size = file->size};
    save->version = hs_read_i32(&cursor);
    save->mod = civ4_read_span(&cursor, 1);
    civ4_skip_text(&cursor); /* the mod's hash */
    hs_skip(&cursor, 4);
    skip_texts(&cursor, 5, 1); /* locked assets */
    size_t setup_at = cursor.at;
    civ4_span setup = civ4_read_span(&cursor, 1);
    hs_skip(&cursor, 4);
    if (cursor.failed) {
        return hs_fail_at(error, cursor.at, "the save's header is cut short or damaged");
    }
    if (!read_setup((hs_cursor){.bytes = setup.bytes, .size = setup.count}, save)) {
        return hs_fail_at(error, setup_at,
                          "the save's list of players is damaged, or a mod has changed its layout");
    }
    return unpack(&cursor, save, error);
}
