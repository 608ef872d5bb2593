#include "bench.h"

#include "civ3/made_up.h"
#include "formats/dcl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* StormLib's header is C++. */
int SCompExplode(void *out, int *out_size, void *in, int in_size);

typedef struct unpacking {
    hs_file packed;
    size_t size;
} unpacking;

static void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "bench_civ3: %s\n", what);
        exit(1);
    }
}

static uint8_t *ours(unpacking *u)
{
    hiscore_error error;
    uint8_t *plain =
        hs_dcl_unpack(u->packed.bytes, u->packed.size, HS_MAX_UNPACKED_SIZE, &u->size, &error);
    require(plain != NULL, error.message);
    return plain;
}

/* It is told the size beforehand, which ours is not. */
static uint8_t *storm(const unpacking *u)
{
    int size = (int)u->size;
    uint8_t *plain = malloc(u->size);
    require(plain && SCompExplode(plain, &size, (void *)u->packed.bytes, (int)u->packed.size),
            "StormLib failed");
    return plain;
}

static void unpack_ours(void *context)
{
    free(ours(context));
}

static void unpack_storm(void *context)
{
    free(storm(context));
}

static void bench_unpacking(const char *shared)
{
    unpacking u = {.packed = bench_load(shared, "saves/civ3/COTM162_C3C122_01.SAV")};
    uint8_t *one = ours(&u);
    uint8_t *other = storm(&u);
    require(memcmp(one, other, u.size) == 0, "the two decoders disagree");
    free(one);
    free(other);
    bench_report("DCL unpacking (COTM162)", "StormLib's SCompExplode",
                 bench_seconds(unpack_ours, &u), bench_seconds(unpack_storm, &u), 0.7);
    free((void *)u.packed.bytes);
}

static void run_call(void *call)
{
    hiscore_error error;
    hiscore_result *result = test_try(*(test_call *)call, &error);
    require(result != NULL, error.message);
    hiscore_result_free(result);
}

static const char big_save[] = "saves/civ3/auto_2104AD.SAV";

static void read_file(void *context)
{
    const hs_file *file = context;
    FILE *stream = fopen(file->name, "rb");
    void *bytes = malloc(file->size);
    require(stream && bytes && fread(bytes, 1, file->size, stream) == file->size, "cannot read");
    (void)fclose(stream);
    free(bytes);
}

static void bench_scoring(const char *shared)
{
    test_call call = {.input = bench_load(shared, big_save), .options = "spoilers=yes|explain=no"};
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", shared, big_save);
    hs_file on_disk = {.name = path, .size = call.input.size};
    bench_report("Uncompressed Civ III save to every player's score (auto_2104AD)",
                 "reading the file into memory", bench_seconds(run_call, &call),
                 bench_seconds(read_file, &on_disk), 1.5);
    free((void *)call.input.bytes);
}

static double forecast_seconds(int turns)
{
    made_up_game game = made_up_default();
    game.turn = turns / 2;
    game.biq.turn_limit = turns;
    made_up_file save = made_up_save(&game);
    double seconds = bench_seconds(run_call, &(test_call){"forecast", .input = save.file});
    made_up_free(save);
    return seconds;
}

static double history_seconds(int turns)
{
    enum { ROW_SIZE = 32 };
    char *text = malloc(ROW_SIZE * ((size_t)turns + 1));
    require(text != NULL, "out of memory");
    int length = snprintf(text, ROW_SIZE, "turn,tiles,happy,content\n");
    for (int turn = 1; turn <= turns; turn++) {
        length += snprintf(text + length, ROW_SIZE, "%d,%d,%d,%d\n", turn, 1000 + turn % 500,
                           100 + turn % 70, 10 + turn % 30);
    }
    double seconds = bench_seconds(run_call, &(test_call){.input = TEXT_FILE(text)});
    free(text);
    return seconds;
}

int main(int argc, char **argv)
{
    require(argc == 2, "give the shared folder");
    bench_unpacking(argv[1]);
    bench_scoring(argv[1]);
    bench_report("Civ III history CSV of 5,000 turns", "500 turns", history_seconds(5000),
                 history_seconds(500), 11);
    bench_report("Civ III save and forecast over 5,000 turns", "500 turns", forecast_seconds(5000),
                 forecast_seconds(500), 11);
    return 0;
}
