/* Cells as people read them, and the room that text takes. */
#ifndef HS_CELL_H
#define HS_CELL_H

#include "core/result.h"

/* Never NULL; empty for a null and for a number that is not finite. */
const char *hs_cell_text(hs_arena *arena, hs_cell cell, hs_style style);
const char *hs_number_text(hs_arena *arena, double number, hs_style style);

/* NaN unless the cell is a finite number. */
double hs_cell_number(hs_cell cell);

/* In terminal columns. */
size_t hs_text_width(const char *text);

/* The bytes of `text` that fit in `width` columns, ending with a whole word if one fits. Unless the
 * text is empty it is at least one character. */
size_t hs_fit_words(const char *text, size_t width);

/* `text`, or as much of it as fits before an ellipsis. */
const char *hs_shortened(hs_arena *arena, const char *text, size_t width);

#endif
