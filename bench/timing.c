#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { FEWEST_ROUNDS = 5 };

static const double shortest_round = 0.005;
static const double time_to_spend = 1.0;

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double bench_seconds(void (*work)(void *context), void *context)
{
    double least = HUGE_VAL;
    double began = now();
    for (int round = 0; round < FEWEST_ROUNDS || now() - began < time_to_spend; round++) {
        double start = now();
        int runs = 0;
        do {
            work(context);
            runs++;
        } while (now() - start < shortest_round);
        least = fmin(least, (now() - start) / runs);
    }
    return least;
}

void bench_report(const char *work, const char *reference, double seconds, double reference_seconds,
                  double goal_ratio)
{
    double ratio = seconds / reference_seconds;
    (void)printf("| %s | %.3f ms | %s | %.3f ms | %.3g | %g | %s |\n", work, 1000 * seconds,
                 reference, 1000 * reference_seconds, ratio, goal_ratio,
                 ratio <= goal_ratio ? "met" : "MISSED");
}
