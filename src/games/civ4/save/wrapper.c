/* The outside of a save: a header, the setup block, and the body as a zlib stream cut into chunks.
 *
 * The setup block does not say how many player slots it has, and mods change that number and the
 * number of game options. Only the right pair ends the block on its last byte, so each is tried.
 * The BUFFY mod of competition games states its number of options, and says so in a flag.
 *
 * The game never finishes its zlib stream. An empty final block is added, so that libdeflate, which
 * is several times faster than zlib but takes only whole streams, can unpack it in one call. */
#include "games/civ4/save/open.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { STOCK_SLOTS = 19, MOST_OPTIONS = 128, NO_ESPIONAGE_OPTION = 23, COUNTED_OPTIONS_FLAG = 64 };
enum { LARGEST_CHUNK = 65536, ZLIB_HEADER = 2, USUAL_PACKING = 50 };

static const uint8_t final_block[] = {0x01, 0x00, 0x00, 0xFF, 0xFF};

/* How the setup block differs between the editions. */
static const struct {
    size_t options, network_options, numbers_after_target_score;
    bool counts_hidden_map_options;
} setups[] = {
    [CIV4_VANILLA] = {16, 4, 1, false},
    [CIV4_WARLORDS] = {18, 6, 1, true},
    [CIV4_BTS] = {24, 6, 2, true},
};

static void skip_numbers(hs_cursor *cursor, size_t count)
{
    (void)hs_take_items(cursor, count, 4);
}

static void skip_texts(hs_cursor *cursor, size_t count, size_t unit_size)
{
    for (size_t i = 0; i < count && !cursor->failed; i++) {
        (void)civ4_read_span(cursor, unit_size);
    }
}

/* Passwords and e-mail addresses are stepped over, and never kept. */
static bool read_slots(hs_cursor setup, size_t count, civ4_save *save)
{
    for (size_t i = 0; i < count && !setup.failed; i++) {
        save->slots[i].name_units = civ4_read_span(&setup, 2);
    }
    skip_texts(&setup, 4 * count, 2); /* three names of the civilization, and a password */
    skip_texts(&setup, 2 * count, 1); /* e-mail address and host */
    hs_skip(&setup, count);           /* whether the flag is white */
    skip_texts(&setup, count, 2);     /* the flag's art */
    enum { CIVILIZATION, LEADER, TEAM, DIFFICULTY, COLOUR, ART_STYLE, SEAT, CLAIM, ARRAYS };
    const uint8_t *arrays = hs_take_items(&setup, ARRAYS * count, 4);
    hs_skip(&setup, 2 * count); /* whether it is playable, and whether it is a minor civilization */
    if (setup.failed || hs_left(&setup) != 0) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        civ4_slot *slot = &save->slots[i];
        slot->leader = hs_i32_at(arrays + 4 * (LEADER * count + i));
        slot->team = hs_u32_at(arrays + 4 * (TEAM * count + i));
        slot->difficulty = hs_i32_at(arrays + 4 * (DIFFICULTY * count + i));
        slot->seat = hs_i32_at(arrays + 4 * (SEAT * count + i));
        if (slot->team >= count) {
            return false;
        }
    }
    save->slot_count = count;
    return true;
}

static bool read_from_options(hs_cursor setup, size_t option_count, civ4_save *save)
{
    const uint8_t *options = hs_take(&setup, option_count);
    save->no_espionage =
        options && option_count > NO_ESPIONAGE_OPTION && options[NO_ESPIONAGE_OPTION];
    hs_skip(&setup, setups[save->edition].network_options);
    save->turn = hs_read_i32(&setup);
    save->turn_limit = hs_read_i32(&setup);
    skip_numbers(&setup, 1); /* a server's time for a turn */
    save->target_score = hs_read_i32(&setup);
    skip_numbers(&setup, setups[save->edition].numbers_after_target_score);
    bool done = read_slots(setup, STOCK_SLOTS, save);
    for (size_t count = 2; !done && !setup.failed && count <= CIV4_MAX_SLOTS; count++) {
        done = read_slots(setup, count, save);
    }
    return done;
}

static bool read_setup(hs_cursor setup, civ4_save *save)
{
    int32_t flags = hs_read_i32(&setup);
    skip_numbers(&setup, 1);  /* the kind of game */
    skip_texts(&setup, 4, 2); /* the game's name, two passwords and the map script */
    hs_skip(&setup, 1);       /* whether a map file's players are left out */
    save->map_size = hs_read_i32(&setup);
    skip_numbers(&setup, 2); /* climate and sea level */
    save->start_era = hs_read_i32(&setup);
    save->speed = hs_read_i32(&setup);
    skip_numbers(&setup, 1); /* turn timer */
    save->calendar = hs_read_i32(&setup);
    size_t map_options = hs_read_count(&setup, 4);
    skip_numbers(&setup, map_options + setups[save->edition].counts_hidden_map_options);
    save->victories_allowed = civ4_read_span(&setup, 1);
    if (flags & COUNTED_OPTIONS_FLAG) {
        size_t options = hs_read_count(&setup, 1);
        return read_from_options(setup, options, save);
    }
    bool done = false;
    for (size_t options = setups[save->edition].options; !done && options <= MOST_OPTIONS;
         options++) {
        done = read_from_options(setup, options, save);
    }
    return done;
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
    save->edition = save->version >= 300   ? CIV4_BTS
                    : save->version >= 200 ? CIV4_WARLORDS
                                           : CIV4_VANILLA;
    save->mod = civ4_read_span(&cursor, 1);
    skip_texts(&cursor, 1, 1); /* the mod's hash */
    skip_numbers(&cursor, 1);
    skip_texts(&cursor, 5, 1); /* locked assets */
    size_t setup_at = cursor.at;
    civ4_span setup = civ4_read_span(&cursor, 1);
    skip_numbers(&cursor, 1);
    if (cursor.failed) {
        return hs_fail_at(error, cursor.at, "the save's header is cut short or damaged");
    }
    if (!read_setup((hs_cursor){.bytes = setup.bytes, .size = setup.count}, save)) {
        return hs_fail_at(error, setup_at,
                          "the save's list of players is damaged, or a mod has changed its layout");
    }
    return unpack(&cursor, save, error);
}
