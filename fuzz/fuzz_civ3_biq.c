/* Civilization III scenario files, plain or packed. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hs_file file = {"fuzz", data, size};
    fuzz_run((fuzz_call){.with = file, .fields = "game=civ3|turn=20|score_so_far=90|tiles=50"});
    fuzz_run((fuzz_call){.action = "forecast",
                         .with = file,
                         .fields = "game=civ3|turn=20|finish_turn=60|tiles=50|world_tiles=80|"
                                   "locations_held=2"});
    return 0;
}
