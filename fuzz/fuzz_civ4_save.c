/* A whole Civilization IV save: the header, the setup block and the packed body. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const actions[] = {"score", "victory", "timeline"};
    fuzz_run((fuzz_call){.action = actions[size % HS_COUNT(actions)],
                         .input = {"fuzz", data, size},
                         .options = "spoilers=yes"});
    return 0;
}
