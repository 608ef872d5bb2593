/* The promises of a plan, on every real slot and on every game of the real careers. */
#include "gdt/promises.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *shared;

static const struct {
    const char *path, *options;
    int games; /* to ask about */
} slots[] = {
    {"saves/gdt/slot_1", NULL, 48},
    {"saves/gdt/late_career.json", NULL, 60},
    {"saves/gdt/file__0.localstorage", "slot=auto", 0},
    {"saves/gdt/file__0.localstorage", "slot=1", 0},
    {"saves/gdt/file__0.localstorage", "slot=1L4", 0},
    {"saves/gdt/file__0.localstorage", "slot=1L3", 0},
    {"saves/gdt/file__0.localstorage", "slot=1L2", 0},
    {"saves/gdt/file__0.localstorage", "slot=1L1", 0},
};

/* These go by the save's export, which spares fitting its log again for each of many calls. */
static void check_past_games(test_call call, int games, promises_seen *seen)
{
    static const char *const aims[] = {"aim=marks", "aim=profit", "aim=fans"};
    char *exported =
        RENDER(HISCORE_JSON, .action = "export", .input = call.input, .options = call.options);
    hs_file career = {.bytes = (const uint8_t *)exported, .size = strlen(exported)};
    for (int game = 0; game < games; game++) {
        char entry[24];
        (void)snprintf(entry, sizeof entry, "entry=%d", game);
        check_promises((test_call){.input = career, .fields = aims[game % 3], .options = entry}, 1,
                       seen);
    }
    hiscore_text_free(exported);
}

static void every_slot_keeps_the_promises(void **state)
{
    (void)state;
    static const char *const questions[] = {"aim=marks", "aim=profit", "aim=fans", "cash=-5000",
                                            "points=60", "goal=8.5",   "games=5"};
    /* Runs are slow to plan, so the slots take turns with these. */
    static const char *const runs[] = {"games=5|aim=profit", "games=20", "games=5|aim=fans"};
    promises_seen seen = {0};
    for (size_t i = 0; i < HS_COUNT(slots); i++) {
        test_call call = {.input = test_load_file(shared, slots[i].path),
                          .fields = "game=gdt",
                          .options = slots[i].options};
        check_aims(call);
        for (size_t question = 0; question < HS_COUNT(questions); question++) {
            call.fields = questions[question];
            check_promises(call, 5, &seen);
        }
        call.fields = runs[i % HS_COUNT(runs)];
        check_promises(call, 5, &seen);
        check_past_games(call, slots[i].games, &seen);
        free((void *)call.input.bytes);
    }
    print_message("%d pieces of advice typed back; %d goals met and %d out of reach; %d games held "
                  "back\n",
                  seen.typed_back, seen.goals_met, seen.goals_out_of_reach, seen.held_back);
    assert_true(seen.goals_met > 0 && seen.goals_out_of_reach > 0 && seen.held_back > 0);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        return 2;
    }
    shared = argv[1];
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_slot_keeps_the_promises)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
