/* A scenario through the fits and searches, which a CSV alone does not reach. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const actions[] = {"score", "forecast", "plan", "calibrate", "ladder"};
    fuzz_run((fuzz_call){.action = actions[size % HS_COUNT(actions)],
                         .input = {"fuzz.json", data, size},
                         .fields = "game=galciv2"});
    return 0;
}
