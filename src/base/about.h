/* What a note or an error is about, so that each front end can word its own remedy.
 *
 * It is a list of items with spaces between them:
 *
 *     finish_turn       a field that is concerned; the sentence may call it by this name
 *     earliest_win=     a remedy: give this field a value
 *     victory=none      a remedy: give it this value
 *     population+=24    a remedy: change it by this much
 *     --spoilers        a remedy: use this option
 *     --slot=1L2        a remedy: give the option this value
 *
 * The sentence itself names no option, and does not say what to type. */
#ifndef HS_ABOUT_H
#define HS_ABOUT_H

#include "base/base.h"

typedef struct hs_remedy {
    char text[256];
} hs_remedy;

/* The remedies as they are typed on the command line: "earliest_win=… or --with". Empty if there
 * are none. `about` may be NULL. */
hs_remedy hs_typed_remedy(const char *about);

#endif
