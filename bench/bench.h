/* Timing a piece of work beside its reference. */
#ifndef BENCH_H
#define BENCH_H

#include "support/call.h"

#define bench_load test_load_file

/* The least processor time that `work` takes, in repeated runs. */
double bench_seconds(void (*work)(void *context), void *context);

/* Work for bench_seconds, given a test_call. A refusal ends the program. */
void bench_run(void *call);
void bench_run_to_json(void *call);

void bench_require(bool holds, const char *otherwise);

/* Each prints rows of the table in docs/speed.md. */
void bench_report(const char *work, const char *reference, double seconds, double reference_seconds,
                  double goal_ratio);
void bench_row(const char *work, const char *reference, double amount, double reference_amount,
               const char *unit, double goal_ratio);
void bench_tenfold(const char *work, test_call tenfold, test_call usual);

#endif
