/* JSON scenarios, through every action that takes one. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const actions[] = {"score",  "forecast", "plan",  "calibrate",
                                          "ladder", "rank",     "export"};
    /* The length picks the action, so that a seed is a plain scenario. */
    fuzz_run((fuzz_call){.action = actions[size % HS_COUNT(actions)],
                         .input = {"scenario", data, size}});
    return 0;
}
