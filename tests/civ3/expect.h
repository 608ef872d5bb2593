/* One value of one run. */
#ifndef CIV3_EXPECT_H
#define CIV3_EXPECT_H

#include "support/support.h"

#define VALUE(key, ...) value_of(key, (test_call){__VA_ARGS__})
#define TYPED(key, typed) VALUE(key, .fields = "game=civ3|" typed)

#define ASSERT_SAYS(words, ...) assert_says(words, (test_call){__VA_ARGS__})

static inline double value_of(const char *key, test_call call)
{
    json_t *result = test_run(call);
    double value = test_number(result, key);
    json_decref(result);
    return value;
}

/* Anywhere in the JSON: a headline, a note or a value. */
static inline void assert_says(const char *words, test_call call)
{
    char *text = test_render(HISCORE_JSON, call);
    assert_contains(text, words);
    hiscore_text_free(text);
}

#endif
