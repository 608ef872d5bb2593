/* Timing a piece of work beside its reference. */
#ifndef BENCH_H
#define BENCH_H

#include "support/call.h"

#define bench_load test_load_file

/* The least processor time that `work` takes, in repeated runs. */
double bench_seconds(void (*work)(void *context), void *context);

/* Prints a row of the table in docs/speed.md. */
void bench_report(const char *work, const char *reference, double seconds, double reference_seconds,
                  double goal_ratio);

#endif
