/* Makes each allocation fail in turn. The linker sends the library's calls here, and Jansson is
 * told to. Leaks are found when this runs under AddressSanitizer. */
#include "robustness/samples.h"
#include "support/support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Past this many allocations in one request, only some are tried. */
enum { MOST_TRIES = 150 };

static size_t allocations;
static size_t doomed = SIZE_MAX;

static bool must_fail(void)
{
    bool fails = allocations++ == doomed;
    errno = fails ? ENOMEM : errno;
    return fails;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return must_fail() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

/* Jansson 2.14 drops a byte or aborts if its token buffer cannot double (docs/limits.md), so the
 * sizes of that buffer are spared. */
static void *jansson_malloc(size_t size)
{
    enum { FIRST_DOUBLING = 32 };
    bool spared = size >= FIRST_DOUBLING && (size & (size - 1)) == 0;
    return spared ? __real_malloc(size) : __wrap_malloc(size);
}

static char *output_failing_at(const hiscore_request *request, hiscore_format format, size_t at,
                               hiscore_error *error)
{
    allocations = 0;
    doomed = at;
    *error = (hiscore_error){0};
    char *text = test_sample_output(request, format, error);
    doomed = SIZE_MAX;
    return text;
}

static size_t count_refusals(size_t sample, const hiscore_request *request, hiscore_format format)
{
    hiscore_error error;
    char *whole = output_failing_at(request, format, SIZE_MAX, &error);
    size_t needed = whole ? allocations : 0;
    size_t refusals = 0;
    for (size_t i = 0; i < needed && i < MOST_TRIES; i++) {
        size_t at =
            needed <= MOST_TRIES ? i : (i * needed + (size_t)format * needed / 5) / MOST_TRIES;
        char *text = output_failing_at(request, format, at, &error);
        if (text ? strcmp(text, whole) != 0 : error.status != HISCORE_NO_MEMORY) {
            fail_msg("sample %zu, format %d, allocation %zu: %s", sample, format, at,
                     text ? "the output changed" : error.message);
        }
        refusals += text == NULL;
        hiscore_text_free(text);
    }
    hiscore_text_free(whole);
    return refusals;
}

static void a_failed_allocation_is_an_error_and_never_a_wrong_answer(void **state)
{
    (void)state;
    static const hiscore_format formats[] = {HISCORE_TEXT, HISCORE_JSON, HISCORE_CSV, HISCORE_SVG};
    json_set_alloc_funcs(jansson_malloc, free);
    test_samples samples;
    test_samples_load(&samples);
    for (size_t i = 0; i < samples.count; i++) {
        hiscore_request *request = test_request(samples.calls[i]);
        size_t refusals = 0;
        for (size_t f = 0; f < HS_COUNT(formats); f++) {
            refusals += count_refusals(i, request, formats[f]);
        }
        assert_true(refusals > 0);
        hiscore_request_free(request);
    }
    test_samples_free(&samples);
}

static void a_request_that_could_not_be_built_fails_to_run(void **state)
{
    (void)state;
    for (size_t at = 0; at < 2; at++) {
        allocations = 0;
        doomed = at;
        hiscore_request *request = hiscore_request_new("rules");
        hiscore_request_field(request, "game", "civ4");
        doomed = SIZE_MAX;
        hiscore_error error;
        assert_null(hiscore_run(request, &error));
        assert_int_equal(error.status, HISCORE_NO_MEMORY);
        hiscore_request_free(request);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_is_an_error_and_never_a_wrong_answer),
        cmocka_unit_test(a_request_that_could_not_be_built_fails_to_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
