/* Requests as pieces of work, and how their time and memory grow with the input. */
#include "bench.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ten, and a tenth more for noise. */
static const double tenfold_goal = 11;

void bench_require(bool holds, const char *otherwise)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static hiscore_result *result_of(const test_call *call)
{
    hiscore_error error;
    hiscore_result *result = test_try(*call, &error);
    bench_require(result != NULL, error.message);
    return result;
}

void bench_run(void *call)
{
    hiscore_result_free(result_of(call));
}

void bench_run_to_json(void *call)
{
    hiscore_error error;
    hiscore_result *result = result_of(call);
    char *text = hiscore_render(result, HISCORE_JSON, &error);
    bench_require(text != NULL, error.message);
    hiscore_text_free(text);
    hiscore_result_free(result);
}

static double bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* The input, the result and its JSON, which are all held at once. */
static double megabytes_held(const test_call *call)
{
    double before = bytes_in_use();
    hiscore_result *result = result_of(call);
    double held = bytes_in_use() - before + (double)call->input.size;
    char *text = hiscore_render(result, HISCORE_JSON, NULL);
    bench_require(text != NULL, "no JSON");
    held += (double)strlen(text);
    hiscore_text_free(text);
    hiscore_result_free(result);
    return held / 1e6;
}

void bench_tenfold(const char *work, test_call tenfold, test_call usual)
{
    /* By turns, so that a slow spell of a shared machine does not fall on one side alone. */
    double large = HUGE_VAL;
    double small = HUGE_VAL;
    for (int turn = 0; turn < 3; turn++) {
        large = fmin(large, bench_seconds(bench_run_to_json, &tenfold));
        small = fmin(small, bench_seconds(bench_run_to_json, &usual));
    }
    bench_report(work, "a tenth of it", large, small, tenfold_goal);
    bench_row("The same, memory", "a tenth of it", megabytes_held(&tenfold), megabytes_held(&usual),
              "MB", tenfold_goal);
}
