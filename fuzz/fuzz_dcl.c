/* The DCL decoder. Where its first buffer ends must make no difference to what comes out. */
#include "fuzz.h"

#include "formats/dcl.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hiscore_error error;
    size_t length = 0;
    bool begins = hs_dcl_starts_with(data, size, "AI");
    uint8_t *plain = hs_dcl_unpack(data, size, (size_t)1 << 20, &length, &error);
    if (!plain) {
        return 0;
    }
    size_t exact_length = 0;
    uint8_t *exact = hs_dcl_unpack(data, size, length, &exact_length, &error);
    if (!exact || exact_length != length || memcmp(plain, exact, length) != 0 ||
        begins != (length >= 2 && memcmp(plain, "AI", 2) == 0) ||
        (length > 0 && hs_dcl_unpack(data, size, length - 1, &exact_length, &error))) {
        abort();
    }
    free(exact);
    free(plain);
    return 0;
}
