/* Running the library on a made-up slot, or on any other JSON. */
#ifndef GDT_RUN_SLOT_H
#define GDT_RUN_SLOT_H

#include "made_up.h"
#include "support/support.h"

static inline json_t *run_slot(json_t *slot, test_call call)
{
    call.input = made_up_json(slot);
    json_t *result = test_run(call);
    made_up_free(call.input);
    return result;
}
#define RUN_SLOT(slot, ...) run_slot(slot, (test_call){__VA_ARGS__})
#define SCORE_SLOT(slot) run_slot(slot, (test_call){0})

#endif
