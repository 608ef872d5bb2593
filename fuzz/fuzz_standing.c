/* The standings that `rank` and `watch` read back. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hs_file file = {"folder/standing", data, size};
    fuzz_run((fuzz_call){.action = "rank", .input = file, .fields = "by=date|group=difficulty"});
    return 0;
}
