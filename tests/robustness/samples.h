/* A request of each kind, on the examples and on made-up saves, for tests that must cover them all.
 */
#ifndef TEST_SAMPLES_H
#define TEST_SAMPLES_H

#include "support/call.h"

typedef struct test_samples {
    test_call calls[64];
    size_t count;
    hs_file files[32];
    size_t file_count;
} test_samples;

void test_samples_load(test_samples *samples);
void test_samples_free(test_samples *samples);

/* For hiscore_text_free; NULL if running or rendering fails. */
char *test_sample_output(const hiscore_request *request, hiscore_format format,
                         hiscore_error *error);

#endif
