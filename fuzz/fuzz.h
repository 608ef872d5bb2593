/* Takes a fuzzer's input through the library as far as it will go. */
#ifndef FUZZ_H
#define FUZZ_H

#include "support/call.h"

typedef test_call fuzz_call;

/* Runs the request and renders every format. Aborts if JSON does not read back, or if a control
 * character reaches the text or a message. */
void fuzz_run(fuzz_call call);

/* The same for a result, which it frees. */
void fuzz_render(hiscore_result *result);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
