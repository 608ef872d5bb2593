/* Game Dev Tycoon's SQLite storage file. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run((fuzz_call){.input = {.bytes = data, .size = size}});
    return 0;
}
