/* Two standings, parted by a NUL, which `timeline` sorts into games. */
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *nul = size > 0 ? memchr(data, '\0', size) : NULL;
    size_t first = nul ? (size_t)(nul - data) : size;
    fuzz_run((fuzz_call){
        .action = "timeline",
        .input = {"first", data, first},
        .second_input = {"second", nul ? nul + 1 : NULL, size - first - (nul != NULL)}});
    return 0;
}
