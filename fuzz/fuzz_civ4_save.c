/* A whole Civilization IV save: the header, the setup block and the packed body. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run((fuzz_call){.input = {"fuzz", data, size}, .options = "spoilers=yes"});
    return 0;
}
