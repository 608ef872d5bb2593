/* The offsets here are written out again on purpose, so that a slip in the reader's shows. */
#include "saves.h"

#include "base/buffer.h"

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

made_save usual_save(void)
{
    return (made_save){
        .version = 302,
        .slots = 19,
        .options = 24,
        .buildings = 159,
        .mod = "",
        .turn = 200,
        .last_turn = 500,
        .speed = 2,
        .difficulty = 5,
        .winner = -1,
        .victory = -1,
        .max_population = 800,
        .max_land = 900,
        .players = {
            {"Ada", .human = true, .population = 100, .land = 150, .tech = 90, .wonders = 30,
             .new_tiles = 6, .new_tiles_held = 17, .score = 1815, .pace = 8},
            {"Bede", .team = 1, .master = 1, .population = 51, .land = 61, .tech = 70, .wonders = 5,
             .new_tiles = 3, .new_tiles_held = 10, .score = 657, .pace = 3},
            {"", .leader = 15, .team = 2, .population = 77, .land = 123, .tech = 101, .wonders = 45,
             .score = 1503, .pace = 7},
            {"Dido", .team = 3, .dead = true, .tech = 40},
        }};
}

made_save small_save(void)
{
    made_save save = usual_save();
    save.slots = 3;
    save.buildings = 1;
    save.turn = 30;
    return save;
}

static void zeros(hs_buffer *out, int count)
{
    for (int i = 0; i < count; i++) {
        hs_put_bytes(out, "", 1);
    }
}

static void poke(hs_buffer *out, size_t at, int value, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        out->text[at + i] = (char)((uint32_t)value >> 8 * i);
    }
}

/* Zeros to be filled in by poke; gives their offset. */
static size_t record(hs_buffer *out, int size)
{
    zeros(out, size);
    return out->length - (size_t)size;
}

static void number(hs_buffer *out, int value)
{
    poke(out, record(out, 4), value, 4);
}

static void text(hs_buffer *out, const char *letters)
{
    number(out, (int)strlen(letters));
    hs_put(out, letters);
}

/* Each byte becomes one UTF-16 unit. */
static void wide(hs_buffer *out, const char *letters)
{
    number(out, (int)strlen(letters));
    for (; *letters; letters++) {
        poke(out, record(out, 2), (unsigned char)*letters, 2);
    }
}

/* Writes filler of a given shape: "12" is so many bytes, "s" and "w" are texts, "v8" is a vector of
 * 8-byte items, "l" starts a list of one, "p" a pool of one, and "n9" is the number 9. */
static void shape(hs_buffer *out, const char *parts)
{
    while (*parts) {
        char kind = *parts;
        char *end;
        int size = (int)strtol(parts + (kind >= 'a'), &end, 10);
        if (kind == 's') {
            text(out, "text");
        } else if (kind == 'w') {
            wide(out, "wide");
        } else if (kind == 'p') {
            shape(out, "n2, 24, l");
        } else if (kind == 'l' || kind == 'n') {
            number(out, kind == 'l' ? 1 : size);
        } else if (kind == 'v') {
            number(out, 2);
            zeros(out, 2 * size);
        } else {
            zeros(out, size);
        }
        parts = end + strspn(end, ", ");
    }
}

static hs_file file_of(hs_buffer *out)
{
    size_t size = out->length;
    return (hs_file){"made.CivBeyondSwordSave", (uint8_t *)hs_buffer_take(out), size};
}

static made_player player_in(const made_save *save, int slot)
{
    bool used = slot < MADE_PLAYERS && slot < save->slots - 1 && save->players[slot].name;
    made_player barbarians = {.name = slot == save->slots - 1 ? "" : NULL, .team = slot};
    return used ? save->players[slot] : barbarians;
}

static void put_setup(hs_buffer *out, const made_save *save)
{
    shape(out, "8, w");
    wide(out, "secret-game-password");
    wide(out, "secret-admin-password");
    shape(out, "w, 1, n3, 8, n0");
    number(out, save->speed);
    shape(out, "4, n0, n2, 12");
    text(out, "\1\1\1\1\1\1\1");
    zeros(out, save->options + 6);
    number(out, save->turn);
    zeros(out, 20);
    for (int slot = 0; slot < save->slots; slot++) {
        wide(out, player_in(save, slot).name ? player_in(save, slot).name : "");
    }
    for (int i = 0; i < 6 * save->slots; i++) {
        (i < 4 * save->slots ? wide : text)(out, i % save->slots == 0 ? "secret@example.org" : "");
    }
    zeros(out, 5 * save->slots);
    for (int array = 0; array < 8; array++) {
        for (int slot = 0; slot < save->slots; slot++) {
            made_player player = player_in(save, slot);
            int cells[8] = {[1] = player.leader, [2] = player.team, [6] = player.human ? 3 : 1};
            number(out, cells[array]);
        }
    }
    zeros(out, 2 * save->slots);
}

hs_file make_head(const made_save *save)
{
    hs_buffer out = {0};
    number(&out, save->version);
    text(&out, save->mod);
    zeros(&out, 28);
    size_t size_at = record(&out, 4);
    put_setup(&out, save);
    poke(&out, size_at, (int)(out.length - size_at - 4), 4);
    zeros(&out, 4);
    return file_of(&out);
}

static void put_game(hs_buffer *out, const made_save *save)
{
    size_t at = record(out, 121);
    const int cells[][2] = {{12, -4000},
                            {16, save->last_turn},
                            {56, save->max_population},
                            {60, save->max_land},
                            {64, 334},
                            {68, 310},
                            {72, 1},
                            {76, 21},
                            {80, 6},
                            {92, save->stale},
                            {97, save->difficulty},
                            {109, save->winner},
                            {113, save->victory},
                            {117, save->state}};
    for (size_t i = 0; i < HS_COUNT(cells); i++) {
        poke(out, at + (size_t)cells[i][0], cells[i][1], 4);
    }
    shape(out, "s");
    for (int i = 0; i < 6 * save->slots; i++) {
        number(out, i / save->slots == 2 ? player_in(save, i % save->slots).score : 0);
    }
    shape(out, "1786, l, w, l, w, p, 20, v12, v12, p, 8, l, 16, w, p, 24, w, 8, l, 20, w, 4, 4, "
               "v20, v12, v8, v4, 20");
    zeros(out, 8 * save->buildings);
}

static void put_tile(hs_buffer *out, int x, int owner, int held, bool water)
{
    size_t at = record(out, 85);
    poke(out, at + 4, x, 2);
    poke(out, at + 14, held, 2);
    poke(out, at + 40, owner, 1);
    poke(out, at + 41, water ? 3 : 2, 2);
    poke(out, record(out, 13), 3, 1);
    shape(out, "11, s, v2");
    poke(out, record(out, 1), 1, 1);
    shape(out, "v1");
    poke(out, record(out, 1), 1, 1);
    shape(out, "v2, v8");
}

/* One row: for each player its new tiles, a new water tile and an old tile. */
static void put_map(hs_buffer *out, const made_save *save)
{
    size_t head = record(out, 314);
    int x = 0;
    put_tile(out, x++, -1, 0, false);
    for (int slot = 0; slot < MADE_PLAYERS && slot < save->slots; slot++) {
        made_player player = player_in(save, slot);
        for (int i = 0; i < player.new_tiles; i++) {
            put_tile(out, x++, slot, player.new_tiles_held, false);
        }
        put_tile(out, x++, slot, 5, true);
        put_tile(out, x++, slot, 20, false);
    }
    poke(out, head + 4, x, 4);
    poke(out, head + 8, 1, 4);
    shape(out, "p");
    zeros(out, 277 + 404 * save->slots);
}

static void put_team(hs_buffer *out, const made_save *save, int team)
{
    size_t slots = (size_t)save->slots;
    size_t at = record(out, 146 + 31 * save->slots + 15);
    int totals[7] = {0};
    for (int slot = 0; slot < save->slots; slot++) {
        made_player player = player_in(save, slot);
        if (player.name && player.team == team) {
            totals[1] = ++totals[3];
            totals[2] += !player.dead;
            totals[5] += player.population;
            totals[6] += player.land + player.new_tiles;
            if (player.master) {
                poke(out, at + 146 + 30 * slots + (size_t)player.master - 1, 1, 1);
            }
        }
    }
    for (size_t i = 0; i < HS_COUNT(totals); i++) {
        poke(out, at + 4 * i, totals[i], 4);
    }
    poke(out, at + 102, team, 4);
    poke(out, at + 146 + 24 * slots + (size_t)team, 1, 1);
    shape(out, "n1, 36, n2, 1312, 12, 368, 64, 92, 392");
    zeros(out, 4 * save->buildings);
    shape(out, "v4, 8");
    zeros(out, 44 * save->slots);
}

static void put_possessions(hs_buffer *out, const made_save *save)
{
    shape(out, "v4, v4, l, w, p, 152, v8, p, 645");
    zeros(out, 12 * save->slots);
    shape(out, "w, s, 3307");
    zeros(out, 24 * save->buildings);
    shape(out, "v16, 55, v4, v12, v12, v8, v8, 261");
    zeros(out, 4 * save->slots);
    shape(out, "p, 287, w, s, 290, p, 25, v8, v20, 34, p, 52, w, w, l, w, s, s, 35, "
               "l, 22, w, s, s, s, l, w, s, l, 12, v12, v12, 9, w, n3, n9, s, n10, w, n1, 8");
}

/* Backward, and with a turn from the future, as real ones have. */
static void put_history(hs_buffer *out, const made_save *save, const made_player *player)
{
    number(out, player->pace ? save->turn + 2 : 0);
    for (int turn = save->turn + 1; player->pace && turn >= 0; turn--) {
        number(out, turn);
        number(out, turn > save->turn ? 99999 : player->score - (save->turn - turn) * player->pace);
    }
}

static void put_player(hs_buffer *out, const made_save *save, int slot)
{
    made_player player = player_in(save, slot);
    size_t at = record(out, 642 + 8 * save->slots + save->mod_bytes);
    const int cells[][2] = {{0, 1},
                            {12, player.population},
                            {16, player.land + player.new_tiles},
                            {20, player.land},
                            {352, player.population},
                            {356, player.land},
                            {360, player.wonders},
                            {364, player.tech},
                            {372, player.name && !player.dead},
                            {373, player.name != NULL},
                            {381, slot},
                            {481, 100}};
    for (size_t i = 0; i < HS_COUNT(cells); i++) {
        poke(out, at + (size_t)cells[i][0], cells[i][1], 4);
    }
    shape(out, "s, 1116, 500, 1270");
    zeros(out, 12 * save->buildings);
    if (slot == 0) {
        put_possessions(out, save);
    } else {
        shape(out, "12, 120, 12");
    }
    put_history(out, save, &player);
    shape(out, "v8, v8, v8, v8, v8, v8, l, 56, w, w, l, 56, w, w, v8, v8, v8, v8, v4, 441");
    zeros(out, 221 * save->slots);
    shape(out, "v4, 536");
    zeros(out, 4 * save->slots);
}

hs_file make_body(const made_save *save)
{
    hs_buffer out = {0};
    put_game(&out, save);
    put_map(&out, save);
    for (int team = 0; team < save->slots; team++) {
        put_team(&out, save, team);
    }
    for (int slot = 0; slot < save->slots; slot++) {
        put_player(&out, save, slot);
    }
    shape(&out, "8, w");
    for (int slot = 0; slot < save->slots; slot++) {
        zeros(&out, player_in(save, slot).name ? 1515 + 4 * save->buildings : 0);
    }
    return file_of(&out);
}

static hs_file wrap_blocks(hs_file head, hs_file blocks)
{
    hs_buffer out = {0};
    hs_put_bytes(&out, (const char *)head.bytes, head.size);
    text(&out, "\x78\x9C");
    for (size_t at = 0; at < blocks.size; at += 65536) {
        size_t size = blocks.size - at < 65536 ? blocks.size - at : 65536;
        number(&out, (int)size);
        hs_put_bytes(&out, (const char *)blocks.bytes + at, size);
    }
    shape(&out, "n0, s");
    return file_of(&out);
}

/* Stored blocks, then an empty one and no end, as after the game's flush. */
hs_file pack_save(hs_file head, hs_file body)
{
    hs_buffer out = {0};
    for (size_t at = 0, size = 1; size > 0; at += size) {
        size = body.size - at < 50000 ? body.size - at : 50000;
        size_t header = record(&out, 5);
        poke(&out, header + 1, (int)size, 2);
        poke(&out, header + 3, ~(int)size, 2);
        hs_put_bytes(&out, (const char *)body.bytes + at, size);
    }
    hs_file blocks = file_of(&out);
    hs_file save = wrap_blocks(head, blocks);
    discard_file(blocks);
    return save;
}

hs_file compress_save(hs_file head, hs_file body)
{
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(1);
    size_t room = libdeflate_deflate_compress_bound(deflater, body.size);
    uint8_t *packed = malloc(room);
    size_t size = libdeflate_deflate_compress(deflater, body.bytes, body.size, packed, room);
    hs_file save = wrap_blocks(head, (hs_file){NULL, packed, size});
    free(packed);
    libdeflate_free_compressor(deflater);
    return save;
}

hs_file make_save(const made_save *save)
{
    hs_file head = make_head(save);
    hs_file body = make_body(save);
    hs_file file = pack_save(head, body);
    discard_file(head);
    discard_file(body);
    return file;
}

hs_file save_of_zeros(size_t size)
{
    made_save save = small_save();
    hs_file head = make_head(&save);
    hs_file zeros = {NULL, calloc(size, 1), size};
    hs_file file = compress_save(head, zeros);
    discard_file(head);
    discard_file(zeros);
    return file;
}

void discard_file(hs_file file)
{
    free((void *)file.bytes);
}

bool write_seeds(const char *folder, hs_file (*make)(const made_save *save))
{
    bool written = true;
    made_save save = small_save();
    for (; written && save.mod_bytes < 2; save.mod_bytes++) {
        char path[1000];
        (void)snprintf(path, sizeof path, "%s/made-%d", folder, save.mod_bytes);
        hs_file seed = make(&save);
        FILE *file = fopen(path, "wb");
        written = file && fwrite(seed.bytes, 1, seed.size, file) == seed.size;
        written = file && fclose(file) == 0 && written;
        discard_file(seed);
        save.mod = "Mods\\Made\\";
    }
    return written;
}
