/* Numbers as people type and read them, whatever the C locale. */
#ifndef HS_NUMBER_H
#define HS_NUMBER_H

#include "base/arena.h"

typedef enum hs_decimal_mark { HS_DECIMAL_POINT, HS_DECIMAL_COMMA } hs_decimal_mark;

/* Reads "-12.5", "1e6", "1,093,250", "1 093 250", "300K" or "14M". The mark that is not the
 * decimal one may only group thousands. False for anything else, NaN and infinity included. */
bool hs_parse_number(const char *text, hs_decimal_mark mark, double *value);

typedef struct hs_figure {
    char text[48];
} hs_figure;

/* As `decimals`: up to four places, and no trailing zeros. */
#define HS_TRIM (-1)

hs_figure hs_figure_grouped(double value, int decimals);
hs_figure hs_figure_signed(double value, int decimals);
/* Two or three digits, as "4.2K", "43M" or "120M". */
hs_figure hs_figure_rough(double value, bool plus);
/* The shortest digits that read back as the same double, for JSON and CSV. */
hs_figure hs_figure_exact(double value);

/* As "1 game" or "1,200 games". */
const char *hs_counted(hs_arena *arena, uint64_t count, const char *noun);

/* For a "%s": the text lasts until the end of the statement. */
#define HS_NUM(value, decimals) (hs_figure_grouped((double)(value), decimals).text)
#define HS_WHOLE(value) HS_NUM(value, 0)
#define HS_ROUGH(value) (hs_figure_rough((double)(value), false).text)
#define HS_SIGNED(value, decimals) (hs_figure_signed((double)(value), decimals).text)

#endif
