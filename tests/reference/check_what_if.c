/* One what-if, one answer: for every field of the game, typed over real saves. */
#include "support/what_if.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *path, *options;
} saves[] = {
    {"saves/civ3/auto_1230AD.SAV", NULL},
    {"saves/civ3/auto_2104AD.SAV", NULL},
    {"saves/civ4/dutch.CivBeyondSwordSave", NULL},
    {"saves/civ4/Gandhi-culture-win-t331.CivBeyondSwordSave", NULL},
    {"saves/gdt/slot_1", NULL},
    {"saves/gdt/slot_1", "entry=10"},
    {"saves/gdt/late_career.json", "entry=57"},
};

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: check_what_if SHARED\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t seed = 10;
    test_what_ifs counts = {0};
    for (size_t i = 0; i < HS_COUNT(saves); i++) {
        hs_file save = test_load_file(argv[1], saves[i].path);
        test_every_what_if(save, saves[i].options, 1, &seed, &counts);
        free((void *)save.bytes);
    }
    printf("What-ifs: %zu agree, %zu are refused by all three, %zu disagree.\n", counts.agreed,
           counts.refused, counts.faults);
    return counts.faults == 0 && counts.agreed > counts.refused ? EXIT_SUCCESS : EXIT_FAILURE;
}
