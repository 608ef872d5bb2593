/* Calendar dates as people write them. */
#ifndef HS_DATE_H
#define HS_DATE_H

#include "core/fields.h"
#include "core/number.h"

/* ISO or spelled out. One that could be read in two ways, such as 03/04/2009, is an error. */
bool hs_parse_date(const char *text, hs_date *date, hiscore_error *error);

/* As "2009-04-03". */
hs_figure hs_figure_date(hs_date date);

#endif
