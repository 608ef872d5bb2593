/* What every result must do, whatever it is about: mark each number, and say what it means without
 * the help of a command line. */
#ifndef TEST_HONEST_H
#define TEST_HONEST_H

#include "core/result.h"

/* Each gives the first fault, or NULL. The text lasts until the next call on this thread. */
const char *test_fault_in_result(const hiscore_result *result);
const char *test_fault_in_error(const hiscore_error *error);

#endif
