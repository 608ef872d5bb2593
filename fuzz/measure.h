/* For the fuzzers of G.U.E.S.S.'s files: measures one, then scores what was measured. */
#ifndef FUZZ_MEASURE_H
#define FUZZ_MEASURE_H

#include "fuzz.h"

#include <string.h>

#define FUZZ_UNMEASURED                                                                        \
    "{\"game\": \"guess\", \"framerate\": 60, \"polygons\": 900, \"texture_size\": 512, "      \
    "\"sensitivity\": 3, \"glitches\": 11, \"note_sum\": 9000, \"bars\": 70, \"rests\": 12, "  \
    "\"palette\": [\"#24456B\"], \"heart_rate\": 77, \"blood_pressure\": 118, \"focus\": 91, " \
    "\"smile_width\": 58}"

static inline hs_file fuzz_text(const char *text)
{
    return (hs_file){.bytes = (const uint8_t *)text, .size = strlen(text)};
}

static inline void fuzz_measure(const uint8_t *data, size_t size)
{
    hiscore_error error;
    hiscore_request *request = hiscore_request_new("measure");
    /* Only a TGA needs its name to be known. */
    hiscore_request_input(request, "sample.tga", data, size);
    hiscore_result *result = hiscore_run(request, &error);
    hiscore_request_free(request);
    if (!result) {
        return;
    }
    hiscore_text_free(hiscore_render(result, HISCORE_NOTES, &error));
    char *measured = hiscore_render(result, HISCORE_SCENARIO, &error);
    hiscore_result_free(result);
    if (measured) {
        fuzz_run((fuzz_call){
            .action = "score", .input = fuzz_text(FUZZ_UNMEASURED), .with = fuzz_text(measured)});
    }
    hiscore_text_free(measured);
}

#endif
