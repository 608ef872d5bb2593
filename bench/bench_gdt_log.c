/* Reading, replaying and explaining a career ten times the usual length. */
#include "bench.h"
#include "gdt/made_up.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100 };

static void run(void *call)
{
    hiscore_error error;
    hiscore_result *result = test_try(*(test_call *)call, &error);
    char *text = result ? hiscore_render(result, HISCORE_JSON, &error) : NULL;
    if (!text) {
        abort();
    }
    hiscore_text_free(text);
    hiscore_result_free(result);
}

static double seconds_for(size_t games)
{
    made_up_item item = {"slot_1", made_up_slot(1, games)};
    test_call call = {.input = made_up_storage(&item, 1, NULL)};
    json_decref(item.value);
    double seconds = bench_seconds(run, &call);
    made_up_free(call.input);
    return seconds;
}

int main(void)
{
    bench_report("Game Dev Tycoon `score`, a save of 1,000 games", "100 games",
                 seconds_for((size_t)10 * USUAL_GAMES), seconds_for(USUAL_GAMES), 11);
    return 0;
}
