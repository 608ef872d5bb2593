#include "formats/codepage.h"

#include "base/error.h"

#include <errno.h>
#include <iconv.h>

/* The most that one byte of any encoding becomes in UTF-8. */
enum { MOST_GROWTH = 4 };

const char *hs_decode(hs_arena *arena, const char *encoding, const uint8_t *bytes, size_t size,
                      hiscore_error *error)
{
    char *text = hs_alloc(arena, size + 1, MOST_GROWTH);
    if (text == NULL) {
        (void)hs_fail_memory(error);
        return NULL;
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        (void)(errno == ENOMEM ? hs_fail_memory(error)
                               : hs_fail_usage(error,
                                               "the encoding \"%.80s\" is not known; use a name "
                                               "such as CP1251 or GBK",
                                               encoding));
        return NULL;
    }
    char *in = (char *)bytes;
    char *out = text;
    size_t room = size * MOST_GROWTH;
    bool done = iconv(converter, &in, &size, &out, &room) != (size_t)-1 &&
                iconv(converter, NULL, NULL, &out, &room) != (size_t)-1;
    iconv_close(converter);
    if (!done) {
        (void)hs_fail(error, "a name is not text in %s", encoding);
        return NULL;
    }
    return text;
}
