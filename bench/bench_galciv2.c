/* Ten times the history: a CSV with a row a turn, read, worked on and rendered. */
#include "bench.h"
#include "galciv2/made_up.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_TURNS = 500 };

typedef struct history {
    char *csv;
    char trials[200];
} history;

static history history_lasting(int turns)
{
    static const double weights[] = {100, 100, 100, 100};
    uint64_t seed = 1;
    made_up_game game = make_up_game(&seed);
    history made = {.csv = history_of(&game, turns)};
    (void)snprintf(made.trials, sizeof made.trials,
                   "test_turns=%d,%d,%d|test_scores=%.0f,%.0f,%.0f", 96, 192, turns,
                   made_up_score(&game, 96, 2, weights), made_up_score(&game, 192, 2, weights),
                   made_up_score(&game, turns, 2, weights));
    return made;
}

int main(void)
{
    static const char *const actions[] = {"score", "forecast", "plan", "calibrate"};
    history tenfold = history_lasting(10 * USUAL_TURNS);
    history usual = history_lasting(USUAL_TURNS);
    for (size_t i = 0; i < HS_COUNT(actions); i++) {
        char work[100];
        (void)snprintf(work, sizeof work, "GalCiv II `%s`, 5,000 turns of history", actions[i]);
        bench_tenfold(work,
                      (test_call){actions[i], TEXT_FILE(tenfold.csv), .fields = tenfold.trials},
                      (test_call){actions[i], TEXT_FILE(usual.csv), .fields = usual.trials});
    }
    free(tenfold.csv);
    free(usual.csv);
    return 0;
}
