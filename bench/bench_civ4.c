/* A Civilization IV save in memory to every player's explained score, beside zlib's inflate alone;
 * and how a forecast's time and memory grow with the history. */
#include "bench.h"
#include "civ4/saves.h"
#include "games/civ4/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { BODY_ROOM = 8 * 1024 * 1024 };

typedef struct stream {
    uint8_t *packed, *body;
    size_t size;
} stream;

static void inflate_with_zlib(void *context)
{
    const stream *from = context;
    z_stream zlib = {.next_in = from->packed,
                     .avail_in = (uInt)from->size,
                     .next_out = from->body,
                     .avail_out = BODY_ROOM};
    if (inflateInit(&zlib) != Z_OK || inflate(&zlib, Z_SYNC_FLUSH) != Z_OK || zlib.avail_in != 0) {
        (void)fputs("zlib could not inflate the save\n", stderr);
        exit(1);
    }
    inflateEnd(&zlib);
}

/* For a save with no mod, whose setup block has its size at byte 36. */
static stream stream_of(hs_file file)
{
    stream joined = {malloc(file.size), malloc(BODY_ROOM), 0};
    hs_cursor cursor = {.bytes = file.bytes, .size = file.size, .at = 36};
    civ4_skip_text(&cursor);
    hs_skip(&cursor, 4);
    for (civ4_span chunk; (chunk = civ4_read_span(&cursor, 1)).bytes && chunk.count > 0;) {
        memcpy(joined.packed + joined.size, chunk.bytes, chunk.count);
        joined.size += chunk.count;
    }
    return joined;
}

static test_call forecast_of(int turns)
{
    made_save save = usual_save();
    save.turn = turns;
    save.last_turn = 2 * turns;
    for (size_t i = 0; i < 3; i++) {
        save.players[i].pace = 1;
        save.players[i].score = turns;
    }
    return (test_call){.action = "forecast", .input = make_save(&save)};
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: bench_civ4 SHARED_FOLDER\n", stderr);
        return 2;
    }
    test_call call = {
        .input = bench_load(
            argv[1], "saves/civ4/Mao_Zedong_1936-AD_Feb-26-2023_07-31-57.CivBeyondSwordSave"),
        .options = "spoilers=yes"};
    stream joined = stream_of(call.input);
    bench_report("Civ IV save to every player's score", "zlib inflating it",
                 bench_seconds(bench_run, &call), bench_seconds(inflate_with_zlib, &joined), 0.6);
    free(joined.packed);
    free(joined.body);
    discard_file(call.input);

    test_call tenfold = forecast_of(5000);
    test_call usual = forecast_of(500);
    bench_tenfold("Civ IV `forecast`, 5,000 turns of history", tenfold, usual);
    discard_file(tenfold.input);
    discard_file(usual.input);
    return 0;
}
