/* Reading, replaying and explaining a career ten times the usual length. */
#include "bench.h"
#include "gdt/made_up.h"

enum { USUAL_GAMES = 100 };

static test_call career_of(size_t games)
{
    made_up_item item = {"slot_1", made_up_slot(1, games)};
    test_call call = {.input = made_up_storage(&item, 1, NULL)};
    json_decref(item.value);
    return call;
}

int main(void)
{
    test_call tenfold = career_of((size_t)10 * USUAL_GAMES);
    test_call usual = career_of(USUAL_GAMES);
    bench_tenfold("Game Dev Tycoon `score`, a save of 1,000 games", tenfold, usual);
    made_up_free(tenfold.input);
    made_up_free(usual.input);
    return 0;
}
