/* Every action on every real save. Each result must mark its numbers and name no option, and a
 * loaded file must give what its bytes give. */
#include "support/honest.h"
#include "support/support.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const actions[] = {"score",    "victory",  "forecast", "plan",
                                      "timeline", "standing", "rank"};

typedef struct outcomes {
    size_t answered, refused, faults;
} outcomes;

/* NULL if the request is refused. */
static char *json_of(test_call call, const char **fault)
{
    hiscore_error error;
    hiscore_result *result = test_try(call, &error);
    *fault = result ? test_fault_in_result(result) : test_fault_in_error(&error);
    char *json = result ? hiscore_render(result, HISCORE_JSON, NULL) : NULL;
    hiscore_result_free(result);
    return json;
}

static void check(test_call call, hiscore_file *loaded, outcomes *counts)
{
    const char *fault;
    char *json = json_of(call, &fault);
    call.loaded = loaded;
    char *again = json_of(call, &fault);
    if (json && again ? strcmp(json, again) != 0 : json != again) {
        fault = "the loaded file gives another result";
    }
    if (fault != NULL) {
        printf("%s %s %s: %s\n", call.action, call.input.name, call.options, fault);
    }
    ++*(fault ? &counts->faults : json ? &counts->answered : &counts->refused);
    hiscore_text_free(json);
    hiscore_text_free(again);
}

static void check_save(hs_file save, outcomes *counts)
{
    hiscore_file *loaded = test_load(save);
    for (size_t i = 0; i < HS_COUNT(actions); i++) {
        check((test_call){actions[i], save, .options = "spoilers=no"}, loaded, counts);
        check((test_call){actions[i], save, .options = "spoilers=yes"}, loaded, counts);
    }
    hiscore_file_free(loaded);
}

int main(int argc, char **argv)
{
    char pattern[FILENAME_MAX];
    glob_t found;
    (void)snprintf(pattern, sizeof pattern, "%s/saves/*/*", argc == 2 ? argv[1] : ".");
    if (glob(pattern, GLOB_MARK, NULL, &found) != 0) {
        (void)fprintf(stderr, "no saves in %s\n", pattern);
        return EXIT_FAILURE;
    }
    outcomes counts = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (path[strlen(path) - 1] != '/') {
            hs_file save = test_load_file(argv[1], path + strlen(argv[1]) + 1);
            check_save(save, &counts);
            free((void *)save.bytes);
        }
    }
    globfree(&found);
    printf("Results: %zu answered, %zu refused, %zu at fault.\n", counts.answered, counts.refused,
           counts.faults);
    return counts.faults == 0 && counts.answered > counts.refused ? EXIT_SUCCESS : EXIT_FAILURE;
}
