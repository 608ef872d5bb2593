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

void bench_row(const char *work, const char *reference, double amount, double reference_amount,
               const char *unit, double goal_ratio)
{
    double ratio = amount / reference_amount;
    (void)printf("| %s | %.3g %s | %s | %.3g %s | %.3g | %g | %s |\n", work, amount, unit,
                 reference, reference_amount, unit, ratio, goal_ratio,
                 ratio <= goal_ratio ? "met" : "MISSED");
}

void bench_report(const char *work, const char *reference, double seconds, double reference_seconds,
                  double goal_ratio)
{
    bench_row(work, reference, 1000 * seconds, 1000 * reference_seconds, "ms", goal_ratio);
}
