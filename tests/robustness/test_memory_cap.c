/* Input past a limit is refused for its own fault, before it can use up 512 MB. */
#include "civ3/made_up.h"
#include "civ4/saves.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static hs_file civ4_bomb;

static void unpacking_bombs(void **state)
{
    (void)state;
    ASSERT_REFUSED("more than 256 MiB", .input = civ4_bomb);
    made_up_file civ3_bomb = made_up_bomb("CIV3", 600);
    ASSERT_REFUSED("limit of 256 MiB", .input = civ3_bomb.file);
    made_up_free(civ3_bomb);
}

/* A file of the largest size: `start`, then `piece` over and over. */
static void assert_endless_refused(const char *words, const char *start, const char *piece)
{
    char *text = malloc(HISCORE_MAX_FILE_SIZE);
    assert_non_null(text);
    size_t size = strlen(start);
    size_t step = strlen(piece);
    memcpy(text, start, size + 1);
    for (; size + step < HISCORE_MAX_FILE_SIZE; size += step) {
        memcpy(text + size, piece, step + 1);
    }
    ASSERT_REFUSED(words, .input = {"endless", (const uint8_t *)text, size});
    free(text);
}

static void endless_json(void **state)
{
    (void)state;
    assert_endless_refused("1,000,000 values", "", "[");
    assert_endless_refused("1,000,000 values", "{\"game\": \"civ4\", \"history\": [", "{},");
    assert_endless_refused("bad JSON", "{\"game\": \"", "a");
    assert_endless_refused("bad JSON", "{\"turn\": ", "9");
}

static void endless_sheets(void **state)
{
    (void)state;
    static const char header[] = "turn,population,gross income,research,military\n";
    assert_endless_refused("rows", header, "1,1,1,1,1\n");
    assert_endless_refused("empty rows", header, "\n");
    assert_endless_refused("row 2", header, "9");
    assert_endless_refused("row 2", header, "1,");
    assert_endless_refused("not a save", "", "a");
}

static void numbers_past_all_use(void **state)
{
    (void)state;
    ASSERT_REFUSED("must be from", .action = "forecast", .fields = "game=civ3|finish_turn=1e9");
    ASSERT_REFUSED("must be from", .action = "forecast", .fields = "game=civ4|finish_turn=1e9");
    ASSERT_REFUSED("must be from", .action = "forecast", .fields = "game=galciv2|finish_turn=1e9");
    ASSERT_REFUSED("not a number", .fields = "game=gdt|design=NaN");
    ASSERT_REFUSED("not a number", .fields = "game=gdt|design=inf");
    ASSERT_REFUSED("must be from", .fields = "game=guess|polygons=1e300");
}

int main(void)
{
    civ4_bomb = save_of_zeros(HS_MAX_UNPACKED_SIZE + 1); /* making it needs more than the cap */
    const rlim_t cap = (rlim_t)512 * 1000 * 1000;
    if (setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unpacking_bombs),
        cmocka_unit_test(endless_json),
        cmocka_unit_test(endless_sheets),
        cmocka_unit_test(numbers_past_all_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
