/* The replay at the end of a Civilization III save, which only a timeline reads. The input takes
 * the place of a made-up save's replay, from its count of blocks on. */
#include "fuzz.h"

#include "civ3/made_up.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    made_up_game game = made_up_default();
    made_up_file made = made_up_save(&game);
    size_t kept = made_up_offset_after(made.file, "RPLS");
    uint8_t *bytes = malloc(kept + size);
    if (bytes) {
        memcpy(bytes, made.file.bytes, kept);
        memcpy(bytes + kept, data, size);
        hs_file save = {"fuzz", bytes, kept + size};
        fuzz_run((fuzz_call){.action = "timeline", .input = save});
        fuzz_run((fuzz_call){.action = "timeline", .input = save, .options = "spoilers=yes"});
    }
    free(bytes);
    made_up_free(made);
    return 0;
}
