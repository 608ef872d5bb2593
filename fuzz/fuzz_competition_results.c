/* An organiser's results sheet, beside a game that its rows may name. */
#include "competition/inbox.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hs_file game = TEXT_FILE(GAME("\"turn\":200,\"population\":10"));
    game.name = "inbox/easy/ann.json";
    fuzz_call call = {.action = "rank", .input = {"results.csv", data, size}, .fields = "by=date"};
    fuzz_run(call);
    call.second_input = game;
    call.fields = "by=Jason|handicap=easy:-15%|group=class,victory|start=common";
    fuzz_run(call);
    return 0;
}
