/* gdt.1: the game's calendar. A week counts from 0, and may have a fraction. */
#ifndef GDT_DATES_H
#define GDT_DATES_H

#include "base/arena.h"

enum { GDT_WEEKS_A_YEAR = 48, GDT_WEEKS_A_MONTH = 4 };

int64_t gdt_year(double week);

/* When the game ends and scores the career. Play may go on. */
double gdt_last_week(double game_length);

/* "Y13 M4 W2", as in the game's corner. */
const char *gdt_date(hs_arena *arena, double week);

/* Reads "Y13 M4 W2", "Y13 M4", "Y13", or a mod's "13/4/2". */
bool gdt_parse_date(const char *text, double *week);

#endif
