/* Walking UTF-8 that may be broken or hostile. */
#ifndef HS_UTF8_H
#define HS_UTF8_H

#include "base/base.h"

#define HS_REPLACEMENT 0xFFFDU
#define HS_REPLACEMENT_TEXT "\xEF\xBF\xBD"

/* Reads one character of a NUL-terminated string and steps past it. A byte that is not UTF-8 is
 * stepped over alone and read as HS_REPLACEMENT. */
uint32_t hs_utf8_next(const char **text);

bool hs_utf8_valid(const char *text);

/* Whether a terminal would act on the character, or reorder the line, and not just show it. */
bool hs_is_control(uint32_t character);

#endif
