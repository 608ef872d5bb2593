#include "robustness/samples.h"
#include "support/support.h"

#include <pthread.h>

enum { THREADS = 3 };

static test_samples samples;

typedef struct outputs {
    char *json[HS_COUNT(samples.calls)];
    char *text[HS_COUNT(samples.calls)];
} outputs;

static void *run_all(void *context)
{
    outputs *made = context;
    for (size_t i = 0; i < samples.count; i++) {
        hiscore_request *request = test_request(samples.calls[i]);
        made->json[i] = test_sample_output(request, HISCORE_JSON, NULL);
        made->text[i] = test_sample_output(request, HISCORE_TEXT, NULL);
        hiscore_request_free(request);
    }
    return NULL;
}

static void threads_get_the_same_answers(void **state)
{
    (void)state;
    test_samples_load(&samples);
    /* Every other sample is loaded, so that the threads share files too. */
    for (size_t i = 0; i < samples.count; i += 2) {
        samples.calls[i].loaded =
            samples.calls[i].input.bytes ? test_load(samples.calls[i].input) : NULL;
    }
    pthread_t threads[THREADS];
    outputs made[THREADS];
    for (size_t t = 0; t < THREADS; t++) {
        assert_int_equal(pthread_create(&threads[t], NULL, run_all, &made[t]), 0);
    }
    for (size_t t = 0; t < THREADS; t++) {
        assert_int_equal(pthread_join(threads[t], NULL), 0);
    }
    for (size_t i = 0; i < samples.count; i++) {
        char *json = test_render(HISCORE_JSON, samples.calls[i]);
        char *text = test_render(HISCORE_TEXT, samples.calls[i]);
        for (size_t t = 0; t < THREADS; t++) {
            assert_string_equal(made[t].json[i], json);
            assert_string_equal(made[t].text[i], text);
            hiscore_text_free(made[t].json[i]);
            hiscore_text_free(made[t].text[i]);
        }
        hiscore_text_free(json);
        hiscore_text_free(text);
        hiscore_file_free(samples.calls[i].loaded);
    }
    test_samples_free(&samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_get_the_same_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
