/* Cuts each real save short at 200 places, and changes 200 of its bytes one at a
 * time. Each must give a result or a message; a crash ends the check. */
#include "support/support.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PLACES = 200 };

typedef struct outcomes {
    size_t results, refusals, faults;
    double slowest;
} outcomes;

static void try_file(hs_file file, outcomes *counts)
{
    /* A copy of exactly this size lets a sanitizer see a read past the end. */
    uint8_t *copy = malloc(file.size + (file.size == 0));
    if (copy == NULL) {
        abort();
    }
    file.bytes = memcpy(copy, file.bytes, file.size);
    test_call call = {.input = file, .options = "spoilers=yes"};
    if (strstr(file.name, "/scenarios/") != NULL) {
        call = (test_call){.with = file, .fields = "game=civ3|turn=1|tiles=10"};
    }
    hiscore_error error = {.status = HISCORE_OK};
    clock_t start = clock();
    hiscore_result *result = test_try(call, &error);
    char *text = result ? hiscore_render(result, HISCORE_TEXT, &error) : NULL;
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    counts->slowest = seconds > counts->slowest ? seconds : counts->slowest;
    if (text != NULL) {
        counts->results++;
    } else if (error.status == HISCORE_BAD_INPUT && strstr(error.message, file.name) != NULL) {
        counts->refusals++;
    } else {
        (void)printf("%s: unclear: %s\n", file.name, error.message);
        counts->faults++;
    }
    hiscore_text_free(text);
    hiscore_result_free(result);
    free(copy);
}

static void damage(hs_file file, outcomes *cut, outcomes *changed)
{
    uint64_t seed = 1;
    uint8_t *bytes = (uint8_t *)file.bytes;
    for (size_t i = 0; i < PLACES; i++) {
        /* Squaring puts more of the places early, where headers and counts are. */
        double share = ((double)i + test_random(&seed)) / PLACES;
        size_t at = (size_t)(share * share * (double)file.size);
        try_file((hs_file){file.name, bytes, at}, cut);
        uint8_t flipped = (uint8_t)(1 + 255 * test_random(&seed));
        bytes[at] ^= flipped;
        try_file(file, changed);
        bytes[at] ^= flipped;
    }
}

static void report(const char *what, const outcomes *counts)
{
    (void)printf("%s: %zu refused, %zu scored, %zu unclear; the slowest took %.0f ms\n", what,
                 counts->refusals, counts->results, counts->faults, 1000 * counts->slowest);
}

int main(int argc, char **argv)
{
    char pattern[FILENAME_MAX];
    glob_t found;
    (void)snprintf(pattern, sizeof pattern, "%s/saves/*/*", argc == 2 ? argv[1] : ".");
    int missing = glob(pattern, GLOB_MARK, NULL, &found);
    (void)snprintf(pattern, sizeof pattern, "%s/saves/civ3/scenarios/*", argc == 2 ? argv[1] : ".");
    if (missing || glob(pattern, GLOB_APPEND, NULL, &found) != 0) {
        (void)fprintf(stderr, "no saves in %s\n", pattern);
        return EXIT_FAILURE;
    }
    outcomes cut = {0};
    outcomes changed = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (path[strlen(path) - 1] != '/') {
            hs_file file = test_load_file(argv[1], path + strlen(argv[1]) + 1);
            damage(file, &cut, &changed);
            free((void *)file.bytes);
        }
    }
    globfree(&found);
    report("cut short", &cut);
    report("one byte changed", &changed);
    return cut.faults + changed.faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
