/* Time at ten times the history: a CSV with a row a turn, read, worked on and rendered. */
#include "bench.h"
#include "galciv2/made_up.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_TURNS = 500 };

static void run(void *call)
{
    hiscore_text_free(test_render(HISCORE_JSON, *(test_call *)call));
}

static double seconds_for(const char *action, int turns)
{
    uint64_t seed = 1;
    made_up_game game = make_up_game(&seed);
    char *csv = history_of(&game, turns);
    static const double weights[] = {100, 100, 100, 100};
    char fields[200];
    (void)snprintf(fields, sizeof fields, "test_turns=%d,%d,%d|test_scores=%.0f,%.0f,%.0f", 96, 192,
                   turns, made_up_score(&game, 96, 2, weights),
                   made_up_score(&game, 192, 2, weights), made_up_score(&game, turns, 2, weights));
    test_call call = {.action = action, .input = TEXT_FILE(csv), .fields = fields};
    double seconds = bench_seconds(run, &call);
    free(csv);
    return seconds;
}

int main(void)
{
    static const char *const actions[] = {"score", "forecast", "calibrate"};
    for (size_t i = 0; i < HS_COUNT(actions); i++) {
        char work[100];
        (void)snprintf(work, sizeof work, "GalCiv II `%s`, 5,000 turns of history", actions[i]);
        bench_report(work, "500 turns", seconds_for(actions[i], 10 * USUAL_TURNS),
                     seconds_for(actions[i], USUAL_TURNS), 11);
    }
    return 0;
}
