/* On every real save that has a world, the log played back must end at what the save holds today,
 * and the report of `victory` must stay near one screen. */
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "core/map.h"
#include "core/result.h"
#include "support/call.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 50 };

static bool borders_agree(const hs_map *past, const hs_map *today)
{
    size_t count = (size_t)past->columns * (size_t)past->rows;
    bool *held = calloc(count, sizeof *held);
    bool agree = held != NULL && past->columns == today->columns && past->rows == today->rows;
    for (size_t i = 0; agree && i < past->history.count; i++) {
        held[past->history.items[i].place] = past->history.items[i].owner == past->player;
    }
    for (size_t place = 0; agree && place < count; place++) {
        agree = held[place] == (today->tiles[place].owner == today->player);
    }
    free(held);
    return agree;
}

static size_t own_cities_on(const hs_map *map)
{
    size_t count = 0;
    for (size_t i = 0; i < map->cities.count; i++) {
        count +=
            map->cities.items[i].owner == map->player && !hs_is_set(map->cities.items[i].until);
    }
    return count;
}

static size_t lines_of(const hiscore_result *result)
{
    char *text = hiscore_render(result, HISCORE_TEXT, NULL);
    size_t lines = 0;
    for (const char *at = text; at != NULL && *at; at++) {
        lines += *at == '\n';
    }
    hiscore_text_free(text);
    return lines;
}

static const char *fault_in(const hiscore_result *victory, const hiscore_result *timeline)
{
    const hs_map *today = victory->entries->map;
    const hs_map *past = timeline ? timeline->entries->map : NULL;
    return past == NULL                                  ? "there is no timeline"
           : !borders_agree(past, today)                 ? "the log ends with other borders"
           : own_cities_on(past) != own_cities_on(today) ? "the log ends with other cities"
           : lines_of(victory) > MOST_LINES              ? "the report is too long"
                                                         : NULL;
}

int main(int argc, char **argv)
{
    char pattern[4096];
    glob_t found;
    if (argc != 2 || snprintf(pattern, sizeof pattern, "%s/saves/civ[34]/*.*", argv[1]) < 0 ||
        glob(pattern, 0, NULL, &found) != 0) {
        (void)fputs("usage: check_world_story SHARED\n", stderr);
        return EXIT_FAILURE;
    }
    size_t checked = 0;
    size_t faults = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i] + strlen(argv[1]) + 1;
        hs_file save = test_load_file(argv[1], path);
        hiscore_error error;
        hiscore_result *victory = test_try((test_call){"victory", .input = save}, &error);
        hiscore_result *timeline = test_try((test_call){"timeline", .input = save}, &error);
        bool has_map = victory != NULL && victory->entries->map != NULL;
        const char *fault = has_map ? fault_in(victory, timeline) : NULL;
        if (fault != NULL) {
            printf("%s: %s\n", path, fault);
        }
        checked += has_map;
        faults += fault != NULL;
        hiscore_result_free(victory);
        hiscore_result_free(timeline);
        free((void *)save.bytes);
    }
    printf("Worlds: %zu of %zu files have a map, and %zu of those have a fault.\n", checked,
           found.gl_pathc, faults);
    bool passed = faults == 0 && 4 * checked > 3 * found.gl_pathc;
    globfree(&found);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
