#include "games/civ3/text.h"

#include "formats/codepage.h"

#include <string.h>

static size_t count_non_ascii(const uint8_t *bytes, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += bytes[i] >= 0x80;
    }
    return count;
}

const char *civ3_decode(hs_job *job, const uint8_t *field, size_t size)
{
    const uint8_t *end = memchr(field, 0, size);
    size_t length = end ? (size_t)(end - field) : size;
    const char *encoding = job->options.encoding;
    if (length == 0 || (!encoding && count_non_ascii(field, length) == 0)) {
        return hs_strndup(job->arena, (const char *)field, length);
    }
    /* Western names have a few accented letters; a name that starts with three is not Western. */
    if (!encoding && length >= 3 && count_non_ascii(field, 3) == 3) {
        hs_add_note(job->result, "code-page", "--encoding=CP1251 --encoding=GBK",
                    "Names are read as Windows-1252. If they look wrong, they may be Russian or "
                    "Chinese.");
    }
    const char *text =
        hs_decode(job->arena, encoding ? encoding : "CP1252", field, length, job->error);
    if (!text && job->error->status != HISCORE_NO_MEMORY) {
        hs_error_concerns(job->error, "wrong-encoding", "--encoding");
    }
    return text;
}

const char *civ3_decode_or(hs_job *job, const uint8_t *field, size_t size, const char *otherwise)
{
    hiscore_error before = *job->error;
    const char *text = civ3_decode(job, field, size);
    if (!text) {
        *job->error = before;
    }
    return text && *text ? text : otherwise;
}
