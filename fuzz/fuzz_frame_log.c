/* PresentMon and MangoHud logs. The seeds and the dictionary steer it to their reader. */
#include "measure.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_measure(data, size);
    return 0;
}
