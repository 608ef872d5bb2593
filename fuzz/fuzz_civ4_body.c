/* A Civilization IV save's body after unpacking, which a change to the packed bytes never reaches.
 * The sum of its bytes picks the action. */
#include "civ4/saves.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const fuzz_call calls[] = {
        {.action = "score", .options = "spoilers=yes"},
        {.action = "forecast", .fields = "earliest_win=40|finish_turn=60"},
        {.action = "export"},
        {.action = "plan"},
    };
    made_save setup = small_save();
    hs_file head = make_head(&setup);
    size_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum += data[i];
    }
    fuzz_call call = calls[sum % HS_COUNT(calls)];
    call.input = pack_save(head, (hs_file){NULL, data, size});
    fuzz_run(call);
    discard_file(call.input);
    discard_file(head);
    return 0;
}
