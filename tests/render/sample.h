/* Results built by hand, so that the renderers are tested without a game. */
#ifndef TEST_SAMPLE_H
#define TEST_SAMPLE_H

#include "core/result.h"
#include "support/support.h"

/* The one entry of a new result. */
hs_section *sample_entry(const char *name);

/* Turns 100 to 199 with dates, a band, and a score that peaks, marked, on turn 150. */
hs_table *sample_curve(hs_section *entry);

/* Renders the entry's result and frees it. For hiscore_text_free. */
char *sample_render(hs_section *entry, hiscore_format format);

size_t count_of(const char *text, const char *words);

#endif
