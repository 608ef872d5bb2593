/* A what-if on a loaded Civilization IV save, beside reading and scoring that save. */
#include "bench.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    bench_require(argc == 2, "usage: bench_loaded SHARED");
    hs_file save = bench_load(
        argv[1], "saves/civ4/Mao_Zedong_1936-AD_Feb-26-2023_07-31-57.CivBeyondSwordSave");
    test_call first = {.input = save};
    test_call what_if = {.loaded = test_load(save), .fields = "population+=20"};
    bench_report("A what-if on a loaded Civilization IV save", "the first read",
                 bench_seconds(bench_run, &what_if), bench_seconds(bench_run, &first), 0.1);
    hiscore_file_free(what_if.loaded);
    free((void *)save.bytes);
    return 0;
}
