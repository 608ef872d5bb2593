/* The one home of each way in which the games round. */
#ifndef HS_ROUNDING_H
#define HS_ROUNDING_H

#include "base/base.h"

#include <math.h>

/* Python's integer division, which rounds toward minus infinity. */
static inline int64_t hs_floor_div(int64_t dividend, int64_t divisor)
{
    int64_t quotient = dividend / divisor;
    bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return rounded_up ? quotient - 1 : quotient;
}

/* The remainder that goes with it, which has the divisor's sign. */
static inline int64_t hs_floor_mod(int64_t dividend, int64_t divisor)
{
    return dividend - divisor * hs_floor_div(dividend, divisor);
}

/* Up to here a double holds every integer. */
#define HS_MAX_EXACT 9007199254740992.0

static inline double hs_clamp(double value, double low, double high)
{
    return value > high ? high : value >= low ? value : low;
}

/* Cuts toward zero. Unlike a cast it is defined for every double: it stops at HS_MAX_EXACT. */
static inline int64_t hs_truncate(double value)
{
    return (int64_t)hs_clamp(value, -HS_MAX_EXACT, HS_MAX_EXACT);
}

/* What is left of a double once a game has kept it in a 32-bit float. */
static inline double hs_as_float(double value)
{
    return (double)(float)value;
}

#endif
