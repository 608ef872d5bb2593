/* A plan's table "levers". */
#ifndef HS_LEVER_TABLE_H
#define HS_LEVER_TABLE_H

#include "advice/report.h"
#include "advice/search.h"

void hs_add_lever_table(const hs_report *report, const hs_search *search, bool detail);

#endif
